"""An exam, from the command to the term. The drills themselves are tested in tests/drills."""

import csv
import gzip
import re
import shutil
from pathlib import Path

import pytest
from markupsafe import escape
from msgspec.structs import replace

from snakekit.classroom.exam import making
from snakekit.classroom.exam.folder import Asked, load_printed
from snakekit.classroom.exam.marking import judged, with_answer
from snakekit.classroom.exam.pages import papers_page
from snakekit.classroom.exam.sheet import is_spelling_of
from snakekit.classroom.exam.typing_slips import may_be_mangled
from snakekit.drills.answers import answer_text
from snakekit.drills.pictures import task_html
from snakekit.exercises.catalog import LESSONS
from tests.classroom.samples import (
    CANVAS,
    EXAMPLES,
    MOODLE,
    add_lines,
    change,
    confirm,
    edit,
    feedback,
    gradebook,
    rows_of,
    save_rows,
    snakekit,
    totals,
)

CLASS = "name,id,section\nJane Doe,jdoe,Lab 2\nZoë Müller,zm,Lab 1\nSam Roe,sroe,Lab 2\n"
ZOE, JANE, SAM = "Zoë Müller (zm)", "Jane Doe (jdoe)", "Sam Roe (sroe)"  # papers 1, 2 and 3
PUSH, POP = "q1_heap_push", "q2_heap_pop"
SHEET = Path("exam/answers.csv")


@pytest.fixture(autouse=True)
def known_secrets(monkeypatch):
    secrets = (f"secret number {number}" for number in range(100))
    monkeypatch.setattr(making, "token_hex", lambda _: next(secrets))


def exam(*options, roster=CLASS, out="exam", items=("heap_push", "heap_pop=2"), fails=False):
    if roster:
        Path("class.csv").write_text(roster, encoding="utf-8")
        options += ("--roster", "class.csv")
    if items and "--questions" not in options:
        options += ("--questions", len(items))
    return snakekit("exam", *items, *options, "--out", out, fails=fails)


def grade(*options, out="exam", fails=False):
    marks = "marks" if out == "exam" else f"{out}-marks"
    return snakekit("grade", out, *options, "--out", marks, fails=fails)


def papers(out="exam"):
    return load_printed(Path(out)).papers


def right(paper, label, out="exam"):
    return papers(out)[paper - 1].asked[label].right


def type_in(paper, path=SHEET, **cells):
    for column, text in cells.items():
        edit(str(paper), column.replace("_", " "), text, path=path)


def type_right(paper, out="exam", **cells):
    answers = {f"{q}_answer": each.right for q, each in papers(out)[paper - 1].asked.items()}
    type_in(paper, Path(out, "answers.csv"), **answers | cells)


