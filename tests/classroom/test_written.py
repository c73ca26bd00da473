import json
import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from snakekit.classroom.errors import Refused
from snakekit.classroom.views.hand_marking import HandMarking, Typed
from snakekit.classroom.views.questions import question_html
from tests.classroom.samples import (
    TURN,
    edit,
    feedback,
    filled,
    folder_of,
    gradebook,
    snakekit,
    totals,
    written_class,
)


@pytest.fixture(scope="module")
def once_graded(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("written")):
        written_class({"al": "Only the <b>ends</b> change.", "bo": "It is quick."})
        content = json.loads(Path("submissions/al.ipynb").read_bytes())
        cells = [{"cell_type": c["cell_type"], "source": c["source"]} for c in content["cells"]]
        place = [cell["source"] for cell in cells].index("Only the <b>ends</b> change.")
        cells.insert(place + 1, {"cell_type": "code", "source": "And more."})
        stripped = json.dumps({"cells": cells})
        blank = filled("hw/hw.ipynb", {"turn": TURN})
        folder_of({"stripped.ipynb": stripped, "blank.ipynb": blank, "script.py": TURN})
        snakekit("grade", "hw", "submissions")
    return folder


@pytest.fixture(autouse=True)
def graded(once_graded, own_folder):
    shutil.copytree(once_graded, ".", dirs_exist_ok=True)


def at(student, who="TA"):
    marking = HandMarking(Path("marks"), None, who)
    marking.place = marking.order.index(f":{student}")
    return marking


def test_an_unmarked_answer_leaves_the_total_empty():
    assert totals() == {"al": "", "blank": "1", "bo": "", "script": "", "stripped": ""}
    assert gradebook()["al"]["note"] == "to mark: why"
    assert "was not found" in gradebook()["script"]["note"]
    assert "Only the &lt;b&gt;ends&lt;/b&gt; change.\n\nAnd more.</p>" in feedback("stripped")
    edit("al", "why", "2")
    assert "Written answers to mark: 3." in snakekit("grade", "hw")
    assert totals()["al"] == "3"


@pytest.mark.parametrize(
    ("items", "cause"),
    [
        (["why.md"], "needs an exercise as well"),
        (["turn", "absent.md"], "absent.md cannot be read"),
        (["turn", "turn.md"], "another column 'turn'"),
    ],
)
def test_a_question_that_cannot_be_set_is_refused(items, cause):
    Path("turn.md").write_text("Why?", encoding="utf-8")
    assert cause in snakekit("assign", *items, "--out", "hw2", fails=True)


def test_two_markers_share_comments_and_never_overwrite_each_other_unawares():
    first, second = at("al", "Ana"), at("al", "Ben")
    first.save(Typed("3", "Good."))
    with pytest.raises(Refused, match="Ana has just marked this"):
        second.save(Typed("1", ""))
    second.save(Typed("2", ""))
    first.save(Typed("1", "Why?"))
    second.move(1)
    assert second.comments == [Typed("1", "Why?")]
    snakekit("grade", "hw")
    assert totals()["al"] == "3"


def test_a_mark_is_not_given_to_an_answer_that_was_not_seen():
    marking = at("al")
    shutil.copy("submissions/bo.ipynb", "submissions/al.ipynb")
    snakekit("grade", "hw", "submissions")
    with pytest.raises(Refused, match="new answer"):
        marking.save(Typed("3", ""))
    assert "It is quick." in marking.html()


def test_going_back_leads_to_the_answer_just_marked():
    marking = HandMarking(Path("marks"), None, "TA")
    first, second = marking.order[:2]
    at(second.removeprefix(":")).save(Typed("1", ""))
    marking.save(Typed("2", ""))
    assert marking.mark.student.key != second
    marking.move(-1)
    assert marking.mark.student.key == first


def test_saving_goes_to_each_unmarked_answer_once():
    marking = HandMarking(Path("marks"), None, "TA")
    for _ in range(4):
        marking.save(Typed("3", ""))
    assert "Every answer has a mark." in marking.html()
    snakekit("grade", "hw")
    assert totals() == {"al": "4", "blank": "1", "bo": "4", "script": "4", "stripped": "4"}


def test_blank_answers_do_not_stand_for_the_class_while_the_others_wait():
    assert "Without the written answers: mean 1, median 1, out of 1." in snakekit("grade", "hw")
    rates = Path("marks/report.html").read_text(encoding="utf-8").partition("Pass rates")[2]
    assert "<code>turn</code>" in rates and "<code>why</code>" not in rates


def test_the_question_reads_as_it_did_in_the_handout():
    for page in feedback("al"), at("al").html():
        assert "quick on a <strong>deque</strong>?" in page
    expected = "<p>Is <code>a*b*c&lt;n</code> &lt;script&gt;?</p>\n"
    assert question_html("Is $a*b*c<n$ <script>?") == expected


def test_a_student_is_named_only_if_the_marker_must_open_their_file():
    pasted = filled("hw/hw.ipynb", {"written:why": "![image.png](attachment:image.png)"})
    snakekit("grade", "hw", folder_of({"artist.ipynb": pasted}, "late"))
    assert "handed in artist.ipynb" in at("artist").html()
    assert "handed in script.py" in at("script").html()
    assert "stripped" not in at("stripped").html()
    assert HandMarking(Path("marks"), None, "TA").order[-2:] == [":script", ":blank"]


def test_a_notebook_shows_a_refusal_without_a_traceback():
    with pytest.raises(Refused) as refusal:
        HandMarking(Path("marks"), "how", "TA")
    assert refusal.value._render_traceback_() == [
        "There is no question 'how'. There are: turn, why."
    ]
