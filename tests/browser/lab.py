"""Drives a real JupyterLab in a real Chromium, for tests, benchmarks and scripts.

with Server(folder) as server, chromium() as browser:
    with open_notebook(browser, server, ["from snakekit import play", "play()"]) as notebook:
        notebook.run_all()
        notebook.click_board(1)
        notebook.screenshot("game.png", 1)
"""

import base64
import io
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
from PIL import Image
from playwright.sync_api import expect, sync_playwright

# Seconds. A loaded machine is slow, and a passing test never waits this long.
PATIENCE = int(os.environ.get("SNAKEKIT_TEST_PATIENCE", 60))
QUIET_SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
}
PANEL = "window.jupyterapp.shell.currentWidget"
VIEWPORT = {"width": 1400, "height": 1000}

expect.set_options(timeout=PATIENCE * 1000)


def wait_until(condition, what="the condition", sleep=time.sleep):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        sleep(0.03)
    return value


class Server:
    """A Jupyter server on `folder`, with settings of its own, on a free loopback port.

    `app` is "lab" or "notebook". `settings` maps a plugin's id to its settings.
    """

    def __init__(self, folder, *, python=sys.executable, app="lab", settings=None, options=()):
        self.folder = Path(folder)
        self.app = app
        self.token = secrets.token_hex(16)
        self._settings = QUIET_SETTINGS | (settings or {})
        self._command = [
            str(python),
            *("-m", "jupyterlab" if app == "lab" else app),
            *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
            "--expose-app-in-browser",
            f"--ServerApp.root_dir={self.folder}",
            f"--IdentityProvider.token={self.token}",
            *options,
        ]

    def __enter__(self):
        self._home = Path(tempfile.mkdtemp(prefix="snakekit-lab-"))
        for plugin, values in self._settings.items():
            package, name = plugin.split(":")
            path = self._home / "JUPYTERLAB_SETTINGS_DIR" / package / f"{name}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values), encoding="utf-8")
        folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
        folders += ["JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR"]
        environment = os.environ | {name: str(self._home / name) for name in folders}
        environment["PATH"] = f"{Path(self._command[0]).parent}{os.pathsep}{os.environ['PATH']}"
        self.log = self._home / "server.log"
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                self._command, env=environment, cwd=self.folder, stdout=log, stderr=log
            )
        try:
            self.port = wait_until(self._port, "the server to start")
        except BaseException:
            self.__exit__()
            raise
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        shutil.rmtree(self._home, ignore_errors=True)

    def api(self, path, method="GET"):
        """Call the server's REST API, as in `api("kernels")`."""
        request = urllib.request.Request(f"{self.url}/api/{path}?token={self.token}", method=method)
        with urllib.request.urlopen(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def _port(self):
        log = self.log.read_text(encoding="utf-8")
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{log}")
        info = next(self._home.glob("JUPYTER_RUNTIME_DIR/jpserver-*.json"), None)
        if "is running at" in log and info:
            # The server says so before it has written that file, and before it listens.
            with suppress(json.JSONDecodeError, ConnectionRefusedError):
                port = json.loads(info.read_text(encoding="utf-8"))["port"]
                socket.create_connection(("127.0.0.1", port)).close()
                return port


@contextmanager
def chromium():
    """Yield a browser: the Chromium on PATH, or else Playwright's own."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path) as browser,
    ):
        yield browser


@contextmanager
def open_notebook(browser, server, source, *, url=None, **page_options):
    """Yield a `Notebook`, and end its kernel afterwards.

    `source` is a list of code cells, or a path within the server's folder. `url` is the address
    of a proxy to go through. `page_options` are Playwright's, such as `color_scheme="dark"`,
    `device_scale_factor=2` or `has_touch=True`.
    """
    route = f"lab/workspaces/{secrets.token_hex(4)}/tree" if server.app == "lab" else "notebooks"
    page_options = {"viewport": VIEWPORT} | page_options
    with on_server(server, source) as name, browser.new_context(**page_options) as context:
        context.set_default_timeout(PATIENCE * 1000)
        notebook = Notebook(context.new_page(), name)
        notebook.page.goto(f"{url or server.url}/{route}/{name}?token={server.token}")
        notebook.wait_for_kernel()
        yield notebook


@contextmanager
def on_server(server, source):
    """Yield a notebook's path, and end its kernel afterwards."""
    name = write_notebook(server.folder, source) if isinstance(source, list) else str(source)
    try:
        yield name
    finally:
        for session in server.api("sessions"):
            if session["path"] == name:
                server.api(f"sessions/{session['id']}", "DELETE")


def write_notebook(folder, cells):
    """Write a notebook in a new folder, so that it has its own saved work. Return its path."""
    name = f"{secrets.token_hex(4)}/test.ipynb"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    (folder / name).parent.mkdir()
    nbformat.write(notebook, folder / name)
    return name


def impatient(function):
    """Return a JavaScript function that fails if the kernel never answers, where it would hang."""
    give_up = f"setTimeout(fail, {PATIENCE * 2000}, new Error('The kernel did not answer.'))"
    return f"given => Promise.race([({function})(given), new Promise((_, fail) => {give_up})])"


class Notebook:
    """The notebook that is open in `page`, which must expose `window.jupyterapp`.

    Cells are numbered from 0, Markdown cells included.
    """

    def __init__(self, page, path=None):
        self.page = page
        self.path = path

    def wait_for_kernel(self):
        self.page.wait_for_function(
            f"""() => {{
                const kernel = window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel;
                return kernel?.connectionStatus === "connected" && kernel.status === "idle"
                    && !document.getElementById("jupyterlab-splash");
            }}""",
            polling=50,
            timeout=PATIENCE * 2000,  # on the static site, this is the longest step of all
        )

    def wait_until(self, condition, what="the condition"):
        """Like `wait_until`, but Playwright's event handlers run meanwhile."""
        return wait_until(condition, what, lambda s: self.page.wait_for_timeout(s * 1000))

    def reload(self):
        """Save, reload the page, and wait for the same kernel."""
        self.save()
        self.page.reload()
        self.wait_for_kernel()

    def save(self):
        self.page.evaluate(impatient(f"() => {PANEL}.context.save()"))

    def command(self, name, index=None, wait=True):
        """Run a JupyterLab command, such as "notebook:clear-cell-output", on a cell."""
        if index is not None:
            self.page.evaluate(
                f"i => {{ {PANEL}.content.activeCellIndex = i; {PANEL}.content.deselectAll() }}",
                index,
            )
        start = "await" if wait else "void"
        run = f"async id => {{ {start} jupyterapp.commands.execute(id) }}"
        self.page.evaluate(impatient(run), name)

    def says(self, index, text):
        """Wait until a cell's output shows `text`.

        `expect` would do, but it describes the whole page at each try that fails, which is slow.
        """
        self.output(index).get_by_text(text).filter(visible=True).first.wait_for()

    def run(self, *indices, wait=True):
        for index in indices:
            self.command("notebook:run-cell", index, wait)

    def run_all(self):
        self.command("notebook:run-all-cells")

    def evaluate(self, expression, wait=True):
        """Return the value, which JSON must be able to hold, of an expression in the kernel."""
        reply = self.page.evaluate(
            impatient(f"""async ([value, wait]) => {{
                const request = {{code: "", silent: true, user_expressions: {{value}}}};
                const future = {PANEL}.sessionContext.session.kernel.requestExecute(request);
                if (wait) return (await future.done).content.user_expressions.value;
            }}"""),
            [f"__import__('json').dumps({expression}).encode().hex()", wait],
        )
        if not wait:
            return None
        if reply["status"] != "ok":
            raise RuntimeError(f"{expression}: {reply['ename']}: {reply['evalue']}")
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    def sources(self):
        """Return the text of every cell."""
        return self.page.evaluate(
            f"{PANEL}.content.widgets.map(cell => cell.model.sharedModel.getSource())"
        )

    def index_of(self, text):
        """Return the number of the first cell that contains `text`."""
        return [text in source for source in self.sources()].index(True)

    def set_source(self, index, text):
        self.page.evaluate(
            f"([i, text]) => {PANEL}.content.widgets[i].model.sharedModel.setSource(text)",
            [index, text],
        )

    def cell(self, index):
        """Return a Playwright locator for a cell."""
        return self.page.locator(f'.jp-Notebook .jp-Cell[data-windowed-list-index="{index}"]')

    def output(self, index):
        return self.cell(index).locator(".jp-OutputArea").first

    def scroll_to(self, index):
        self.page.evaluate(f"i => {PANEL}.content.scrollToItem(i, 'start')", index)

    def canvas(self, index):
        return self.output(index).locator("canvas").first

    def click_board(self, index):
        """Click the middle of a cell's canvas, or whatever lies over it there."""
        self.canvas(index).wait_for()
        self.canvas(index).locator("..").hover()  # waits until the page has stopped moving
        self.canvas(index).click(force=True)

    def send_key(self, key, code, **more):
        """Press a key as another layout, an input method or a held key would report it."""
        session = self.page.context.new_cdp_session(self.page)
        for kind in ("rawKeyDown", "keyUp"):
            session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, **more})
        session.detach()

    def pixels(self, index):
        """Return what is on a cell's canvas, as an RGBA Pillow image."""
        data = self.canvas(index).evaluate("canvas => canvas.toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(data.split(",")[1]))).convert("RGBA")

    def screenshot(self, path, index=None):
        """Save a picture of one cell's output, or of the whole page."""
        (self.page if index is None else self.output(index)).screenshot(path=path)
