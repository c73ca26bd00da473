"""Pack installed packages as wheels for the browser.

A widget has a Python half and a JavaScript half that must match. The site takes its JavaScript
from this environment, so it takes its Python from here too, and building it needs no network.
"""

from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

# Compiled speed-ups do not run in the browser, and the Python that they stand for is beside them.
LEFT_OUT_SUFFIXES = {".pyc", ".so", ".pyd"}
LEFT_OUT_FOLDERS = {"lessons", "tests", "labextension", "nbextension"}


def pack_wheel(name: str, folder: Path) -> Path:
    """Write a wheel of the installed package `name` into `folder`, and return its path."""
    installed, spec = distribution(name), find_spec(name)
    assert spec and spec.origin
    package = Path(spec.origin).parent
    stem = f"{name}-{installed.version}"
    path = folder / f"{stem}-py3-none-any.whl"
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as wheel:
        for file in sorted(package.rglob("*")):
            inside = file.relative_to(package.parent)
            left_out = file.suffix in LEFT_OUT_SUFFIXES or LEFT_OUT_FOLDERS & set(inside.parts)
            if file.is_file() and not left_out:
                wheel.write(file, inside)
        for record in installed.files or []:
            if record.name.startswith("LICENSE"):
                wheel.writestr(f"{stem}.dist-info/{record.name}", record.read_binary())
        # No requirements: the site lists all that it loads, and JupyterLab is not among them.
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {installed.version}\n"
        wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    return path