def test_from_the_exam_to_the_term():
    Path("why.md").write_text("Why is a heap **not** sorted?", encoding="utf-8")
    items = ("heap_push", "heap_pop=2", "why.md=2")
    exam(roster=CANVAS, items=items)
    task = papers()[1].asked["q1"].task
    wrong, thinking = answer_text(task, task.slips[0].answer), task.slips[0].words
    type_right(1, q3_points="1,5")
    type_right(2, q1_answer=wrong, q2_answer="-", q3_points="0")
    type_in(3, absent="yes")
    assert "For a file to import" in grade() and not Path("marks/code").exists()
    assert totals() == {
        "Doe, Jane (4821)": "4.5",
        "Müller, Zoë (4822)": "0",
        "Poe, Al (4824)": "",
        "Roe, Sam (4823)": "",
    }
    assert gradebook()["Roe, Sam (4823)"]["note"] == "missing"
    assert "Nothing is typed" in gradebook()["Poe, Al (4824)"]["note"]
    page, asked = feedback("Müller, Zoë (4822)"), papers()[1].asked["q1"]
    for shown in asked.html, escape(wrong), escape(asked.right), "left this blank", "<strong>not":
        assert shown in page
    assert escape(thinking.split("`")[0]) in page
    assert "right answer" not in feedback("Poe, Al (4824)")  # who may yet sit that paper

    add_lines(f'"Müller, Zoë (4822)",{PUSH},0.5,One swap short.')
    grade("--roster", "class.csv", "--column", "Quiz")
    assert "One swap short." in feedback("Müller, Zoë (4822)")
    imported = [row[-1] for row in rows_of("marks/canvas-import.csv")[3:]]
    assert imported == ["4.50", "0.50", "3.50", "1.00"]

    exam(roster=CANVAS, items=items, out="resit")
    assert not {a.row_id for a in papers()} & {b.row_id for b in papers("resit")}
    assert [a.asked for a in papers()] != [b.asked for b in papers("resit")]
    type_in(1, "resit/answers.csv", q1_points="1", q2_points="0", q3_points="0")
    type_right(3, "resit", q3_points="1")
    for paper in 2, 4:
        type_in(paper, "resit/answers.csv", q1_answer="Absent")
    grade(out="resit")
    course = '[[groups]]\nname = "Exam"\nbest = true\nmarks = ["marks", "resit-marks"]'
    Path("course.toml").write_text(course, encoding="utf-8")
    snakekit("term")
    header, *rows = rows_of("term/term.csv")
    assert [row[header.index("total")] for row in rows] == ["90", "10", "", "80"]


def test_a_late_student_changes_no_paper_and_nothing_typed():
    exam("--copies", 1)
    type_right(2)
    before, typed = papers(), rows_of(SHEET)
    said = exam(roster=CLASS.replace("section\n", "section\nAl Poe,ap,Lab 1\n"), items=())
    assert "Added: paper 5 Al Poe (ap)" in said
    assert papers()[:4] == before and rows_of(SHEET)[:5] == typed
    assert rows_of(SHEET)[5][:3] == ["5", "Al Poe (ap)", "Lab 1"]
    assert Path("exam/papers-added.html").read_text(encoding="utf-8").count("<article>") == 1
    files = {path: path.read_bytes() for path in Path("exam").iterdir()}
    exam("--copies", 1, roster=None)
    assert files == {path: path.read_bytes() for path in Path("exam").iterdir()}


def test_the_secret_makes_a_paper_again_whoever_else_is_there():
    exam()
    Path("again").mkdir()
    shutil.copy("exam/exam.toml", "again")
    exam(out="again", roster="name,id\nSam Roe,sroe\n")
    assert papers("again")[0].asked == papers()[2].asked != papers()[1].asked


@pytest.mark.parametrize("roster", [CANVAS, MOODLE, "Name\nJane Doe\nSam Roe\n"])
def test_each_kind_of_roster_leads_to_its_own_rows(roster):
    exam(roster=roster)
    type_right(1)
    assert "Unmatched" not in grade()
    assert len(totals()) == len(papers())
    assert [name for name, total in totals().items() if total == "3"] == [papers()[0].name]


def test_a_roster_from_another_system_keeps_everyones_paper_and_mark():
    exam(roster="name,login\nJane D.,jdoe\nSam R.,sroe\n")
    type_right(1)
    grade()
    assert "Added: paper 3 Müller, Zoë (4822); paper 4 Poe" in exam(roster=CANVAS, items=())
    grade()
    assert len(totals()) == 4 and totals()["Doe, Jane (4821)"] == "3"


def test_a_paper_is_marked_as_it_was_printed():
    source = (EXAMPLES / "homework/19_heap.py").read_text("utf-8")
    Path("mine.py").write_text(source, encoding="utf-8")
    exam(items=["mine.py:joining_cost"])
    before = papers()
    type_right(1)
    change("mine.py", "cost += joined", "cost += joined + 1")
    exam(items=["mine.py:joining_cost"])
    assert papers() == before
    Path("mine.py").unlink()
    grade()
    assert totals()[ZOE] == "1"


