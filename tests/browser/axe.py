"""Checks a part of a page for accessibility with axe-core, which npm fetches once."""

import shutil
import subprocess
import tarfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

VERSION = "4.14.1"


def violations(locator):
    """Return a line for each element within `locator` that breaks one of axe's rules."""
    locator.page.evaluate(f"() => {{ {script()} }}")
    found = locator.evaluate("async element => (await axe.run(element)).violations")
    return [f"{rule['id']}: {node['html']}" for rule in found for node in rule["nodes"]]


@cache
def script():
    folder = user_cache_path("snakekit-tests", ensure_exists=True)
    archive = folder / f"axe-core-{VERSION}.tgz"
    if not archive.exists():
        npm = shutil.which("npm")
        assert npm, "The accessibility tests need npm, to fetch axe-core."
        with TemporaryDirectory(dir=folder) as work:
            subprocess.run([npm, "pack", "--silent", f"axe-core@{VERSION}"], cwd=work, check=True)
            Path(work, archive.name).replace(archive)
    with tarfile.open(archive) as files:
        return files.extractfile("package/axe.min.js").read().decode()
