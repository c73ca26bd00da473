"""Text is measured, cut and wrapped in columns."""

import textwrap
from random import Random

from snakekit.language.widths import clipped, width_of, wrapped


def test_a_wide_letter_is_never_cut_in_half():
    assert [clipped("a蛇b", width) for width in range(5)] == ["", "a", "a", "a蛇", "a蛇b"]


def test_text_with_no_wide_letter_wraps_as_python_does():
    text = "Змейка растёт, and a well-fed snake grows."
    assert wrapped(text, 12) == textwrap.wrap(text, 12)


def test_chinese_breaks_between_letters_but_not_in_a_name_or_before_a_comma():
    assert wrapped("一二三四，五六head七", 8) == ["一二三", "四，五六", "head七"]
    assert wrapped("一二三（四）", 8) == ["一二三", "（四）"]


def test_wrapping_keeps_every_letter_and_stays_within_the_width():
    rng = Random(1)
    for _ in range(300):
        text = "".join(rng.choices("蛇头。（ab я \n", k=rng.randrange(60)))
        width = rng.randrange(2, 20)
        lines = wrapped(text, width)
        assert all(0 < width_of(line) <= width for line in lines)
        assert "".join(lines).replace(" ", "") == "".join(text.split())
