"""An answer that fails through another exercise: `check` and the feedback both say so."""

import json
from pathlib import Path

import pytest

from snakekit.exercises.catalog import course_exercise
from tests.classroom.samples import feedback, filled, folder_of, gradebook, snakekit
from tests.exercises.notebook import Notebook, checked

MERGE, MERGE_SORT = course_exercise("merge"), course_exercise("merge_sort").source
JOINS = "def merge(left, right):\n    return left + right"
NEVER_MERGES = MERGE_SORT.replace("return merge(", "return max(") + "\n    merge"
COSTS_BOTH = "costs points here too"


def hand_in(merge, merge_sort):
    notebook = filled("hw/hw.ipynb", {"merge": merge, "merge_sort": merge_sort})
    snakekit("grade", "hw", folder_of({"al.ipynb": notebook}))
    return feedback("al").partition("<code>merge_sort</code>")[2]


@pytest.mark.parametrize(
    ("merge", "words"), [(MERGE.stub, "is not written yet"), (JOINS, "does not pass its check")]
)
def test_the_helper_is_named_as_the_cause(merge, words):
    snakekit("assign", "merge", "merge_sort", "--out", "hw")
    setup = "".join(json.loads(Path("hw/hw.ipynb").read_bytes())["cells"][1]["source"])
    result = Notebook(setup, merge, MERGE_SORT).value("check(merge_sort)")
    first = hand_in(merge, MERGE_SORT)
    late = hand_in(merge, MERGE_SORT.replace("middle", "half"))  # merge itself is not run again
    assert result.credit == float(gradebook()["al"]["merge_sort"]) == 0
    for told in (result.message, first, late):
        assert told.count(words) == told.count(COSTS_BOTH) == 1
        assert "Which function" not in told


def test_a_lesson_names_the_helper_but_no_points():
    message = checked("merge_sort", JOINS, MERGE_SORT).message
    assert "your `merge`, which does not pass" in message and COSTS_BOTH not in message


def test_a_right_helper_is_not_blamed():
    result = checked("merge_sort", MERGE.source, NEVER_MERGES)
    assert not result.passed and "Start with that" not in result.message
