import re

import pytest

from snakekit import Question, quiz
from snakekit.exercises.quiz import shown
from snakekit.exercises.registry import question_named


def test_as_text_it_has_the_code_and_the_choices_but_no_reply():
    assert repr(quiz("05-plus")) == (
        "What does this print?\n"
        "print((3, 1) + (0, 1))\n"
        "( ) `(3, 2)`\n"
        "( ) An error\n"
        "( ) `(3, 1, 0, 1)`"
    )


def test_the_text_is_the_same_whichever_choice_is_right():
    first = Question("q", "Which?", choices={"a": "Yes.", "b": "No."}, right="a")
    second = Question("q", "Which?", choices={"a": "No.", "b": "Yes."}, right="b")
    assert shown(first).text == shown(second).text


def test_a_question_shown_twice_has_two_groups_of_buttons():
    first, second = (re.findall(r'name="(\w+)"', quiz("05-reversal").html) for _ in range(2))
    assert len(first) == len(question_named("05-reversal").choices)
    assert len(set(first)) == len(set(second)) == 1
    assert first != second


def test_what_looks_like_html_stays_text():
    text = "x <b> y & `a<b`"
    html = shown(Question("q", text, choices={text: text, "b": ""}, right=text, code=text)).html
    assert "<b" not in html
    assert "x &lt;b&gt; y &amp; <code>a&lt;b</code>" in html


def test_an_unknown_name_is_refused_with_an_example():
    with pytest.raises(LookupError, match="no question 'reversal'.*05-reversal"):
        quiz("reversal")
