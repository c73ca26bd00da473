from pathlib import Path

import pytest

from snakekit.checker.judging import judge_answer
from snakekit.checker.key import key_of
from snakekit.checker.observing import try_source
from snakekit.exercises.catalog import course_exercises
from snakekit.learner.reader import Program
from tests.exercises.fresh_bank import ENTRIES
from tests.exercises.notebook import Notebook, checked


@pytest.mark.parametrize("name", dict.fromkeys(entry.name for entry in ENTRIES))
def test_no_answer_is_misjudged(name):
    key = key_of(course_exercises()[name])
    for entry in (entry for entry in ENTRIES if entry.name == name):
        answer = Program([entry.prelude, entry.code]).answer(name)
        result = judge_answer(key, answer, *try_source(answer, key.plan)[2:])
        assert result.passed == entry.is_right, (entry.about, result.message)


@pytest.mark.parametrize(
    ("name", "about", "words"),
    [
        ("cell_below", "unpacks as y, x", "Look at `y, x`, in `y, x = cell`"),
        ("cell_below", "=+ for +=", "write `+= 1`"),
        ("shift", "head assignment indented into the loop", "`cells[0] = head`. One small change"),
        ("hits_wall", "bottom off by one", "Look at `y > height`"),
        ("count_nodes", "never moves on", "Nothing inside the loop"),
        ("copies_to_reach", "total overwritten", "Look at `total = used`"),
        ("eats", "no False", "every path"),
        ("Judge", "right wall off by one", "Look at `head.x > self.width`"),
        ("Snake", "deque shared by the class", "all objects of the class share it"),
        ("Manager", "a dead snake moves on", "it moved again"),
        ("test_bug_3", "no assert", "has no `assert`"),
        ("test_bug_1", "never tries a reversal", "does just what right code does"),
        ("test_bug_4", "checks only the length", "No `assert` notices"),
        ("test_bug_7", "same seed every time", "Calls of `place_food` so far"),
        ("test_bug_8", "capital D", "gave `'dead'`"),
        ("heap_push", "index starts past the end", "Look at `len(heap)`"),
        ("heap_pop", "bare return instead of break", "Look at `return`"),
        ("flood_fill_with_stack", "list(start) instead of [start]", "Look at `list(start)`"),
        ("FreeCells", "init forgets self", "The object's is `self.cells`"),
        ("tree_insert", "size grows only for an equal score", "is 1. It should be 2. Look at"),
        ("tree_insert", "if instead of elif, so lower scores add to the count", "`if score >"),
        ("tree_walk", "multiplies inside the brackets", "Look at `[node.score * node.count]`"),
        ("tree_walk", "default list is shared between calls", "out, which lives on"),
    ],
)
def test_the_real_cause_is_named(name, about, words):
    (entry,) = (entry for entry in ENTRIES if (entry.name, entry.about) == (name, about))
    assert words in Notebook(entry.code, prelude=entry.prelude).value(f"check({name})").advice


def test_what_a_call_left_alone_is_drawn_once():
    wrong = "class RingBody(RingBase):\n    def __getitem__(self, index): return self.slots[0]"
    before, expected, yours = checked("RingBody", wrong).focus.example.panels
    assert before.pictures and not expected.pictures and not yours.pictures
    assert (expected.text, yours.text) == ("returned: (2, 0)", "returned: None")


def test_a_fix_is_called_by_its_own_name():
    result = checked("fix_bug_5", "def fix_bug_5(body, width, height, rng): return body[0]")
    assert result.focus.example.call.startswith("fix_bug_5(")


def test_an_edit_is_never_shown_and_none_is_claimed_for_two_slips():
    one = checked(
        "hits_wall", "def hits_wall(c, w, h): return not (0 <= c[0] < w and 0 <= c[1] <= h)"
    )
    assert "Look at `0 <= c[1] <= h`" in one.advice and "< h" not in one.message
    two = checked("wrap", "def wrap(c, w, h): return abs(c[0]) % w, abs(c[1]) % h")
    assert not two.passed and "Look at" not in two.advice


def test_an_edited_answer_cannot_touch_a_file():
    Path("notes.txt").write_text("mine", encoding="utf-8")
    code = """
        import os
        def wrap(c, w, h):
            if w < 0:
                os.remove("notes.txt")
            return abs(c[0]) % w, abs(c[1]) % h
    """
    assert not checked("wrap", code).passed
    assert Path("notes.txt").exists()
