from pathlib import Path

import pytest

from tests.classroom.samples import TURN, WRAP, edit, folder_of, notebook, rows_of, snakekit

BOTH, HALF = notebook(TURN, WRAP), notebook(TURN)


def graded(name, files, roster=None):
    snakekit("assign", "turn", "wrap", "--out", name)
    options = ["--out", f"{name}-marks", "--weak-sandbox", "--jobs", "1"]
    if roster:
        Path("roster.csv").write_text(roster, encoding="utf-8")
        options += ["--roster", "roster.csv"]
    snakekit("grade", name, folder_of(files, f"{name}-in"), *options)


def term(*arguments):
    snakekit("term", *arguments)
    header, *rows = rows_of("term/term.csv")
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}


def test_weights_the_lowest_dropped_and_who_is_behind():
    graded("a", {"al.ipynb": BOTH, "bo.ipynb": BOTH, "cy.ipynb": "damaged"})
    graded("b", {"Al.ipynb": HALF, "bo.ipynb": HALF, "cy.ipynb": BOTH})
    graded("c", {"al.ipynb": BOTH, "cy.ipynb": BOTH})
    rows = term("a-marks", "b-marks", "c-marks=2")
    assert {name: row["total"] for name, row in rows.items()} == {
        "al": "87.5",
        "bo": "37.5",
        "cy": "",
    }
    assert "a-marks" in rows["cy"]["note"]
    behind = Path("term/term.html").read_text(encoding="utf-8").partition("Falling behind")[2]
    assert ">bo<" in behind and ">al<" not in behind
    edit("cy", "total", "1", path="a-marks/gradebook.csv")
    rows = term("a-marks", "b-marks", "c-marks=2", "--drop", "1")
    assert [(row["total"], row["dropped"]) for row in rows.values()] == [
        ("100", "b-marks"),
        ("75", "c-marks"),
        ("100", "a-marks"),
    ]


def test_moodles_numbers_change_and_a_group_is_its_members():
    header = "Identifier,Full name,Email address,Group,Grade\n"
    first = "Participant 1,Al Poe,a@x.org,,\nParticipant 2,Al Poe,b@x.org,,"
    second = "Participant 2,Al Poe,a@x.org,Reds,\nParticipant 3,Al Poe,b@x.org,Reds,"
    graded("a", {"Al Poe_1_assignsubmission_file/a.ipynb": BOTH}, header + first)
    graded("b", {"Reds_1_assignsubmission_file/a.ipynb": HALF}, header + second)
    totals = {name: row["total"] for name, row in term("a-marks", "b-marks").items()}
    assert totals == {"Al Poe (a@x.org)": "75", "Al Poe (b@x.org)": "25"}


def test_an_excused_assignment_is_left_out():
    graded("a", {"al_1_900_a.ipynb": BOTH}, "Student,ID,a (1)\nPoints Possible,,2\nAl,1,\nBo,2,EX")
    graded("b", {"al_1_901_a.ipynb": HALF, "bo_2_902_a.ipynb": HALF})
    assert [row["total"] for row in term("a-marks", "b-marks").values()] == ["75", "50"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "has no record.sqlite"),
        (["a=heavy"], "the weight must be a number"),
        (["a", "a=2"], "only once"),
        (["a", "--drop", "1"], "would leave none"),
    ],
)
def test_what_cannot_be_added_up_is_refused(arguments, cause):
    assert cause in snakekit("term", *arguments, fails=True)
