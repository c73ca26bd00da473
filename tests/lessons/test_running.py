"""Run All on each lesson, in a real kernel."""

import ast
import re
from contextlib import contextmanager
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from snakekit.checker.judge.findings import Status
from snakekit.checker.wording import HEADINGS
from snakekit.exercises.catalog import LESSONS, shipped_lessons
from snakekit.hosting.setting_up import set_up
from snakekit.language import gettext
from snakekit.language.choice import speaking
from snakekit.saved import store
from tests.lessons.solving import solved, untouched
from tests.sampling import sample

PATIENCE = 120  # seconds for a code cell; only one that blocks for ever comes near it
TRANSLATIONS = [(language, lesson.number) for language in ("zh", "ru") for lesson in LESSONS]
ALWAYS_TRANSLATED = [("zh", "04"), ("ru", "09")]  # plots, and a game of the learner's own

# A game runs as a task or a thread. The kernel's own threads are left out: one that goes to sleep
# during a check does so inside the checker's stand-in for `time.sleep`. So is the watchdog's,
# which stays once it has started.
NOTE_KERNEL_THREADS = "kernel_threads = set(__import__('sys')._current_frames())"
WHAT_STILL_RUNS = """
def what_still_runs():
    import asyncio, sys, threading, traceback
    from snakekit.runtime.watchdog import Patrol

    frames = [task.get_coro().cr_frame for task in asyncio.all_tasks()]
    watchdogs = {each.ident for each in threading.enumerate() if isinstance(each, Patrol)}
    for thread, top in sys._current_frames().items():
        if thread not in kernel_threads | watchdogs:
            frames += [frame for frame, _ in traceback.walk_stack(top)]
    return [
        frame.f_code.co_name
        for frame in frames
        if frame.f_globals is globals()
        or frame.f_globals["__name__"].startswith(("snakekit.", "my_snake."))
    ]

what_still_runs()
"""


@contextmanager
def kernel():
    """Yield a function like `run_all`. Its notebooks share a kernel, but no variables."""
    client = NotebookClient(
        nbformat.v4.new_notebook(), timeout=PATIENCE, shutdown_kernel="immediate"
    )

    def run(notebook):
        notebook.cells.insert(0, nbformat.v4.new_code_cell(f"%reset -f\n{NOTE_KERNEL_THREADS}"))
        notebook.cells.append(nbformat.v4.new_code_cell(WHAT_STILL_RUNS))
        client.nb = notebook
        client.reset_execution_trackers()
        for index, cell in enumerate(notebook.cells):
            client.execute_cell(cell, index)
        return ast.literal_eval(shown_by(notebook.cells.pop()))

    with client.setup_kernel():
        yield run


def run_all(notebook):
    """Run every code cell in the current folder. Return the names of what is left running."""
    with kernel() as run:
        return run(notebook)


def shown_by(cell):
    return "\n".join(output.data["text/plain"] for output in cell.outputs if "data" in output)


def warnings_in(notebook):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return [output.text for output in outputs if output.get("name") == "stderr"]


def verdicts(notebook, lesson):
    """Return the first words of each check of an exercise, as in {("move", "Passed")}."""
    names = "|".join(exercise.name for exercise in lesson.exercises)
    return {
        (checked[1], shown_by(cell).partition(":")[0])
        for cell in notebook.cells
        if cell.cell_type == "code" and (checked := re.match(rf"check\(({names})\b", cell.source))
    }


def all_say(words, lesson):
    return {(exercise.name, words) for exercise in lesson.exercises}


def assert_solved_lesson_passes(lesson, run=run_all):
    notebook = solved(lesson.notebook)
    assert run(notebook) == []
    assert warnings_in(notebook) == []
    assert verdicts(notebook, lesson) == all_say("Passed", lesson)
    assert [each.name for each in lesson.exercises if not store.is_saved(each.name)] == []


def assert_untouched_lesson_passes_nothing(lesson, run):
    notebook = untouched(lesson.notebook)
    assert run(notebook) == []
    assert warnings_in(notebook) == []
    assert verdicts(notebook, lesson) == all_say("Not started", lesson)
    assert list(Path().glob("my_snake/*.py")) == []


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_a_lesson_runs_untouched_and_then_solved_with_no_earlier_work(lesson):
    with kernel() as run:
        assert_untouched_lesson_passes_nothing(lesson, run)
        assert_solved_lesson_passes(lesson, run)


@pytest.mark.parametrize(
    "translation",
    sample(ALWAYS_TRANSLATED, [each for each in TRANSLATIONS if each not in ALWAYS_TRANSLATED]),
    ids="-".join,
)
def test_a_translated_lesson_runs_solved_in_a_kernel_that_speaks_its_language(translation):
    language, number = translation
    lesson = LESSONS[int(number)]
    set_up(Path(), shipped_lessons(), None, language)
    notebook = solved(nbformat.read(lesson.notebook, 4))
    assert run_all(notebook) == []
    assert warnings_in(notebook) == []
    with speaking(language):
        passed = gettext(HEADINGS[Status.PASSED]).format(topic="").strip()
    assert "Passed" not in passed
    checks = [cell for cell in notebook.cells if re.match(r"check\(\w+\)", cell.source)]
    assert [cell.source for cell in checks if not shown_by(cell).startswith(passed)] == []
    assert [each.name for each in lesson.exercises if not store.is_saved(each.name)] == []


def test_a_game_that_starts_by_itself_is_noticed():
    loops = """
import asyncio, threading

async def as_a_task():
    await asyncio.Event().wait()

def as_a_thread():
    started.set()
    threading.Event().wait()

started = threading.Event()
task = asyncio.create_task(as_a_task())
threading.Thread(target=as_a_thread, daemon=True).start()
started.wait()
"""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(loops)])
    assert run_all(notebook) == ["as_a_task", "as_a_thread"]
