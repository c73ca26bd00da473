"""Tell the code that a student installed or cloned from the code that they wrote."""

from collections.abc import Collection

CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
INSTALLED = {"site-packages", "dist-packages", "node_modules"}
ENVIRONMENT_SIGNS = {"pyvenv.cfg", "conda-meta"}
ENVIRONMENT_PARTS = {
    *("bin", "condabin", "dlls", "etc", "include", "lib", "lib64", "library", "libs", "man"),
    *("pkgs", "sbin", "scripts", "share", "ssl", "tools", "cachedir.tag", *ENVIRONMENT_SIGNS),
}
OUR_PACKAGE = {"__init__.py", "cli.py", "engine", "exercises"}
OUR_REPOSITORY = {"snakekit", "run.py", "pyproject.toml"}
OUR_REPOSITORY_PARTS = {*OUR_REPOSITORY, "tests", "examples", "docs", "binder"}


def is_installed(path: str) -> bool:
    """A quick test that rules out nearly all of an environment's thousands of files."""
    return not INSTALLED.isdisjoint(path.split("/"))


def own_names(names: Collection[str]) -> list[str]:
    """Return those of the names in one folder that may hold a student's own work."""
    present = set(names)
    if present >= OUR_PACKAGE:
        return []
    unwanted = CLUTTER | INSTALLED
    if present & ENVIRONMENT_SIGNS:  # some students keep their notebook inside it
        unwanted |= ENVIRONMENT_PARTS
    if present >= OUR_REPOSITORY:
        unwanted |= OUR_REPOSITORY_PARTS
    return [
        name for name in names if not name.startswith((".", "~$")) and name.lower() not in unwanted
    ]
