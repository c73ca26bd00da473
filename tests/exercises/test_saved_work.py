import errno
import os
import re
import runpy
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from snakekit import Game, progress, recall
from snakekit.engine import rules
from snakekit.exercises.catalog import LESSONS, course_exercises
from snakekit.saved.store import save, saved_parts
from tests.exercises.notebook import Notebook, checked, sources_of

EATS = "def eats(head, food):\n    return head == food  # mine\n"
SAVED = Path("my_snake/eats.py")


def test_an_answer_is_saved_with_what_it_uses_and_nothing_else():
    notebook = Notebook(
        "import math, os\nNEAR = 1 / 2\nunused = 3",
        "def gap(a, b):\n    return 99",
        "def gap(a, b):\n    return math.dist(a, b)\nprint('a cell of its own')",
        "head = 'a global with the name of a parameter'",
        "def eats(head, food):\n    return gap(head, food) < NEAR  # é",
    )
    assert notebook.value("check(eats)").passed
    assert SAVED.read_text(encoding="utf-8") == (
        "import math\nNEAR = 1 / 2\n\n\ndef gap(a, b):\n    return math.dist(a, b)\n\n\n"
        "def eats(head, food):\n    return gap(head, food) < NEAR  # é\n"
    )
    assert runpy.run_path(str(SAVED))["eats"]((1, 1), (1, 1))


def test_a_recalled_answer_may_have_a_star_import_and_a_helper_of_the_same_name():
    first = "from math import *\ndef helper(a, b):\n    return dist(a, b) == 0"
    assert checked("eats", first, "def eats(head, food):\n    return helper(head, food)").passed
    second = "eats = recall('eats')\ndef helper(body):\n    return list(body)[1:]"
    answer = "def hits_self(body):\n    return any(eats(body[0], cell) for cell in helper(body))"
    assert checked("hits_self", second, answer).passed


def test_a_later_failure_leaves_the_passing_version():
    checked("eats", EATS)
    assert not checked("eats", "def eats(head, food):\n    return True").passed
    assert SAVED.read_text() == EATS


def test_a_later_pass_keeps_the_file_that_it_replaces():
    checked("eats", EATS)
    SAVED.write_text(EATS + "# edited by hand\n")
    for _ in range(2):
        checked("eats", EATS)
    (earlier,) = Path("my_snake/earlier").iterdir()
    assert earlier.read_text().endswith("# edited by hand\n")


def test_a_game_plays_on_saved_parts_and_says_which_would_not_load():
    checked("eats", EATS)
    checked("LinkedBody", course_exercises()["LinkedBody"].source)
    Path("my_snake/move.py").write_text("def move(:")
    Path("my_snake/turn.py").write_text("while True: pass")
    parts, notes = saved_parts()
    game = Game(foods=[(17, 12)], **parts)
    game.step()
    assert (sorted(parts), game.score, type(game.body)) == (["body", "eats"], 1, parts["body"])
    assert [Path(note.split()[0]).name for note in notes] == ["turn.py", "move.py"]


def test_recall_gives_ours_until_theirs_has_passed():
    assert recall("eats") is rules.eats
    checked("eats", EATS)
    assert recall("eats") is not rules.eats and recall("eats")((1, 1), (1, 1))


def test_a_recalled_answer_is_written_out_in_the_file_that_uses_it():
    checked("eats", EATS)
    code = "def hits_self(body):\n    return sum(eats(body[0], cell) for cell in body) > 1"
    assert checked("hits_self", "eats = recall('eats')", code).passed
    assert Path("my_snake/hits_self.py").read_text().startswith(EATS)


def test_a_folder_that_cannot_be_written_does_not_hide_the_pass():
    Path("my_snake").write_text("a file is in the way")
    result = checked("eats", EATS)
    assert result.passed and "could not be saved" in result.message


