"""Build the JupyterLite site with the real command, and serve it as a plain static host would."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from click.testing import CliRunner

from snakekit.cli import main
from tests.browser.offline_pyodide import use_offline_pyodide


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serve(folder):
    """Yield the address of a static server on a free loopback port."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def lite_site(root, *options):
    """Yield the address of a new site. It is in a subfolder, as it would be on GitHub Pages."""
    site = root / "course"
    result = CliRunner().invoke(main, ["site", str(site), *options], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    prepare_for_tests(site)
    with serve(root) as url:
        yield f"{url}/course/"


def prepare_for_tests(site):
    path = site / "jupyter-lite.json"
    config = json.loads(path.read_bytes())
    config["jupyter-config-data"]["exposeAppInBrowser"] = True
    use_offline_pyodide(site, config)
    path.write_text(json.dumps(config), encoding="utf-8")