def test_the_papers_do_not_depend_on_the_key():
    lessons = [lesson.number for lesson in LESSONS if lesson.drills]
    snakekit("exam", *lessons, "--copies", 2, "--out", "exam")
    printed = load_printed(Path("exam"))
    for asked in (asked for each in printed.papers for asked in each.asked.values()):
        for slip in asked.task.slips:
            assert task_html(with_answer(asked.task, slip.answer)) == asked.html
    blanked = [
        replace(each, row_id="", asked={q: Asked(a.html, None) for q, a in each.asked.items()})
        for each in printed.papers
    ]
    page = Path("exam/papers.html").read_text(encoding="utf-8")
    assert page == papers_page("exam", printed.slots, blanked)
    assert "secret" not in page
    key = Path("exam/key.html").read_text(encoding="utf-8")
    assert all(escape(a.right) in key for each in printed.papers for a in each.asked.values())


@pytest.mark.parametrize(
    ("cells", "points", "note"),
    [
        ({"q2_answer": "-"}, "0", ""),
        ({"q2_points": "-"}, "0", ""),
        ({"q2_answer": ""}, "", "are typed yet"),
        ({"q2_answer": "", "q2_points": "1"}, "1", ""),
        ({"q2_answer": "no idea?", "q2_points": "0,5"}, "0.5", ""),
        ({"q2_answer": "no idea?"}, "", "cannot be read"),
        ({"q2_answer": "05-Mar"}, "", "cannot be read"),
        ({"q2_answer": "3/5/2008"}, "", "cannot be read"),
        ({"q2_answer": "#NAME?"}, "", "cannot be read"),
        ({"q2_points": "3"}, "", "not a number from 0 to 2"),
        ({"q2_points": "01. Mai"}, "", "not a number from 0 to 2"),
        ({"q1_answer": "1", "q2_answer": "2"}, "", "could be a number of points"),
        ({"absent": "yes"}, "", "said to be absent"),
    ],
)
def test_what_a_cell_means(cells, points, note):
    exam(roster="name\nAl\n")
    type_right(1, **cells)
    grade()
    row = gradebook()["Al"]
    assert row[POP] == points
    assert note in row["note"] and bool(note) == bool(row["note"]) == (row["total"] == "")


def test_a_number_that_a_spreadsheet_may_have_made_of_the_right_answer():
    assert may_be_mangled("3,5", "[3, 50]") and may_be_mangled("3500", "[3, 500]")
    assert not may_be_mangled("3,6", "[3, 50]") and not may_be_mangled("35", "350")


def test_a_stray_point_under_an_answer_is_listed_and_not_told_to_the_student():
    exam(items=["heap_push", "heap_pop", "tree_rank"])
    type_in(1, q1_points="1", q2_points="1", q3_answer="1")
    type_in(2, q1_points="1", q2_points="1", q3_answer="[1]")
    type_right(3, q3_answer="1")
    assert "could be a number of points" in grade()
    assert totals() == {ZOE: "", JANE: "2", SAM: "2"}
    assert "q3 answer" not in feedback(ZOE) and "not marked" in feedback(ZOE)
    report = Path("marks/report.html").read_text(encoding="utf-8")
    rows = re.findall(r">(Lab \d)</bdi></a></th>" + r'<td class="number">(\d)</td>' * 3, report)
    assert rows == [("Lab 1", "1", "0", "1"), ("Lab 2", "2", "0", "0")]


def test_a_slip_of_the_typist_is_listed_and_a_students_mistake_is_marked():
    exam(items=["tree_save"])
    asked = papers()[0].asked["q1"]
    first, second, *rest = asked.right.split()

    def credit(*items):
        return judged(asked, " ".join([*items, *rest]), "q1 answer").credit

    assert (credit(first, second), credit(second, first)) == (1, 0)
    assert credit(first + second) is credit(second + first) is credit(first, "7") is None


def test_the_key_has_an_example_and_says_where_any_order_is_right():
    exam(items=["kruskal", "tree_rank"])
    key = Path("exam/key.html").read_text(encoding="utf-8")
    assert f"<code>[{right(1, 'q2')}]</code>" in key
    assert key.count("(any order within a box)") == len(papers())


