from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.browser import lab
from tests.browser.shared_page import SharedPage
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


@pytest.fixture(scope="package")
def page_for_all(browser, server):
    with closing(SharedPage(browser, server)) as page:
        yield page


@pytest.fixture
def shared_page(request, page_for_all):
    """A failure may leave the page in any state, so the next test gets a new one."""
    yield page_for_all
    if request.node.stash[FAILED]:
        page_for_all.close()


@pytest.fixture
def open_notebook(shared_page):
    """A function that opens a list of code cells, or a path within `server.folder`."""
    with ExitStack() as stack:
        yield lambda source, **options: stack.enter_context(shared_page.open(source, **options))


@pytest.fixture
def open_in_new_page(browser, server):
    """As `open_notebook`, for a test that needs a fresh page or leaves one unfit for the next."""
    with ExitStack() as stack:
        yield lambda source, **options: stack.enter_context(
            lab.open_notebook(browser, server, source, **options)
        )


FAILED = pytest.StashKey[bool]()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    item.stash[FAILED] = item.stash.get(FAILED, False) or report.failed
    return report


@pytest.fixture(scope="module")
def still_open(browser, server):
    with ExitStack() as stack:
        yield stack, {}


@pytest.fixture
def reuse(request, still_open):
    """Enters `opener()` once for a whole file of tests, since opening a notebook takes seconds.

    A failure may leave it in any state, so the next test gets a new one.
    """
    stack, opened = still_open

    def reuse(opener):
        if opener.__name__ not in opened:
            opened[opener.__name__] = stack.enter_context(contextmanager(opener)())
        return opened[opener.__name__]

    yield reuse
    if request.node.stash[FAILED]:
        opened.clear()
        stack.close()


@pytest.fixture
def table(reuse, browser, server):
    def table():
        with lab.open_notebook(browser, server, CELLS, has_touch=True) as notebook:
            yield Table(notebook)

    return reuse(table)
