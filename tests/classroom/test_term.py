from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakekit.classroom.term.totals import Policy, best_to_drop, weighted_mean
from tests.classroom.samples import (
    TURN,
    WRAP,
    confirm,
    edit,
    folder_of,
    notebook,
    open_queries,
    rows_of,
    snakekit,
)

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
        ("33.33", "b-marks"),
        ("100", "a-marks"),
    ]


def test_the_exam_is_dropped_only_if_the_instructor_says_so():
    graded("a", {"al.ipynb": BOTH, "bo.ipynb": BOTH})
    graded("b", {"al.ipynb": BOTH, "bo.ipynb": HALF})
    graded("exam", {"bo.ipynb": HALF})
    arguments = "a-marks", "b-marks", "exam-marks=3", "--drop", "1"
    assert [row["total"] for row in term(*arguments).values()] == ["25", "62.5"]
    rows = term(*arguments, "--drop-from", "b-marks", "--drop-from", "exam-marks")
    assert [row["total"] for row in rows.values()] == ["100", "75"]


SHARES = st.integers(0, 12).map(lambda tenths: tenths / 10)


@given(st.lists(st.tuples(SHARES, st.integers(1, 5)), min_size=2, max_size=6), st.data())
def test_the_best_marks_are_kept_so_a_better_one_never_lowers_a_total(marks, data):
    titles = list("abcdef"[: len(marks)])
    shares, weights = (
        dict(zip(titles, column, strict=True)) for column in zip(*marks, strict=True)
    )
    droppable = titles[: data.draw(st.integers(1, len(titles)))]
    policy = Policy(weights, data.draw(st.integers(0, len(droppable) - 1)), droppable, 0)

    def total(shares):
        return weighted_mean(shares, weights, best_to_drop(shares, policy))

    every_choice = map(list, combinations(droppable, policy.drop))
    best = max(weighted_mean(shares, weights, dropped) for dropped in every_choice)
    assert total(shares) == pytest.approx(best)
    better = data.draw(st.sampled_from(titles))
    assert total(shares | {better: shares[better] + data.draw(SHARES)}) >= total(shares) - 1e-9


def test_names_that_are_only_alike_are_never_one_row():
    pairs = ["Li Wei", "Wei Li", "Li Nan", "Lin An", "Lin Yang", "Yang Lin"]
    graded("a", {f"{name}.ipynb": BOTH for name in pairs if name not in ("Wei Li", "Lin An")})
    graded("b", {f"{name}.ipynb": HALF for name in pairs if name not in ("Li Wei", "Li Nan")})
    totals = {name: row["total"] for name, row in term("a-marks", "b-marks").items()}
    assert totals == dict.fromkeys(pairs[:4], "") | {"Lin Yang": "75", "Yang Lin": "75"}
    assert open_queries("term") == [("Lin An", "Is this Li Nan?"), ("Wei Li", "Is this Li Wei?")]
    confirm("Lin An", "no", out="term")
    confirm("Wei Li", "Yes", out="term")
    term("a-marks")  # an answer outlasts a run that does not need it
    totals = {name: row["total"] for name, row in term("a-marks", "b-marks").items()}
    assert (totals["Li Wei"], totals["Li Nan"], totals["Lin An"]) == ("75", "50", "25")
    assert len(totals) == 5 and open_queries("term") == []


def test_a_name_that_two_people_have_is_asked_about():
    roster = "Student,ID,a (1)\nPoints Possible,,2\n王伟,1,\n王伟,2,"
    graded("a", {"王伟_1_900_a.ipynb": BOTH, "王伟_2_901_a.ipynb": HALF}, roster)
    graded("b", {"王伟.ipynb": BOTH})
    assert {row["total"] for row in term("a-marks", "b-marks").values()} == {""}
    confirm("王伟 in b-marks", "yes", "(2)", out="term")
    totals = {name: row["total"] for name, row in term("a-marks", "b-marks").items()}
    assert totals == {"王伟 (1)": "50", "王伟 (2)": "75"}


def test_what_was_confirmed_in_a_marks_folder_holds_for_the_term():
    graded("a", {"jane_doe.ipynb": BOTH}, 'Student,ID,a (1)\nPoints Possible,,2\n"Doe, Jane",1,')
    graded("b", {"jane_doe.ipynb": HALF})
    confirm("jane_doe", "yes", out="a-marks")
    totals = {name: row["total"] for name, row in term("b-marks", "a-marks").items()}
    assert totals == {"Doe, Jane (1)": "75"}


def test_moodles_numbers_change_and_a_group_is_its_members():
    header = "Identifier,Full name,Email address,Group,Grade\n"
    first = "Participant 1,Al Poe,a@x.org,,\nParticipant 2,Al Poe,b@x.org,,"
    second = "Participant 2,Al Poe,a@x.org,Reds,\nParticipant 3,Al Poe,b@x.org,Reds,"
    graded("a", {"Al Poe_1_assignsubmission_file/a.ipynb": BOTH}, header + first)
    graded("b", {"Reds_1_assignsubmission_file/a.ipynb": HALF}, header + second)
    totals = {name: row["total"] for name, row in term("a-marks", "b-marks").items()}
    assert totals == {"Al Poe (a@x.org)": "75", "Al Poe (b@x.org)": "25"}


@pytest.mark.parametrize("sign", ["EX", "N/A"])
def test_an_excused_assignment_is_left_out(sign):
    roster = f"Student,ID,a (1)\nPoints Possible,,2\nAl,1,\nBo,2,{sign}"
    graded("a", {"al_1_900_a.ipynb": BOTH}, roster)
    graded("b", {"al_1_901_a.ipynb": HALF, "bo_2_902_a.ipynb": HALF})
    assert [row["total"] for row in term("a-marks", "b-marks").values()] == ["75", "50"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "has no record.sqlite"),
        (["a=heavy"], "the weight must be a number"),
        (["a", "a=2"], "only once"),
        (["a", "--drop", "1"], "would leave none"),
        (["a", "exam=3", "--drop", "1"], "can be dropped: a. "),
        (["a", "b", "--drop-from", "c"], "not one of the term's folders"),
    ],
)
def test_what_cannot_be_added_up_is_refused(arguments, cause):
    assert cause in snakekit("term", *arguments, fails=True)
