"""Give a built site a Pyodide of its own, so that a test needs no content delivery network.

The runtime is npm's `pyodide` and its packages are PyPI's, at the versions in Pyodide's lock file.
PyPI has no browser build of Pillow or matplotlib, so those two are stand-ins that draw nothing.
Nor has it one of MarkupSafe, which is this environment's, without its compiled speed-up.
"""

import json
import shutil
import subprocess
import sys
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from packaging.utils import canonicalize_name, parse_wheel_filename
from platformdirs import user_cache_path

from snakekit.hosting.site import FROM_PYODIDE, KERNEL_PLUGIN
from snakekit.hosting.wheels import pack_wheel

KERNEL_NEEDS = ["micropip", "ipython", "jedi"]
ON_DEMAND = ["matplotlib", "pytest"]
FIGURE = Path(__file__).with_name("figure_stand_in.py").read_text(encoding="utf-8")
MATPLOTLIB = "from contextlib import nullcontext as rc_context"
STAND_INS = {
    "pillow": {"PIL/__init__.py": "", "PIL/Image.py": ""},
    "matplotlib": {"matplotlib/__init__.py": MATPLOTLIB, "matplotlib/figure.py": FIGURE},
}


def use_offline_pyodide(site, config):
    """Copy Pyodide into `site`, and point its `config` there."""
    shutil.copytree(cached_pyodide(), site / "static" / "pyodide")
    kernel = config["jupyter-config-data"]["litePluginSettings"][KERNEL_PLUGIN]
    kernel["pyodideUrl"] = "./static/pyodide/pyodide.mjs"
    kernel["disablePyPIFallback"] = True


def cached_pyodide():
    recipe = sha256(
        Path(__file__).read_bytes() + repr([FROM_PYODIDE, FIGURE]).encode()
    ).hexdigest()[:8]
    cache = user_cache_path("snakekit-tests", ensure_exists=True)
    folder = cache / f"pyodide-{PYODIDE_VERSION}-{recipe}"
    if not folder.exists():
        with TemporaryDirectory(dir=cache) as work:
            assemble(Path(work)).rename(folder)
    return folder


def assemble(work):
    npm = shutil.which("npm")
    assert npm, "The JupyterLite test needs npm, to fetch Pyodide."
    subprocess.run([npm, "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=work, check=True)
    with tarfile.open(work / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        archive.extractall(work, filter="data")
    folder = work / "package"
    lock_file = folder / "pyodide-lock.json"
    lock = json.loads(lock_file.read_bytes())
    for name, files in STAND_INS.items():
        lock["packages"][name]["depends"] = []
        write_stand_in(folder, name, files)
    lock["packages"]["pytest"]["depends"] = ["iniconfig", "pluggy"]  # one of the rest has no wheel
    pack_wheel("markupsafe", folder)
    needed = KERNEL_NEEDS + FROM_PYODIDE + ON_DEMAND
    packages = lock["packages"] = with_dependencies(lock["packages"], needed)
    # PyPI has browser builds of these two, but not of the versions in the lock file.
    wanted = [
        name if name in ["msgspec", "numpy"] else f"{name}=={package['version']}"
        for name, package in packages.items()
        if name not in [*STAND_INS, "markupsafe"]
    ]
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder]
    download += ["--only-binary=:all:", f"--python-version={PYODIDE_PYTHON_VERSION}"]
    download += [f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32"]
    subprocess.run(download + wanted, check=True)
    for wheel in folder.glob("*.whl"):
        name, version, *_ = parse_wheel_filename(wheel.name)
        digest = sha256(wheel.read_bytes()).hexdigest()
        packages[name].update(file_name=wheel.name, version=str(version), sha256=digest)
    lock_file.write_text(json.dumps(lock), encoding="utf-8")
    return folder


def with_dependencies(packages, names):
    """Raises KeyError if the site asks Pyodide for a package that it does not have."""
    found = {}
    for name in map(canonicalize_name, names):
        found |= {name: packages[name]} | with_dependencies(packages, packages[name]["depends"])
    return found


def write_stand_in(folder, name, files):
    with ZipFile(folder / f"{name}-0-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}-0.dist-info/METADATA", f"Name: {name}\nVersion: 0\n")
        for path, text in files.items():
            wheel.writestr(path, text)
