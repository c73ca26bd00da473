"""Find the usual reasons why the game does not show, and say what to do about each.

The game has two halves. Its Python runs in the kernel, and its JavaScript is served by JupyterLab.
Each may come from a different environment, so each is asked for itself.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_core.paths import jupyter_config_path, jupyter_path
from jupyter_server.config_manager import BaseJSONConfigManager
from jupyterlab_server.config import get_federated_extensions
from packaging.requirements import Requirement

EXTENSION_OF = {
    "ipywidgets": "@jupyter-widgets/jupyterlab-manager",
    "anywidget": "anywidget",
    "ipycanvas": "ipycanvas",
    "ipyevents": "ipyevents",
}
PACKAGES = ["snakekit", "ipykernel", "matplotlib", *EXTENSION_OF]
GAME_NEEDS = ["ipywidgets>=8.1.5"]  # checks and pictures make do with the one that Colab has

ASK_PYTHON = f"""
import importlib.metadata, importlib.util, json, sys
found = [name for name in {PACKAGES} if importlib.util.find_spec(name)]
versions = {{name: importlib.metadata.version(name) for name in found}}
print(json.dumps({{"prefix": sys.prefix, "versions": versions}}))
"""


class Finding(NamedTuple):
    """One fact about the installation. It is a problem if it has a `remedy`."""

    fact: str
    remedy: str | None = None


def examine(folder: Path) -> Iterator[Finding]:
    """Look at the kernel, at each JupyterLab that the learner might start, and at their folder."""
    yield examine_kernel()
    yield from examine_versions()
    ours = {"data": jupyter_path(), "config": jupyter_config_path()}
    yield from examine_server("The JupyterLab of `snakekit start`", ours)
    if jupyter := shutil.which("jupyter"):
        paths = ask([jupyter, "--paths", "--json"])
        if paths is None:
            yield Finding(f"{jupyter} does not run.", "Open the course with `snakekit start`.")
        elif paths["data"] != ours["data"]:
            yield from examine_server(f"The JupyterLab of another environment, {jupyter},", paths)
    yield from examine_folder(folder)


def ask(command: list[str]) -> Any:
    """Return the JSON that a command prints, or None if it cannot."""
    try:
        return json.loads(subprocess.run(command, capture_output=True, timeout=60).stdout)
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return None


def examine_kernel() -> Finding:
    """The lessons ask for the kernel named python3, which may be any Python on the machine."""
    spec = KernelSpecManager().get_kernel_spec("python3")
    bare_names = {"python", "python3", "python{}.{}".format(*sys.version_info)}
    python = sys.executable if spec.argv[0] in bare_names else spec.argv[0]  # as Jupyter does
    kernel = ask([python, "-P", "-c", ASK_PYTHON])  # -P: the folder's own files are judged below
    point_here = (
        f'Remove the folder {spec.resource_dir}, then run: "{sys.executable}" '
        "-m ipykernel install --sys-prefix"
    )
    if kernel is None:
        return Finding(f"The python3 kernel uses {python}, which does not run.", point_here)
    missing = ", ".join(name for name in PACKAGES if name not in kernel["versions"])
    if not Path(kernel["prefix"]).samefile(sys.prefix):
        fact = f"The python3 kernel is in {kernel['prefix']}, but this snakekit is in {sys.prefix}."
        return Finding(fact + (f" The kernel lacks {missing}." if missing else ""), point_here)
    if missing:
        return Finding(f"The kernel lacks {missing}.", "Install snakekit again.")
    versions = ", ".join(f"{name} {version}" for name, version in kernel["versions"].items())
    return Finding(f"The kernel is Python {sys.version.split()[0]} in {sys.prefix}: {versions}.")


def examine_versions() -> Iterator[Finding]:
    """Installing something else can move a package to a version that snakekit has ruled out."""
    for needed in map(Requirement, [*(metadata.requires("snakekit") or []), *GAME_NEEDS]):
        if needed.marker:  # an extra, or one system's alone
            continue
        found = next((each.version for each in metadata.distributions(name=needed.name)), None)
        if not found or not needed.specifier.contains(found, prereleases=True):
            yield Finding(
                f"snakekit needs {needed}, but finds {found or 'none'}.",
                f'Run: "{sys.executable}" -m pip install "{needed}"',
            )


def examine_server(server: str, paths: dict[str, list[str]]) -> Iterator[Finding]:
    installed = get_federated_extensions([f"{data}/labextensions" for data in paths["data"]])
    missing = ", ".join(name for name, id in EXTENSION_OF.items() if id not in installed)
    disabled = sorted(disabled_extensions(paths["config"]) & set(EXTENSION_OF.values()))
    if missing:
        yield Finding(
            f"{server} cannot show {missing}.",
            "Install snakekit in that environment and restart JupyterLab, or use one that can.",
        )
    for name in disabled:
        yield Finding(
            f"{server} has {name} turned off.", f"Run: jupyter labextension enable {name}"
        )
    if not missing and not disabled:
        yield Finding(f"{server} can show the game.")


def disabled_extensions(config_folders: list[str]) -> set[str]:
    """Return the extensions that are turned off. An earlier folder overrules a later one."""
    settings: dict[str, bool] = {}
    for folder in reversed(config_folders):
        manager = BaseJSONConfigManager(config_dir=f"{folder}/labconfig")
        settings |= manager.get("page_config").get("disabledExtensions", {})
    return {name for name, disabled in settings.items() if disabled}


def examine_folder(folder: Path) -> Iterator[Finding]:
    """A notebook imports from its own folder, so a random.py there can hide the real one."""
    taken = sys.stdlib_module_names | {*PACKAGES, "numpy"}
    hiding = [file for file in sorted(folder.glob("*.py")) if file.stem in taken]
    for file in hiding:
        yield Finding(f"{file} can hide Python's {file.stem} module.", "Give it another name.")
    if not hiding:
        yield Finding(f"No file in {folder.resolve()} hides a module.")
