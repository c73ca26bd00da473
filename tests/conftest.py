import gc
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from snakekit.classroom.handing_out import hash_order
from snakekit.language import catalog
from snakekit.language.choice import speak

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# What `--quick` leaves out: each needs a browser, a build, long waits, or many checks or graders.
SLOW = (
    "browser",
    "classroom/test_a_whole_term.py",
    "classroom/test_any_order.py",
    "classroom/test_authors.py",
    "classroom/test_grading.py",
    "classroom/test_handout.py",
    "classroom/test_helper_faults.py",
    "classroom/test_lateness.py",
    "classroom/test_sandbox.py",
    "classroom/test_secrets.py",
    "classroom/test_sections.py",
    "classroom/test_test_files.py",
    "classroom/test_tournament.py",
    "classroom/test_which_work.py",
    "classroom/test_written.py",
    "exercises/test_mutants.py",
    "exercises/test_transcript.py",
    "exercises/test_untidy_notebooks.py",
    "hosting/test_course.py",
    "hosting/test_packaging.py",
    "language/test_checker.py",
    "language/test_classroom.py",
    "language/test_early_lessons.py",
    "language/test_folders.py",
    "lessons/test_running.py",
    "runtime/test_guard.py",
    "saved/test_two_machines.py",
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the browser and slow files")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and any(map(collection_path.match, SLOW)):
        return True
    return None


def pytest_itemcollected(item):
    if item.path.name.startswith("check_"):
        item.add_marker("matrix")


@pytest.fixture(scope="module", autouse=True)
def quick_collections():
    """Keep what earlier files loaded and cached out of the garbage collector's rounds.

    Otherwise a file takes longer the later it runs: IPython, for one, collects at each reset.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)  # as in the grader's workers


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """A passing check saves code in the current folder, so each test gets its own."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def one_other_hash_order(request, monkeypatch):
    """`assign` starts a Python for each order. One will do, unless a test is about the orders."""
    if not request.node.get_closest_marker("every_hash_order"):
        monkeypatch.setattr(hash_order, "HASH_SEEDS", hash_order.HASH_SEEDS[:1])


@pytest.fixture(autouse=True)
def in_english():
    """A handout's first cell chooses a language for the whole process."""
    speak(catalog.ENGLISH)
    yield
    speak(catalog.ENGLISH)


@pytest.fixture
def in_pseudo(monkeypatch, in_english):
    """Speak the pseudo-language. `english_in` then finds what was not translated."""
    from tests.language.pseudo import PSEUDO, pseudo_locale

    monkeypatch.setattr(catalog, "LOCALE", Path(pseudo_locale().name))
    speak(PSEUDO)


@pytest.fixture(autouse=True)
def outside_any_assignment():
    """A handout's first cell and each hint change what the kernel offers from then on."""
    yield
    if registry := sys.modules.get("snakekit.exercises.registry"):
        vars(registry.settings).update(vars(registry.Settings()))
    if hints := sys.modules.get("snakekit.exercises.hints"):
        hints.times_asked.clear()
