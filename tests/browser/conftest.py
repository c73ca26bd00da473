from contextlib import ExitStack

import pytest

from tests.browser import lab
from tests.browser.table import CELLS, Table


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with lab.Server(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="package")
def browser():
    """Playwright keeps an event loop running, so it must end before other folders' tests."""
    with lab.chromium() as browser:
        yield browser


@pytest.fixture
def open_notebook(browser, server):
    """A function that opens a list of code cells, or a path within `server.folder`."""
    with ExitStack() as stack:
        yield lambda source, **options: stack.enter_context(
            lab.open_notebook(browser, server, source, **options)
        )


@pytest.fixture(scope="module")
def table(browser, server):
    """One notebook for a whole file of tests, since opening one takes seconds."""
    with lab.open_notebook(browser, server, CELLS, has_touch=True) as notebook:
        yield Table(notebook)