def test_progress_shows_the_course_and_where_to_go_on(monkeypatch):
    def said():
        return " ".join(re.sub("<[^>]*>", " ", progress().html).split())

    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    assert "Next: 00 Play" in said()
    checked("eats", EATS)
    view = progress()
    assert "passed 1 of " in view and "✓ eats  ○ place_food" in view
    assert "Still to finish: 07 Food ✓ eats ○ place_food" in said()
    assert "You are here" not in said()
    monkeypatch.setenv("JPY_SESSION_NAME", "/home/ada/07-food.ipynb")
    assert "You are here: 07 Food ✓ eats" in said() and "Still to finish" not in said()
    monkeypatch.setenv("JPY_SESSION_NAME", "/home/ada/00-play.ipynb")
    assert "You are here: 00 Play" in said() and "Still to finish: 07 Food" in said()
    for name in sources_of("07"):
        save(name, f"def {name}(): pass")
    assert "Next: 08 Draw" in said()
    for name in course_exercises():
        save(name, f"def {name}(): pass")
    assert "You have finished the whole course." in said()


def test_a_stretch_exercise_holds_nobody_back_and_is_counted_apart():
    for name in ["count_nodes", "add_after", "LinkedBody"]:
        save(name, f"def {name}(): pass")
    required = len(course_exercises()) - sum(len(lesson.stretch) for lesson in LESSONS)
    assert re.search(r"Next: <b><a [^>]*>03 Deque", progress().html)
    assert f"3 of {required} exercises\n" in progress()
    assert "○ reverse_links (stretch)" in progress()
    save("reverse_links", "def reverse_links(): pass")
    assert f"3 of {required} exercises, and 1 stretch exercise\n" in progress()


def test_an_answer_that_uses_an_older_one_of_its_name_is_saved_whole():
    code = "def quick(a, b):\n    return a[0] < 99 and a == b or eats(a, b)"
    assert Notebook(EATS, code).value("check(quick, 'eats')").passed
    assert recall("eats")((100, 1), (100, 1)) and "a[0] < 99" in SAVED.read_text()


def test_what_has_no_name_passes_but_is_not_saved():
    code = "class Judge:\n    def eats(self, a, b):\n        return a == b"
    result = Notebook(EATS, code).value("check(Judge().eats, 'eats')")
    assert result.passed and "could not be saved" in result.message
    assert not SAVED.exists()


def test_two_helpers_with_one_name_are_never_merged():
    checked("eats", "def same(a, b):\n    return a == b", "eats = lambda a, b: same(a, b)")
    notebook = Notebook(
        "eats = recall('eats')",
        "def same(count):\n    return count > 1",
        "def hits_self(body):\n    return same(sum(eats(body[0], cell) for cell in body))",
    )
    assert "Saved as" in notebook.value("check(hits_self)").message
    SAVED.unlink()
    assert recall("hits_self")([(0, 0), (0, 0)]) and not recall("hits_self")([(0, 0), (1, 0)])


def test_a_broken_saved_file_does_not_count_as_passed():
    checked("eats", EATS)
    SAVED.write_text(EATS[:12])
    assert "○ eats" in progress()


def test_a_full_disk_leaves_every_saved_file_whole(monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    checked("eats", EATS)
    monkeypatch.setattr(os, "fsync", no_space)
    assert "No space left" in checked("eats", EATS.replace("mine", "newer")).message
    assert [path for path in Path("my_snake").rglob("*") if path.is_file()] == [SAVED]
    assert SAVED.read_text() == EATS


def test_kernels_that_save_at_once_never_mix_their_files():
    versions = [f"# version {number}\n" * 2000 for number in range(24)]
    with ThreadPoolExecutor(8) as kernels:
        list(kernels.map(partial(save, "eats"), versions))
    kept = [path.read_text() for path in Path("my_snake").rglob("*") if path.is_file()]
    assert sorted(set(kept)) == sorted(versions)


def test_in_a_handout_a_saved_answer_does_not_stop_a_check_that_recalls_it(monkeypatch):
    assert checked("eats", "def eats(a, b):\n    return a == b").passed
    monkeypatch.setattr("snakekit.exercises.registry.settings.in_assignment", True)
    code = "def hits_self(body):\n    return any(same(body[0], c) for c in list(body)[1:])"
    result = checked("hits_self", "same = recall('eats')", code)
    assert result.passed, result.message
