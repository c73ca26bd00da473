"""A check always comes back, and changes nothing outside the answer."""

import logging
import os
import threading
from pathlib import Path

import pytest

from snakekit import recall
from snakekit.runtime import budget
from snakekit.runtime.guard import Guard
from snakekit.runtime.ownership import TheirCode
from tests.exercises.notebook import Notebook

WRAP = "def wrap(cell, width, height):\n    {}\n    return cell[0] % width, cell[1] % height"
NOTES = "a whole afternoon"


def check_wrap(above, inside):
    return Notebook(above, WRAP.format(inside)).value("check(wrap)")


@pytest.mark.parametrize(
    ("above", "inside", "words"),
    [
        ("from queue import Queue", "Queue().get()", "get() on an empty queue"),
        ("from queue import PriorityQueue", "PriorityQueue().get()", "get() on an empty queue"),
        ("from queue import SimpleQueue", "SimpleQueue().get()", "get() on an empty queue"),
        ("import queue", "q = queue.Queue(1); q.put(1); q.put(2)", "never comes"),
        ("import queue", "q = queue.Queue(); q.put(1); q.join()", "never comes"),
        ("from threading import Lock", "a = Lock(); a.acquire(); a.acquire()", "never comes"),
        ("import threading", "threading.Event().wait()", "never comes"),
        ("import threading", "threading.Semaphore(0).acquire()", "never comes"),
    ],
)
def test_a_wait_that_nothing_can_end_is_stopped(above, inside, words):
    result = check_wrap(above, inside)
    assert result.status == "error" and words in result.message


@pytest.mark.skipif(os.name == "nt", reason="only a signal can end a wait inside C")
def test_so_is_one_that_no_stand_in_covers(monkeypatch):
    monkeypatch.setattr("snakekit.runtime.budget.MAX_IDLE", 0.1)
    monkeypatch.setattr("snakekit.checker.advice.repair.MAX_SECONDS", 0.2)
    result = check_wrap("import _thread", "a = _thread.allocate_lock(); a.acquire(); a.acquire()")
    assert "never comes" in result.message


def test_a_queue_a_lock_and_a_thread_that_are_used_well_pass():
    above = "import queue, threading\nLOCK = threading.Lock()"
    inside = """q = queue.SimpleQueue()
    threading.Thread(target=q.put, args=[cell]).start()
    with LOCK:
        cell = q.get()"""
    assert check_wrap(above, inside).passed


def test_an_edit_of_ours_that_would_wait_does_not_hang_the_check():
    result = Notebook("""
from queue import LifoQueue
def flood_fill_with_stack(start, free, room):
    todo = LifoQueue()
    todo.put(start)
    while todo.qsize() > 0:
        x, y = todo.get()
        if (x, y) in free and (x, y) not in room:
            room.add((x, y))
            for beside in [(x + 1, y), (x - 1, y), (x, y + 1)]:
                todo.put(beside)
""").value("check(flood_fill_with_stack)")
    assert result.status == "wrong"


@pytest.mark.parametrize(
    ("line", "inside"),
    [
        ("LOG.unlink(missing_ok=True)", "print(LOG)"),
        ("LOG.write_text('')", "print(LOG)"),
        ("LOG.touch(); LOG.rename('other.log'); Path('other.log').unlink()", "print(LOG)"),
        ("import numpy", "numpy.savetxt(LOG, [1])"),
        ("import os", "os.truncate(LOG, 0)"),
        ("import os", "os.chdir('..')"),
        ("import shutil", "shutil.move(LOG, 'other.log')"),
        ("import threading", "threading.Timer(0.05, LOG.write_text, ['']).start()"),
        ("import threading", "threading.Timer(0, LOG.unlink).start()"),
        ("", "open(LOG, 'r+').write('!')"),
    ],
)
def test_no_file_is_changed(line, inside):
    notebook = Notebook(f"from pathlib import Path\nLOG = Path('run.log')\n{line}")
    folder = Path.cwd()
    Path("run.log").write_text(NOTES)
    notebook.run(WRAP.format(inside))
    result = notebook.value("check(wrap)")
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer):
            thread.join()
    assert Path.cwd() == folder and Path("run.log").read_text() == NOTES
    assert {file.name for file in folder.iterdir()} <= {"run.log", "my_snake"}
    assert result.passed or not inside.startswith("print")


def test_a_logger_gains_no_handler():
    above = "from logging import *\nlog = getLogger('snake')\nlog.addHandler(NullHandler())"
    assert check_wrap(above, "log.warning('here')").passed
    assert len(logging.getLogger("snake").handlers) == 1


def test_nor_does_the_root_logger(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    assert check_wrap("import logging", "logging.warning('here')").passed
    assert logging.root.handlers == []


def test_a_breakpoint_is_passed_over():
    assert check_wrap("", "breakpoint()").passed


def test_to_load_saved_work_empties_no_file():
    assert check_wrap("log = open('run.log', 'w')", "log.write('here')").passed
    Path("run.log").write_text(NOTES)
    assert recall("wrap")((3, 0), 3, 2) == (0, 0)
    assert Path("run.log").read_text() == NOTES


def test_a_list_that_doubles_on_each_call_is_stopped(monkeypatch):
    monkeypatch.setattr(budget, "MAX_BYTES", 20_000_000)
    guard, items = Guard(TheirCode(double)), [None]
    guard.compile_in([double])
    with guard:
        problems = (guard.call(double, items).problem for _ in range(27))  # at most 1 GB
        assert next(filter(None, problems)).kind == "memory"


def double(items):
    items *= 2
    for _ in range(100):
        pass
