"""Firefox and WebKit as a system installs them, driven by the WebDriver standards.

Playwright drives only its own builds of these. This is the little of it that `journey` uses.
"""

import base64
import io
import json
import shutil
import subprocess
import time
import urllib.request
from contextlib import closing, contextmanager, suppress
from tempfile import TemporaryDirectory

import psutil
import websocket
from PIL import Image

from tests.browser import journey, lab

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT_DRIVER = shutil.which("WebKitWebDriver")
KEYS = {"Escape": "\ue00c", "ArrowDown": "\ue015"}
SIZE = {"width": 1400, "height": 1000}


class Page:
    """`run` returns the text that a JavaScript promise gives. `perform` takes input actions."""

    def __init__(self, run, perform):
        self.run, self.perform = run, perform
        self.keyboard = self

    def evaluate(self, script, argument=None):
        reply = self.run(f"""(async () => {{
            const value = ({script});
            return typeof value === "function" ? value({json.dumps(argument)}) : value;
        }})().then(value => ({{value}}), error => ({{error: `${{error}}`}}))
            .then(reply => JSON.stringify(reply, (_, v) => v?.node instanceof Node ? null : v))""")
        reply = json.loads(reply)
        assert "error" not in reply, reply["error"]
        return reply.get("value")

    def wait_for_function(self, script, **_):
        lab.wait_until(lambda: self.evaluate(script), script)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def press(self, key):
        actions = [{"type": kind, "value": KEYS[key]} for kind in ("keyDown", "keyUp")]
        self.perform([{"type": "key", "id": "keyboard", "actions": actions}])

    def click(self, x, y):
        actions = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        actions += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.perform([mouse | {"actions": actions}])


class Notebook(lab.Notebook):
    def on_canvas(self, index, expression):
        canvas = f"{journey.output_of(index)}.querySelector('canvas')"
        return self.wait_until(lambda: self.page.evaluate(f"{canvas}?.{expression}"), "a canvas")

    def pixels(self, index):
        data = base64.b64decode(self.on_canvas(index, "toDataURL()").split(",")[1])
        return Image.open(io.BytesIO(data)).convert("RGBA")

    def click_board(self, index):
        def steady_box():
            before = self.on_canvas(index, "getBoundingClientRect()")
            time.sleep(0.3)
            return before == self.on_canvas(index, "getBoundingClientRect()") and before

        box = self.wait_until(steady_box, "the page to stop moving")
        self.page.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def notebook_in(page):
    notebook = Notebook(page)
    notebook.wait_for_kernel()
    notebook.path = page.evaluate(f"{lab.PANEL}.context.path")
    return notebook


@contextmanager
def running(*command):
    """Run a program, then end it and all that it started."""
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            for each in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()


def once_listening(connect):
    def attempt():
        with suppress(OSError):
            return connect()

    return lab.wait_until(attempt, "the browser to start")


@contextmanager
def firefox(url):
    """Yield the notebook that opens by itself at `url`. This speaks WebDriver BiDi."""
    port = journey.free_port()

    def connect():
        address = f"ws://127.0.0.1:{port}/session"
        return websocket.create_connection(address, lab.PATIENCE * 3, suppress_origin=True)

    def send(method, **params):
        socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def run(promise):
        reply = send("script.evaluate", expression=promise, target=tab, awaitPromise=True)
        return reply["result"]["value"]

    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        running(FIREFOX, "--headless", "--profile", profile, f"--remote-debugging-port={port}"),
        closing(once_listening(connect)) as socket,
    ):
        send("session.new", capabilities={})
        tab = {"context": send("browsingContext.create", type="tab")["context"]}
        send("browsingContext.setViewport", viewport=SIZE, **tab)
        send("browsingContext.navigate", url=url, wait="complete", **tab)
        yield notebook_in(Page(run, lambda it: send("input.performActions", actions=it, **tab)))


@contextmanager
def webkit(url):
    """The same in WebKitGTK, which speaks classic WebDriver and needs a screen."""
    port = journey.free_port()

    def send(path, **body):
        request = urllib.request.Request(
            f"http://127.0.0.1:{port}/{path}", json.dumps(body).encode()
        )
        with urllib.request.urlopen(request, timeout=lab.PATIENCE * 3) as reply:
            return json.load(reply)["value"]

    def run(promise):
        return send(f"{session}/execute/async", script=f"{promise}.then(arguments[0])", args=[])

    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24"]
    with running(*screen, WEBKIT_DRIVER, f"--port={port}"):
        session = f"session/{once_listening(lambda: send('session', capabilities={}))['sessionId']}"
        send(f"{session}/timeouts", script=lab.PATIENCE * 3000)
        send(f"{session}/url", url=url)
        yield notebook_in(Page(run, lambda it: send(f"{session}/actions", actions=it)))
