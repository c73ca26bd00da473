import runpy
from pathlib import Path

import pytest

from tests.exercises.notebook import checked, graded

TWO_SLIPS = """
    def wrap(c, w, h):
        x = abs(c[0]) % w
        y = c[1] % w
        return x, y
"""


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
    two = checked("wrap", TWO_SLIPS)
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


def test_constants_under_a_main_guard_are_part_of_the_answer():
    code = """
        if __name__ == "__main__":
            STEP = 1
            def wrap(cell, width, height):
                return cell[0] * STEP % width, cell[1] % height
    """
    result = checked("wrap", code)
    assert result.passed and len(result.notes) == 1 and graded("wrap", code).passed
    assert runpy.run_path("my_snake/wrap.py")["wrap"]((5, 5), 4, 4) == (1, 1)


def test_a_result_may_keep_its_attributes_behind_properties():
    code = """
        class Coordinate:
            def __init__(self, x, y):
                self._x = x
                self.__y = y
            @property
            def x(self):
                return self._x
            @property
            def y(self):
                return self.__y
            def __eq__(self, other):
                return type(other) is Coordinate and self.x == other.x and self.y == other.y
            def moved(self, way):
                return Coordinate(self.x + way[0], self.y + way[1])
    """
    assert checked("Coordinate", code).passed
    assert not checked("Coordinate", code.replace("+ way[1]", "- way[1]")).passed


def test_a_default_that_objects_share_is_the_fault_of_init():
    code = """
        class FreeCells:
            def __init__(self, row=[]):
                self.cells = row
                self.places = {}
            def add(self, cell):
                self.cells.append(cell)
                self.places[cell] = len(self.cells) - 1
    """
    result = checked("FreeCells", code)
    assert result.topic == "FreeCells.__init__" and "two objects share" in result.advice


def test_a_wrong_assert_is_not_blamed_on_the_tests_data():
    code = """
        from collections import deque
        from random import Random
        def test_bug_6(place_food):
            rng = Random(1)
            body = deque([(1, 1)])
            seen = set()
            for _ in range(500):
                seen.add(place_food(body, 3, 3, rng))
            assert len(seen) == 9
    """
    advice = checked("test_bug_6", code).advice
    assert "fails on right code" in advice and "Look at `body" not in advice


# In each, an edit of a right line passes every case, because it makes up for the real slip.
MADE_UP_FOR = {
    "place_food": """
        def place_food(body, width, height, rng):
            cells = [(x, y) for y in range(width) for x in range(height)]
            free = [cell for cell in cells if cell not in body]
            return rng.choice(free) if free else None
    """,
    "same_row": """
        def row(cell):
            return cell
        def same_row(a, b):
            return row(a) == row(b)
    """,
}


@pytest.mark.parametrize("name", MADE_UP_FOR)
def test_a_line_that_could_only_make_up_for_the_slip_is_not_named(name):
    result = checked(name, MADE_UP_FOR[name])
    assert not result.passed
    assert "Look at" not in result.advice and "missing" not in result.advice


SNAKE_OF_ONE_CELL = """
    def test_bug_5(place_food):
        rng = Random(1)
        for _ in range(100):
            assert place_food(deque([(0, 0)]), 2, 1, rng) != (0, 0)
"""
ALL_MUST_DIFFER = """
    def test_bug_7(place_food):
        found = {place_food(deque([(0, 0)]), 4, 3, Random(k)) for k in range(20)}
        assert len(found) == 20
"""


@pytest.mark.parametrize(
    ("name", "test"), [("test_bug_5", SNAKE_OF_ONE_CELL), ("test_bug_7", ALL_MUST_DIFFER)]
)
def test_a_test_is_not_sent_to_shrink_its_board_or_its_tries(name, test):
    result = checked(
        name, "\n    from collections import deque\n    from random import Random" + test
    )
    assert "Calls of `place_food`" in result.advice
    assert "One small change" not in result.advice and "same small change" not in result.advice
