import json
import re
import shutil
from base64 import b64encode
from contextlib import chdir
from pathlib import Path

import nbformat
import pytest

from snakekit import mark
from snakekit.classroom.errors import Refused
from snakekit.classroom.views.hand_marking import HandMarking, Typed
from snakekit.classroom.views.markdown import answer_html, question_html
from tests.classroom.samples import (
    TURN,
    change,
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
    assert "Only the &lt;b&gt;ends&lt;/b&gt; change.</p>\n<p>And more.</p>" in feedback("stripped")
    edit("al", "why", "2")
    assert "Written answers to mark: 3." in snakekit("grade", "hw")
    assert totals()["al"] == "3"


@pytest.mark.parametrize(
    ("items", "cause"),
    [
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
    assert question_html("Is $a*b*c<n$ <script>?", {}) == expected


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


def test_an_answer_is_markdown_that_runs_and_fetches_nothing():
    typed = "**O(1)**\n[x](javascript:run()) ![me](http://example.org/a.png) <img src=a onerror=b>"
    page = answer_html(typed)
    assert "<strong>O(1)</strong><br />" in page
    assert set(re.findall(r"<(\w+)", page)) == {"p", "strong", "br", "i"}


@pytest.mark.parametrize("text", ["> " * 9000, "*a" * 9000, "[" * 19000, "- " * 9000, "x" * 10**5])
def test_any_text_can_be_shown(text):
    assert answer_html(text)


def test_enter_with_no_points_says_so_and_stays():
    marking = at("al")
    with pytest.raises(Refused, match="Nothing was saved"):
        marking.save(Typed("", ""))
    assert marking.mark.student.key == ":al"
    assert "no points" in marking.save(Typed("", "Think again."))


def test_the_reports_line_works_from_anywhere_and_counts_as_the_widget_does():
    folder_of({"damaged.ipynb": "{"})
    snakekit("grade", "hw", "submissions", "--out", "marks 2/hw1")
    report = Path("marks 2/hw1/report.html").read_text(encoding="utf-8")
    count, folder = re.search(r"<b>(\d+)</b>. In a .*?mark\(&#34;(.*?)&#34;", report).groups()
    with chdir("hw"):
        assert f"Still to mark: {count}." in mark(folder, "why").page


def with_cells(text, *sources, at=-2, kind="markdown"):
    content = json.loads(text)
    place = len(content["cells"]) if at is None else at
    content["cells"][place:place] = [
        {"cell_type": kind, "metadata": {}, "source": source} for source in sources
    ]
    return json.dumps(content)


def without_metadata(text):
    cells = json.loads(text)["cells"]
    return json.dumps({"cells": [cell | {"metadata": {}} for cell in cells]})


def test_rewording_a_question_changes_no_answer():
    at("al").save(Typed("2", ""))
    at("stripped").save(Typed("3", ""))
    for file in "hw/assignment.toml", "hw/hw.ipynb":
        change(file, "Why is `move` quick", "What makes `move` fast")
    folder_of({"blank too.ipynb": without_metadata(Path("submissions/blank.ipynb").read_bytes())})
    assert "lapsed" not in snakekit("grade", "hw", "submissions", "--again")
    assert [totals()[name] for name in ("al", "stripped", "blank", "blank too")] == list("3411")


@pytest.mark.parametrize("strip", [str, without_metadata])
def test_an_answer_is_what_the_student_wrote_and_nothing_else(strip):
    closing = with_cells(Path("hw/hw.ipynb").read_bytes(), "Well done. See you on Friday.")
    Path("hw/hw.ipynb").write_text(closing, encoding="utf-8")
    blank = filled("hw/hw.ipynb", {})
    asks = ['hint("turn")', "from snakekit import *\nprogress()", "%pip list", TURN]
    files = {
        "asks": with_cells(with_cells(blank, *asks, kind="code"), *asks, at=None, kind="code"),
        "answers": with_cells(filled("hw/hw.ipynb", {"written:why": "Ends."}), *asks, kind="code"),
        "in the question": blank.replace('**deque**?"]', '**deque**?\\nEnds."]'),
        "on its line": blank.replace('**deque**?"]', '**deque**? Ends."]'),
        "under the closing": blank.replace("Friday.", "Friday.\\n\\nEnds."),
        "at the end": with_cells(blank, "Ends.", at=None),
    }
    snakekit("grade", "hw", folder_of({f"{n}.ipynb": strip(files[n]) for n in files}, "late"))
    assert gradebook()["asks"]["why"] == "0"
    for student in files.keys() - {"asks"}:
        assert re.search(r"Your answer</h3>\s*<div[^>]*><p>Ends.</p>\s*</div>", feedback(student))
        assert gradebook()[student]["why"] == ""
    assert "writing at the end" in gradebook()["at the end"]["note"]


def test_questions_alone_with_their_pictures():
    picture = b"\x89PNG, or so it says"
    Path("figures").mkdir()
    Path("figures/a heap.png").write_bytes(picture)
    text = '![A heap](figures/a%20heap.png) <img src="figures/a heap.png"> `![not](this.png)`'
    Path("heap.md").write_text(text, encoding="utf-8")
    snakekit("assign", "heap.md=2", "why.md", "--out", "quiz")
    handout = nbformat.read("quiz/quiz.ipynb", as_version=4)
    nbformat.validate(handout)
    for name, data in handout.cells[1].attachments.items():
        assert f"attachment:{name}" in handout.cells[1].source
        assert data == {"image/png": b64encode(picture).decode()}
    shutil.rmtree("figures")
    files = {"al.ipynb": filled("quiz/quiz.ipynb", {"written:heap": "It is full."})}
    assert "to mark: 1." in snakekit("grade", "quiz", folder_of(files, "in"), "--out", "m")
    assert feedback("al", "m").count(b64encode(picture).decode()) == 2
    assert "no such PNG" in snakekit("assign", "heap.md", "--out", "quiz2", fails=True)
