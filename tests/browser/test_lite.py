"""The static site, in Chromium. offline_pyodide.py says what stands in for the real download."""

import pytest

from tests.browser import journey
from tests.browser.static_site import lite_site
from tests.learner.test_guard import ENDLESS

# Each call goes through C, which uses up the browser's own small stack.
THROUGH_C = {
    "repr": "class A:\n    def __repr__(self): return f'{self!r}'\nrepr(A())",
    "getitem": "class A:\n    def __getitem__(self, i): return self[i]\nA()[0]",
    "sort key": "def key(n): return sorted([1, 2], key=key)\nkey(1)",
}
STOP = """
import textwrap, warnings
from snakekit.learner.guard import Limits, guarded

warnings.simplefilter("ignore", SyntaxWarning)

def stop(body):
    names = {}
    exec("def f():\\n" + textwrap.indent(textwrap.dedent(body), "    "), names)
    return guarded(names["f"], limits=Limits(lines=20_000)).problem.is_stop
"""


@pytest.fixture(scope="module")
def notebook(browser, tmp_path_factory):
    with lite_site(tmp_path_factory.mktemp("host")) as url, journey.arrive(browser, url) as opened:
        yield opened


def test_the_course_runs_in_the_browser_and_work_outlasts_a_reload(notebook):
    journey.play_the_first_game(notebook)
    assert journey.value_of(notebook, "__import__('sys').platform") == "emscripten"
    journey.save_a_part(notebook)
    notebook.reload()
    assert journey.MY_MOVE.strip() in notebook.sources()
    assert journey.value_of(notebook, "'move' in globals()") == "False"  # a new kernel
    journey.steer_on_the_saved_part(notebook)


def test_endless_code_is_stopped_in_the_browser_too(notebook):
    journey.run_new_cell(notebook, STOP)
    cases = ENDLESS | THROUGH_C
    unstopped = f"[name for name, body in {cases}.items() if not stop(body)]"
    assert journey.value_of(notebook, unstopped) == "[]"


def test_a_long_linked_body_can_be_freed(notebook):
    journey.run_new_cell(notebook, "from snakekit.bodies import LinkedBody")
    assert journey.value_of(notebook, "len(LinkedBody([(0, 0)] * 100_000))") == "100000"
