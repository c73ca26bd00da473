"""One JupyterLab page in which tests open their notebooks in turn, since it is slow to load."""

import secrets
from contextlib import contextmanager

from tests.browser import lab

OPEN = """async path => {
    await jupyterapp.restored;
    window.opened = await jupyterapp.commands.execute("docmanager:open", {path});
    await opened.context.ready;
}"""


class SharedPage:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.page = None

    @contextmanager
    def open(self, source, viewport=lab.VIEWPORT, color_scheme="light"):
        """Yield a `Notebook` with a kernel of its own, as `lab.open_notebook` does."""
        page = self.page = self.page or self.load()
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=color_scheme)
        page.wait_for_selector(f"body[data-jp-theme-name$='{color_scheme}' i]", state="attached")
        with lab.on_server(self.server, source) as path:
            notebook = lab.Notebook(page, path)
            page.evaluate(lab.impatient(OPEN), path)
            notebook.wait_for_kernel()
            yield notebook
            if not page.is_closed():
                page.evaluate("opened.dispose()")

    def load(self):
        page = self.browser.new_page()
        page.set_default_timeout(lab.PATIENCE * 1000)
        workspace = f"{self.server.url}/lab/workspaces/{secrets.token_hex(4)}"
        page.goto(f"{workspace}?token={self.server.token}")
        page.wait_for_function("window.jupyterapp")
        return page

    def close(self):
        if self.page:
            self.page.close()
            self.page = None
