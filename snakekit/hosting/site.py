"""Build the course as a static JupyterLite site, where Python runs in the learner's browser."""

import json
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from snakekit.exercises.outline import OUTLINE
from snakekit.hosting.lessons import first_lesson
from snakekit.hosting.menus import menu_settings
from snakekit.hosting.wheels import add_files, add_startup_file, pack_wheel
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import LANGUAGE_FILE, language_file_for
from snakekit.saved.notebook_files import holds_work

BUILD = [sys.executable, "-m", "jupyterlite_core", "build", "--apps=lab", "--output-dir=site"]
BUILD += ["--no-sourcemaps", "--no-unused-shared-packages"]
KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
LAB_DEFAULTS = Path(__file__).with_name("lab_defaults.json")  # which a server has too
LAB_SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 1},  # second
    # A notebook that was made elsewhere names a kernel that the site does not have.
    "@jupyterlab/notebook-extension:tracker": {"autoStartDefaultKernel": True},
}

# The kernel loads all of these as it starts, so that no lesson needs a cell to install them.
# matplotlib is large, so browser_startup.py loads it for the first plot. A handout's last cell
# reads the saved file with the grader's code, which needs click and msgspec.
FROM_PYODIDE = ["click", "jinja2", "msgspec", "numpy", "pillow", "typing-extensions"]
FROM_HERE = ["anywidget", "comm", "ipycanvas", "ipyevents", "ipywidgets", "psygnal", "snakekit"]

# Pyodide finds a wheel from its worker's script, in extensions/@jupyterlite/NAME/static/.
# A relative path lets the site be served from any folder of any host.
WHEELS_FROM_WORKER = "../../../../pypi"

HOLDS_WORK = (
    "These files in lessons/ hold answers or outputs, which the site would publish: {names}. Keep "
    "a copy elsewhere, then put back the originals or clear what does not belong in them."
)


class SiteError(Exception):
    """The site cannot be built, for the reason given."""


def build_site(lessons: Path, out: Path, language: str = ENGLISH) -> None:
    """Build a site with the notebooks in `lessons`. `out` is new, empty or an earlier site."""
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise SiteError('This needs JupyterLite. In snakekit\'s folder, run: pip install ".[lite]"')
    if out.exists() and any(out.iterdir()) and not any(out.glob("pypi/snakekit-*.whl")):
        raise SiteError(
            f"{out} holds other files, which the site might replace. Name a new folder."
        )
    require_no_work(lessons)
    with TemporaryDirectory() as temporary:
        source = Path(temporary)
        write_source(lessons, source, language)
        built = subprocess.run(BUILD, cwd=source, capture_output=True, errors="replace")
        if built.returncode:
            raise SiteError(f"JupyterLite could not build the site:\n{built.stdout}{built.stderr}")
        shutil.copytree(source / "site", out, dirs_exist_ok=True)
    (out / ".nojekyll").touch()  # or GitHub Pages would leave some of the files out


def require_no_work(lessons: Path) -> None:
    """In a checkout, someone may have done the lessons in the folder that is published."""
    notebooks = sorted(lessons.glob("*.ipynb"))
    if used := [path.name for path in notebooks if holds_work(path.read_bytes())]:
        raise SiteError(HOLDS_WORK.format(names=", ".join(used)))


def write_source(lessons: Path, source: Path, language: str = ENGLISH) -> None:
    """Lay out what `jupyter lite build` reads: notebooks, wheels, settings and a first screen."""
    for name in ["files", "pypi", "workspaces"]:
        (source / name).mkdir()
    notebooks = sorted(lessons.glob("*.ipynb"))
    for notebook in notebooks:
        shutil.copy(notebook, source / "files")
    wheels = {name: pack_wheel(name, source / "pypi") for name in FROM_HERE}
    add_startup_file(wheels["snakekit"], Path(__file__).with_name("browser_startup.py"))
    # By these, an upload tells a lesson that is as it was published from a learner's work.
    # The outline and the language are there too, for where a kernel cannot reach files.
    (source / LANGUAGE_FILE).write_bytes(language_file_for(language))
    published = [*notebooks, *lessons.glob(OUTLINE), source / LANGUAGE_FILE]
    add_files(wheels["snakekit"], {f"snakekit/lessons/{each.name}": each for each in published})
    write_settings(source, FROM_PYODIDE, list(wheels.values()), first_lesson(lessons), language)


def write_settings(
    source: Path, from_pyodide: list[str], wheels: list[Path], first: str, language: str = ENGLISH
) -> None:
    """Say what the kernel loads as it starts, and which notebook is open on a first visit."""
    packages = from_pyodide + [f"{WHEELS_FROM_WORKER}/{wheel.name}" for wheel in wheels]
    kernel = {"loadPyodideOptions": {"packages": packages}}
    settings = {
        "appName": "snakekit",
        "litePluginSettings": {KERNEL_PLUGIN: kernel},
        "settingsOverrides": LAB_SETTINGS
        | json.loads(LAB_DEFAULTS.read_bytes())
        | menu_settings(language),
    }
    write_json(
        source / "jupyter-lite.json",
        {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings},
    )
    write_json(source / "workspaces" / "default.jupyterlab-workspace", workspace_with(first))


def workspace_with(notebook: str) -> dict[str, Any]:
    """Return a JupyterLab layout in which `notebook` is open. Later visits keep their own."""
    tab = f"notebook:{notebook}"
    dock = {"type": "tab-area", "currentIndex": 0, "widgets": [tab]}
    files = {"collapsed": False, "current": "filebrowser", "widgets": ["filebrowser"]}
    return {
        "data": {
            "layout-restorer:data": {"main": {"dock": dock, "current": tab}, "left": files},
            tab: {"data": {"path": notebook, "factory": "Notebook"}},
        },
        "metadata": {"id": "default"},
    }


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value), encoding="utf-8")
