"""What repo2docker would do with this repository, found without Docker."""

import json
import re
import subprocess
import sys
from importlib.resources import files
from typing import NamedTuple

# The packages of Binder's base environment that the game depends on.
BASE = "jupyterlab|notebook|jupyter_server|jupyter_client|ipykernel|ipywidgets|jupyterlab_widgets"
BESIDE = "jupyterhub-singleuser|jupyter-resource-usage"


class Plan(NamedTuple):
    python: str
    base: list[str]  # requirements, at the versions that repo2docker's lock file gives
    offline_notebook: str  # the one more extension of its Lab page
    steps: list[str]  # shell commands, run after the repository is copied in
    start: list[str]


def build_plan(repository):
    command = [sys.executable, "-m", "repo2docker", "--no-build", "--user-name=jovyan"]
    dockerfile = subprocess.check_output([*command, "--user-id=1000", repository], text=True)
    python = ".".join(re.search(r"environment-2epy-2d(\d+)-2e(\d+)", dockerfile).groups())
    lock = files("repo2docker.buildpacks.conda") / f"environment.py-{python}-linux-64.lock"
    locked = lock.read_text(encoding="utf-8")
    pins = re.findall(rf"/({BASE}|{BESIDE})-([\d.]+)-", locked)
    after_copy = dockerfile.partition(" src/ ${REPO_DIR}/")[2]
    return Plan(
        python,
        base=[f"{name}=={version}" for name, version in pins],
        offline_notebook="==".join(
            re.search(r"/(jupyter-offlinenotebook)-([\d.]+)-", locked).groups()
        ),
        steps=re.findall(r"^RUN (.*)", after_copy, re.MULTILINE),
        start=json.loads(re.search(r"^CMD (.*)", after_copy, re.MULTILINE)[1]),
    )
