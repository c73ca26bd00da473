"""Sections, answers that are marked once, and the groups of a course.toml."""

import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from snakekit.classroom.collecting.rosters import read_roster
from snakekit.classroom.errors import Refused
from snakekit.classroom.views.hand_marking import HandMarking, Typed
from tests.classroom.samples import (
    CANVAS,
    TURN,
    WRAP,
    edit,
    filled,
    folder_of,
    gradebook,
    notebook,
    rows_of,
    snakekit,
    totals,
    written_class,
)

SAME, PICTURE = "Only the ends change.", "![image.png](attachment:image.png)"
ANSWERS = {"al": SAME, "bo": f"{SAME}  \n", "cy": SAME, "di": SAME, "ed": PICTURE, "flo": PICTURE}
ROSTER = """\
Name,Login,Section
Al Poe,al,2
Bo Roe,bo,2
Cy Doe,cy,2
Di Loe,di,10
Ed Moe,ed,10
Flo Noe,flo,10
Gus Voe,gus,10
"""


@pytest.fixture(scope="module")
def once_graded(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("sections")):
        written_class(ANSWERS | {"stray": "Mine."})
        Path("roster.csv").write_text(ROSTER)
        snakekit("grade", "hw", "submissions", "--roster", "roster.csv", "--jobs", "1")
        snakekit("assign", "turn", "wrap", "--out", "task")
        both, half = notebook(TURN, WRAP), notebook(TURN)
        for name, work in {
            "hw1": {"al": both, "bo": half, "cy": both, "di": both},
            "hw2": {"al": both, "bo": both, "cy": half},
            "a": {"al": both, "bo": half},
            "b": {"cy": both},
            "resit": {"bo": both, "cy": half},
        }.items():
            files = folder_of({f"{who}.ipynb": text for who, text in work.items()}, f"{name}-in")
            snakekit("grade", "task", files, "--out", name, "--roster", "roster.csv", "--jobs", "1")
    return folder


@pytest.fixture(autouse=True)
def graded(once_graded, own_folder):
    shutil.copytree(once_graded, ".", dirs_exist_ok=True)


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        (CANVAS, ["A", "A", "B", "B"]),
        ("Identifier,Full name,Group,Grade\nParticipant 1,Al,Reds,", ["Reds"]),
        ("Identifier,Full name,Group,Grade,Section\nParticipant 1,Al,Reds,,L1", ["L1"]),
        ("Student,ID,Section\nAl,1,Lab A\nBo,2,lab  a\nCy,3,", ["Lab A", "Lab A", ""]),
        ("Our class\nusername;First name;Last name;Group\nstudent1;Al;Poe;X", ["X"]),
    ],
)
def test_each_kind_of_roster_tells_the_sections(text, sections):
    roster = read_roster(Path("roster.csv"), text.encode(), None, "HW", 1)
    assert [person.section for person in roster.people] == sections


def test_the_gradebook_and_the_reports_have_them():
    assert {name: row["section"] for name, row in gradebook().items()} == (
        dict.fromkeys(["al", "bo", "cy"], "2")
        | dict.fromkeys(["di", "ed", "flo", "Gus Voe (gus)"], "10")
        | {"stray": ""}
    )
    report = Path("marks/report.html").read_text()
    assert report.index("sections/2.html") < report.index("sections/10.html")
    own = Path("marks/sections/2.html").read_text()
    assert "../feedback/al.html" in own and "di.html" not in own and "section=&#34;2&#34;" in own
    assert "stray" in Path("marks/sections/no section.html").read_text()
    assert not list(Path("marks").glob("*-import.csv"))


def test_a_plain_roster_goes_with_any_systems_files():
    Path("roster.csv").write_text("id,name,section\nal,Al Poe,1\n7,Bo Roe,2\n9,Cy Doe,3")
    names = ["HW_al_attempt_2027-01-03-14-05-09_a", "roebo_7_900_a", "Cy Doe_5_assignsubmission_a"]
    files = folder_of({f"{name}.py": TURN for name in names}, "mixed")
    snakekit("grade", "task", files, "--out", "own", "--roster", "roster.csv", "--jobs", "1")
    assert [(row["section"], row["total"]) for row in gradebook("own").values()] == [
        ("1", "1"),
        ("3", "1"),
        ("2", "1"),
    ]


def test_a_section_changes_with_the_roster_and_not_in_the_gradebook():
    rows = edit("al", "section", "10")
    assert "sections come from the roster" in snakekit("grade", "hw", fails=True)
    edit("al", "why", "2", edit("al", "section", "02-Jan", rows))  # as Excel may turn 1-2
    Path("roster.csv").write_text(ROSTER.replace(",2", ",../new"))
    snakekit("grade", "hw", "--roster", "roster.csv")
    assert (totals()["al"], gradebook()["al"]["section"]) == ("3", "../new")
    pages = {page.stem for page in Path("marks/sections").iterdir()}
    assert pages == {"_._new", "10", "no section"}