def test_many_cases_with_few_answers_are_warned_of():
    Path("mine.py").write_text(
        "from snakekit import Exercise\n"
        "def parity(numbers):\n"
        '    """Return 1 if the sum is odd, or else 2."""\n'
        "    return 2 - sum(numbers) % 2\n"
        "PARITY = Exercise(parity, generate=lambda rng: (rng.sample(range(50), 4),))\n",
        encoding="utf-8",
    )
    said = exam("--copies", 20, roster=None, items=["mine.py", "rotate_left"])
    assert "answers to q1_parity number only 2" in said and said.count("can copy") == 1


def test_a_name_that_lost_its_letters_is_not_taken_for_another():
    assert is_spelling_of("Łukasz", "Lukasz") and is_spelling_of("李伟", "??")
    assert is_spelling_of("007", "7") and not is_spelling_of("李伟", "王芳")


def test_a_sheet_as_a_spreadsheet_saves_it():
    exam()
    type_right(1)
    type_right(2, q1_answer="-")
    header, *rows = [row[::-1] for row in rows_of(SHEET)]
    with SHEET.open("w", encoding="ascii", errors="replace", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["Midterm"], header, *rows[::-1]])
    exam("--copies", 1)
    assert rows_of(SHEET, ";")[-1][-1] == "4"
    grade()
    assert totals() == {ZOE: "3", JANE: "2", SAM: ""}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (JANE, SAM, "was printed for Jane Doe"),
        ("Lab 1,,,", "Lab 1,,,3,5,8", "Put quotes round"),
        ("Lab 1,,,", "Lab 1,,perhaps,", "write yes or nothing"),
        (",,r", ",,r0", "another exam's"),
        ("q1 answer", "q1", "would not be read"),
        ("q1 answer", "q2 answer", "two columns"),
        (f"1,{ZOE},Lab 1,", f"9,{ZOE},Lab 1,Al", "no paper '9'"),
    ],
)
def test_a_sheet_that_is_out_of_step_is_refused(old, new, words):
    exam()
    change(SHEET, old, new)
    assert words in grade(fails=True)
    assert not Path("marks").exists()


def test_assistants_each_type_in_a_copy():
    exam()
    other = shutil.copy(SHEET, "exam/answers-ana.csv")
    type_in(1, q1_points="1")
    type_in(1, other, q1_points="1.0", q2_points="2")
    type_in(2, q1_points="1", q2_points="2")
    type_in(2, other, q1_points="0")
    assert 'typed as both "0" and "1"' in grade()
    assert totals() == {ZOE: "3", JANE: "", SAM: ""}
    assert "Put class.csv there" in grade("class.csv", fails=True)


def test_papers_with_no_name():
    exam("--copies", 2)
    type_right(4)
    assert "says whose they are (1): paper 4" in grade()
    type_in(4, sat_by="JDOE")
    grade()
    assert totals() == {ZOE: "", JANE: "3", SAM: ""}
    type_in(4, sat_by="Doe Jane")
    grade()
    confirm("Doe Jane", "yes")
    grade()
    assert totals() == {ZOE: "", JANE: "3", SAM: ""}
    type_in(4, sat_by="sam roe")
    grade()
    assert totals() == {ZOE: "", JANE: "", SAM: "3"}
    type_right(3)
    assert "Papers 3 and 4 are both" in grade()
    assert totals()[SAM] == ""


def test_copies_with_no_roster_at_all():
    exam("--copies", 3, roster=None)
    assert "has both answers and a name" in grade(fails=True)
    type_right(2, sat_by="Al Po")
    grade()
    type_in(2, sat_by="Al Poe")
    grade()
    assert totals() == {"Al Poe": "3"}


