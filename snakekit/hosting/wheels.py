"""Pack installed packages as wheels for the browser.

A widget has a Python half and a JavaScript half that must match. The site takes its JavaScript
from this environment, so it takes its Python from here too, and building it needs no network.
"""

from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

SUFFIX = "-py3-none-any.whl"

# Compiled speed-ups cannot run in a browser, and their Python is beside them.
# A PO file is only the source of a compiled catalog.
NOT_NEEDED = {".pyc", ".so", ".pyd", ".po"}
# An install copies all that is in a checkout's lessons/, saved answers too.
LESSONS = "lessons"


def pack_wheel(name: str, folder: Path) -> Path:
    """Write a wheel of the installed package `name` into `folder`, and return its path."""
    installed, spec = distribution(name), find_spec(name)
    assert spec and spec.origin
    package = Path(spec.origin).parent
    stem = f"{name}-{installed.version}"
    path = folder / (stem + SUFFIX)
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as wheel:
        for file in sorted(package.rglob("*")):
            is_left_out = file.suffix in NOT_NEEDED or file.is_relative_to(package / LESSONS)
            if file.is_file() and not is_left_out:
                wheel.write(file, file.relative_to(package.parent))
        for record in installed.files or []:
            if record.name.startswith("LICENSE"):
                wheel.writestr(f"{stem}.dist-info/{record.name}", record.read_binary())
        # No requirements: the site lists all that it loads, and JupyterLab is not among them.
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {installed.version}\n"
        wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    return path


def add_startup_file(path: Path, script: Path) -> None:
    """Make IPython run `script` when it starts, wherever the wheel at `path` is installed."""
    stem = path.name.removesuffix(SUFFIX)
    add_files(path, {f"{stem}.data/data/etc/ipython/ipython_config.py": script})


def add_files(path: Path, files: dict[str, Path]) -> None:
    with ZipFile(path, "a", ZIP_DEFLATED, strict_timestamps=False) as wheel:
        for name, file in files.items():
            wheel.write(file, name)