def at(student, *sections, who="TA"):
    marking = HandMarking(Path("marks"), "why", who, sections)
    marking.place = marking.order.index(f":{student}")
    return marking


def given():
    snakekit("grade", "hw")
    return {name: row["why"] for name, row in gradebook().items() if row["why"]}


def test_an_assistant_marks_their_own_and_identical_answers_once():
    marking = at("al", "2")
    assert sorted(marking.order) == [":al", ":bo", ":cy"]
    assert "the 2 other students with this very answer" in marking.html()
    marking.save(Typed("2", "Why?"))
    assert "Every answer has a mark." in marking.html()
    assert given() == {"al": "2", "bo": "2", "cy": "2"}
    lines = [row[:4] + row[5:6] for row in rows_of("marks/corrections.csv")[1:]]
    assert lines == [[name, "why", "2", "Why?", "TA"] for name in ("al", "bo", "cy")]
    assert "TA gave an identical answer 2." in at("di", "10").html()
    at("bo").save(Typed("3", "On appeal."))
    assert given() == {"al": "2", "bo": "3", "cy": "2"}
    at("al").save(Typed("1", ""), together=True)
    assert given() == {"al": "1", "bo": "3", "cy": "1"}


def test_a_mark_goes_to_no_answer_that_has_changed_or_been_marked_meanwhile():
    marking = at("al")
    at("bo", who="Ana").save(Typed("1", ""), together=False)
    new = filled("hw/hw.ipynb", {"turn": TURN, "written:why": "Something else."})
    snakekit("grade", "hw", folder_of({"cy.ipynb": new}, "late"), "--jobs", "1")
    assert marking.save(Typed("2", "")).endswith("just been marked or replaced: 2.")
    assert given() == {"al": "2", "bo": "1", "di": "2"}


def test_two_pictures_of_one_name_are_not_identical():
    at("ed").save(Typed("3", ""))
    assert given() == {"ed": "3"}


def test_an_unknown_section_is_refused():
    with pytest.raises(Refused, match="no section '3'. There are: '2', '10', ''"):
        at("al", "3")


COURSE = """
[[groups]]
name = "Homework"
weight = "40%"
drop = 1
marks = ["hw1", "hw2", "hw3"]

[[groups]]
name = "Exam"
weight = "60%"
best = true
marks = ["a", "b", "resit"]
"""


def term(*arguments, course=COURSE, column="total"):
    Path("course.toml").write_text(course)
    snakekit("term", *arguments)
    header, *rows = rows_of("term/term.csv")
    return {row[0].split()[0]: row[header.index(column)] for row in rows[:4]}


def test_the_best_version_counts_and_the_lowest_homework_goes():
    assert term() == {"Al": "100", "Bo": "100", "Cy": "100", "Di": "40"}
    assert term(column="missing") == {"Al": "", "Bo": "", "Cy": "", "Di": "hw2; Exam"}
    assert term(column="section") == {"Al": "2", "Bo": "2", "Cy": "2", "Di": "10"}
    behind = Path("term/term.html").read_text().partition("Falling behind")[2]
    assert "Di Loe" in behind and "Al Poe" not in behind and "Bo Roe" not in behind


def test_in_mid_term_what_is_to_come_is_left_out():
    shutil.rmtree("resit")
    assert term() == {"Al": "100", "Bo": "70", "Cy": "100", "Di": "40"}
    for name in "a", "b", "hw2":
        shutil.rmtree(name)
    assert term() == {"Al": "100", "Bo": "50", "Cy": "100", "Di": "100"}
    assert "no such folder yet: hw2, hw3, a, b, resit." in snakekit("term")
    shutil.rmtree("hw1")
    assert "None of the term's marks folders exists yet" in snakekit("term", fails=True)


def test_a_version_that_waits_for_a_mark_leaves_no_total():
    assert term(course=COURSE.replace("resit", "marks"))["Al"] == ""


def test_the_options_state_the_same_group_as_the_file():
    group = '[[groups]]\nname = "All"\nmarks = ["hw1", "hw2", "a=3"]\ndrop = 1\ndrop_from = '
    by_file = term(course=group + '["hw1", "a"]')
    options = "--drop", "1", "--drop-from", "hw1", "--drop-from", "a"
    assert term("hw1", "hw2", "a=3", *options) == by_file
    assert by_file == {"Al": "100", "Bo": "75", "Cy": "75", "Di": "50"}
