"""Binder's steps and a real JupyterHub, each entered by the link that `snakekit links` makes."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import psutil
import pytest

from snakekit.hosting import links
from tests.browser import journey, lab, test_keeping
from tests.browser.static_site import serve
from tests.hosting.binder_plan import build_plan
from tests.matrix.environments import NEWEST, CondaEnvironment, Environment, run

BINDER_MEMORY = 1e9  # bytes that Binder guarantees


@pytest.fixture
def published(repository, tmp_path, monkeypatch):
    """The repository's address on a static host. Such a host cannot serve a shallow clone."""
    bare = tmp_path / "www" / "homework"
    run("git", "clone", "--quiet", "--bare", repository, bare)
    run("git", "update-server-info", cwd=bare)
    monkeypatch.setenv("NBGITPULLER_DEPTH", "0")
    with serve(bare.parent) as url:
        yield f"{url}/homework"


def test_binder(browser, repository, published, tmp_path, monkeypatch):
    home = shutil.copytree(repository, tmp_path / "jovyan")
    plan = build_plan(home)
    environment = CondaEnvironment(tmp_path / "env", plan.python)
    environment.conda(*plan.base)
    environment.pip(plan.offline_notebook)
    variables = {"HOME": str(home), "KERNEL_PYTHON_PREFIX": str(environment.prefix)}
    for step in plan.steps:
        run("bash", "-c", step, cwd=home, env=os.environ | variables)
    print(environment.describe())
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(home / ".jupyter"))
    program, subcommand, *_ = plan.start  # the rest would listen on every address

    def page_of(link):
        return parse_qs(urlsplit(link).query)["urlpath"][0]

    assignment = links.binder_link(published, environment=links.REPOSITORY)
    for app, page, opens in [
        (subcommand, "", "lessons/00-play.ipynb"),
        ("lab", page_of(links.binder_link()), "lessons/00-play.ipynb"),
        ("lab", page_of(assignment), "homework/lessons/00-play.ipynb"),
    ]:
        with journey.Launched(home, [environment.bin / program, app, "--allow-root"]) as server:
            url = f"{server.url}/{page}{'&' if '?' in page else '?'}token={server.token}"
            with journey.arrive(browser, url) as notebook:
                assert notebook.path == opens
                journey.take_the_journey(notebook)
                process = psutil.Process(server.process.pid)
                memory = sum(each.memory_info().rss for each in [process, *process.children(True)])
        print(f"Server and kernel: {memory / 1e6:.0f} MB")
        assert memory < BINDER_MEMORY

    for app in [subcommand, "lab"]:
        command = [environment.bin / program, app, "--allow-root"]
        with test_keeping.launcher(browser, tmp_path, command) as launch:
            test_keeping.lose_the_server_and_come_back(launch)


def test_jupyterhub(browser, wheel, published, tmp_path):
    environment = Environment(tmp_path / "env", NEWEST)
    environment.uv(wheel, "jupyterhub", "nbgitpuller")
    run("npm", "install", "--silent", "--prefix", tmp_path, "configurable-http-proxy")
    print(environment.describe(), "jupyterhub", run(environment.bin / "jupyterhub", "--version"))

    def log_in(page):
        page.get_by_label("Username").fill("student")
        page.get_by_label("Password").fill("any")
        page.keyboard.press("Enter")

    with running_hub(environment, tmp_path) as hub:
        link = links.hub_link(hub, published, links.FIRST_NOTEBOOK)
        with journey.arrive(browser, link, log_in) as notebook:
            journey.take_the_journey(notebook)
    assert list(tmp_path.glob("student/homework/lessons/my_snake/*.py"))


@contextmanager
def running_hub(environment, folder):
    public, private, proxy = (f"http://127.0.0.1:{journey.free_port()}" for _ in range(3))
    config = {
        "JupyterHub": {
            "bind_url": public,
            "hub_bind_url": private,
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "Authenticator": {"allow_all": True},
        "ConfigurableHTTPProxy": {
            "api_url": proxy,
            "command": [str(folder / "node_modules" / ".bin" / "configurable-http-proxy")],
        },
        "SimpleLocalProcessSpawner": {"home_dir_template": str(folder / "{username}")},
        "Spawner": {
            "cmd": [str(environment.bin / "jupyterhub-singleuser")],
            "args": ["--allow-root", "--LabApp.expose_app_in_browser=True"],
            "env_keep": ["PATH", "NBGITPULLER_DEPTH"],
            "http_timeout": lab.PATIENCE,
        },
    }
    (folder / "hub.json").write_text(json.dumps(config), encoding="utf-8")
    log = folder / "hub.log"
    command = [environment.bin / "jupyterhub", "--config=hub.json"]
    with log.open("wb") as file, subprocess.Popen(command, cwd=folder, stderr=file) as hub:
        try:
            lab.wait_until(lambda: b"is now running" in log.read_bytes(), "the hub to start")
            yield public
        finally:
            hub.terminate()
