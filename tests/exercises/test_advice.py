from pathlib import Path

from tests.exercises.notebook import checked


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
