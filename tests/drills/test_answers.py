"""The reader of typed answers."""

import pytest

from snakekit.drills.answers import Unreadable, how_to_type, read_answer, read_boxes
from snakekit.drills.figures import figure_of
from snakekit.drills.task import Task


def task_for(**values):
    result = tuple(figure_of(name, value, name == "returned") for name, value in values.items())
    answer = tuple(box for figure in result for box in figure.boxes)
    return Task("test", "", "", (), (), result, (), answer, (), 1)


LINE = task_for(returned=[3, 5, 8])
ROW = task_for(slots=["A", None, "B"], head=-2)
CELLS = task_for(returned={(1, 2), (3, 4)})
BUCKETS = task_for(buckets=[{8, 16}, set(), {2}])
TRUTH = task_for(returned=True)
LETTER = task_for(returned="K")
GAPS = task_for(slots=["P", "D", None, None, "N", None], head=4)
SPARES = task_for(returned="K", items=["A", "B", None, None])
SPARES = SPARES._replace(result=(SPARES.result[0], SPARES.result[1].with_spares(4)))
CHOICE = TRUTH._replace(choices=((),) * 3, answer=(("b",),))


def verdict(task, text):
    try:
        return "right" if read_answer(task, text) == task.answer else "wrong"
    except Unreadable:
        return "unreadable"


@pytest.mark.parametrize(
    ("task", "right", "wrong", "unreadable"),
    [
        (
            LINE,
            [
                "3 5 8",
                "[3,5,8]",
                "3, 5, 8.",
                " (3,\t5,8) ",
                "3 -> 5 -> 8",
                "３，５，８",
                "03 5.0 +8",
            ],
            ["3 8 5", "3 5", "3 5 8 8", "3 -5 8"],
            ["", "358", "3-5-8", "3/5/2027", "05-Mar", "#NAME?", "3 five 8", "3 " * 600],
        ),
        (
            ROW,
            ["A - B; -2", "a _ b −2", "['A', None, 'B'], -2", "slots = A - B; head: -2;"],
            ["A B -; -2", "A - B; 2"],
            ["A B; -2", "A - B", "A - B -2 1", "A - B; x"],
        ),
        (CELLS, ["(3, 4) (1, 2)", "{(1,2),(3,4)}", "1 2 3 4"], ["(2, 1) (4, 3)"], ["(1, 2) (3)"]),
        (
            BUCKETS,
            ["16 8 | - | 2", "8,16||2", "[[8, 16], [], [2]]", "8 16 / - / 2"],
            ["8 | 16 | 2"],
            ["8 16 2", "8 16 | 2", "[8, 16] [] [2] 5"],
        ),
        (LETTER, ["k", "'K'"], ["J"], ["1", "0.5", "K4", "KJ"]),
        (
            GAPS,
            ["P,D,,,N,;4", "[P,D,,,N,,4]", "P, D, , , N; 4", "P D - - N; 4"],
            [",P,D,,N,;4", "D P - - N; 4", "P D - N - -; 4"],
            ["P D N; 4", "P D - N; 4", "P D - - N 4", "P,D,,,,,N,;4", "P D - - 1; 4"],
        ),
        (SPARES, ["K; A B", "K A B", "K; A B - -"], ["K; A", "K; A B C"], ["K", "K; A B C D E"]),
        (TRUTH, ["true", "TRUE", "yes"], ["False", "no"], ["1", "maybe"]),
        (CHOICE, ["b", "B", "(b)", "b."], ["a"], ["d", "2", "a b"]),
    ],
)
def test_an_answer_is_read_as_people_type_it_and_unreadable_is_not_wrong(
    task, right, wrong, unreadable
):
    for wanted, texts in {"right": right, "wrong": wrong, "unreadable": unreadable}.items():
        assert {text: verdict(task, text) for text in texts} == dict.fromkeys(texts, wanted)


def test_capitals_count_where_the_question_has_a_word_both_ways():
    task = task_for(returned="ASP")._replace(calls=("shout('asp')",))
    assert (verdict(task, "ASP"), verdict(task, "asp")) == ("right", "wrong")


def test_a_box_takes_one_value():
    assert read_boxes(ROW, [" a", "", "B ", "-2"]) == ROW.answer
    with pytest.raises(Unreadable, match="holds one value"):
        read_boxes(ROW, ["A B", "", "", "-2"])


def test_a_wrong_count_is_told_of_the_part_that_has_it():
    with pytest.raises(Unreadable, match="^`slots` has 3 boxes, but fewer"):
        read_answer(ROW, "A B; -2")
    with pytest.raises(Unreadable, match="^`slots` has 3 boxes, `head` has 1 box, but more"):
        read_answer(ROW, "A - B -2 1")


def test_how_to_type_says_where_any_order_is_right():
    assert how_to_type(CELLS) == "Type what is returned, in any order."
    assert "in any order within a box" in how_to_type(BUCKETS)
    assert "any order" not in how_to_type(LINE)
