"""Every lesson, solved, on Pyodide. The site is built from the working tree."""

import time

import nbformat
import pytest

from snakekit.exercises.catalog import LESSONS
from tests.browser import journey, lab
from tests.browser.static_site import lite_site
from tests.lessons.solving import solved
from tests.lessons.test_running import all_say, verdicts


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with lite_site(tmp_path_factory.mktemp("host")) as url:
        yield url


def run(notebook, index, source):
    """Return the seconds taken. There is a limit, since a kernel that has crashed never answers."""
    notebook.set_source(index, source)
    start = time.monotonic()
    notebook.run(index, wait=False)
    count = f"{lab.PANEL}.content.widgets[{index}].model.executionCount"
    notebook.wait_until(lambda: notebook.page.evaluate(count), source)
    return time.monotonic() - start


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_lite(lesson, site, browser):
    with journey.arrive(browser, f"{site}lab/index.html?path={lesson.notebook}") as notebook:
        assert notebook.path == lesson.notebook
        timings = [
            (run(notebook, index, cell.source), cell.source)
            for index, cell in enumerate(solved(lesson.notebook).cells)
            if cell.cell_type == "code"
        ]
        for seconds, source in sorted(timings, reverse=True)[:3]:
            print(f"{seconds:.1f} s: {source!r}")
        assert journey.errors_in(notebook) == []
        ran = nbformat.from_dict({"cells": journey.cells_of(notebook)})
    assert verdicts(ran, lesson) == all_say("Passed", lesson)