def test_a_lost_sheet_loses_no_mark_and_a_mended_cell_lapses_its_correction():
    exam()
    type_right(1, q1_answer="-")
    type_right(2)
    grade()
    add_lines(f"{ZOE},{PUSH},0.5,")
    grade()
    SHEET.unlink()
    exam(items=())
    assert "keeps its earlier marks" in grade()
    assert totals() == {ZOE: "2.5", JANE: "3", SAM: ""}
    type_right(1)
    type_in(2, absent="x")
    assert "has lapsed" in grade()
    assert totals() == {ZOE: "3", JANE: "", SAM: ""}


def test_points_can_be_changed_and_a_question_left_out():
    exam()
    type_in(1, q1_points="1", q2_points="1")
    change("exam/exam.toml", f"{POP} = 2.0", f"{POP} = 10")
    grade()
    assert totals()[ZOE] == "6"
    change("exam/exam.toml", f"{PUSH} = 1.0", "")
    grade()
    assert totals()[ZOE] == "5"


def test_names_and_answers_stay_text():
    exam(roster="name\n=1+1 <script>x</script>\n")
    type_right(1, q1_answer="<script>y</script>", q1_points="0")
    grade()
    assert rows_of(SHEET)[1][1].startswith("'=") and list(totals().values()) == ["2"]
    for page in [*Path("exam").glob("*.html"), *Path("marks").rglob("*.html")]:
        assert not re.search("<script>[xy]", page.read_text(encoding="utf-8"))


def test_the_items_share_the_questions():
    Path("why.md").write_text("Why?", encoding="utf-8")
    exam("--questions", 8, items=["16", "18=2", "19", "why.md"])
    slots = load_printed(Path("exam")).slots
    assert len(slots) == 8 and slots[-1].topic == "why"
    assert sum(slot.points == 2 for slot in slots) >= 2
    assert all(len({a.case for a in each.asked.values()}) == 7 for each in papers())


def test_every_paper_has_other_numbers_and_the_same_work():
    exam("--copies", 12, "--questions", 8, roster=None, items=["16", "18", "19"])
    for label in papers()[0].asked:
        asked = [paper.asked[label] for paper in papers()]
        works = [each.task.work for each in asked]
        assert max(works) - min(works) <= 2
        assert len({each.case for each in asked}) >= 11


def test_an_instructors_own_drill_and_an_error_in_it():
    source = (EXAMPLES / "homework/19_heap.py").read_text(encoding="utf-8")
    source += "from snakekit import Drill\nMINE = Drill(JOINING_COST, rule='Join them all.')\n"
    Path("mine.py").write_text(source, encoding="utf-8")
    exam(items=["mine.py:joining_cost"])
    assert "Join them all." in papers()[0].asked["q1"].html
    change("mine.py", "rule=", "generate=lambda rng: 1 / 0, rule=")
    assert "ZeroDivisionError" in exam("--copies", 1, items=(), fails=True)
    assert len(papers()) == 3


def test_a_stored_exam_is_still_marked():
    shutil.copytree(Path(__file__).parents[1] / "stored/exam_1", "exam")
    grade()
    assert totals() == {ZOE: "5", JANE: "1.5", SAM: ""}


def test_refusals_change_nothing():
    assert "--roster FILE or --copies N" in exam(roster=None, fails=True)
    assert "5000 papers at most" in exam("--copies", 10**9, fails=True)
    assert "must be 2 or more" in exam("--questions", 1, fails=True)
    assert "nothing to work out on paper" in exam(items=["draw"], fails=True)
    assert not Path("exam").exists()
    exam()
    type_right(1)
    grade()
    assert "may have been printed" in exam(items=["heap_pop"], fails=True)
    assert "is in the way" in exam(out="marks", fails=True)
    Path("exam").rename("first")
    exam()
    assert "marks of other papers" in grade(fails=True)
    save_rows(SHEET, rows_of("first/answers.csv"))
    assert "another exam's" in snakekit("grade", "exam", "--out", "new", fails=True)
    Path("exam/printed.json.gz").write_bytes(gzip.compress(b'{"format": 2}'))
    assert "has format 2" in grade(fails=True)
    assert totals()[ZOE] == "3"
