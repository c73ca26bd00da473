import csv
import io
from pathlib import Path

import pytest

from snakekit.classroom.collecting.rosters import read_roster
from snakekit.classroom.collecting.submissions import Submission
from snakekit.classroom.errors import Refused
from tests.classroom.samples import CANVAS, MOODLE, rows_of

GERMAN_MOODLE = """\
ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)
Teilnehmer/in7731,Jane Doe,Zur Bewertung abgegeben,,"20,00",-
"""


def roster_of(content, column=None, title="hw"):
    Path("roster.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_roster(Path("roster.csv"), column, title, total=4)


def with_delimiter(text, delimiter):
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows(csv.reader(io.StringIO(text)))
    return written.getvalue()


def test_canvas_gets_its_own_column_scaled_and_nothing_else_changed():
    roster = roster_of(CANVAS)
    everyone = roster.match(
        [
            Submission("doejane", "canvas", "4821"),
            Submission("zmuller"),
            Submission("Al Poe"),
            Submission("stranger", "canvas", "1"),
        ]
    )
    assert [each.student for each in everyone if each.missing] == ["Roe, Sam (4823)"]
    shares = {"doejane (4821)": 0.75, "zmuller": 1, "Al Poe": 1, "stranger (1)": 1}
    roster.write(Path("import.csv"), shares)
    rows = rows_of("import.csv")
    assert rows[0] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "HW (551)"]
    assert [row[-1] for row in rows[1:]] == [
        "Manual Posting",
        "10.00",
        "7.50",
        "10.00",
        "2.00",
        "EX",
    ]


@pytest.mark.parametrize(
    "saved",
    [
        CANVAS.encode("utf-8-sig"),
        CANVAS.encode("cp1252"),
        CANVAS.replace("4821", "4821.0").replace("10.00", "1E+01").encode(),
        with_delimiter(CANVAS, "\t").encode("utf-16"),
        with_delimiter(CANVAS.replace(".", "§"), ";").replace("§", ",").encode(),
        ("Marks for term 1\n\n" + CANVAS + ",,,,,,,\n").replace("\n", "\r\n").encode(),
    ],
)
def test_a_roster_reads_the_same_however_excel_saved_it(saved):
    roster = roster_of(saved)
    assert roster.maximum == 10
    assert [(each.id, each.name) for each in roster.people][:2] == [
        ("4821", "Doe, Jane"),
        ("4822", "Müller, Zoë"),
    ]


def test_an_unclear_column_is_asked_for():
    with pytest.raises(Refused, match=r"--column.*Quiz \(550\).*HW \(551\)"):
        roster_of(CANVAS, title="Week 3")
    assert roster_of(CANVAS, column="quiz", title="Week 3").maximum == 5


def test_moodle_marks_stop_at_its_maximum_and_lateness_is_read():
    roster = roster_of(MOODLE)
    everyone = roster.match([Submission("J", "moodle", "7731"), Submission("Z", "moodle", "7732")])
    assert [each.late for each in everyone] == [False, True, False]
    roster.write(Path("import.csv"), {"J (7731)": 1.25, "Z (7732)": 1 / 3})
    assert [row[4] for row in rows_of("import.csv")] == ["Grade", "100.00", "33.33", ""]


def test_a_worksheet_in_another_language():
    roster = roster_of(GERMAN_MOODLE)
    roster.match([Submission("Jane Doe", "moodle", "7731")])
    roster.write(Path("import.csv"), {"Jane Doe (7731)": 0.5})
    assert rows_of("import.csv")[1][3] == "10,00"


def test_a_name_that_two_people_share_matches_neither():
    roster = roster_of(CANVAS.replace("Roe, Sam", "Doe, Jane"))
    roster.match([Submission("jane_doe")])
    assert "jane_doe" not in roster.matches


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,mark\nJane,1\n", "does not look like Canvas"),
        ("name,email,mark\nJane,j@example.org,1\n", "does not look like Canvas"),
        (MOODLE.replace("late,,100.00", "late,,n/a"), "line 3: Maximum Grade is 'n/a'"),
        (CANVAS.replace("10.00", ""), "no Points Possible"),
        (CANVAS.replace("4822", "4821"), "4821 is there twice"),
        (CANVAS.replace('"Doe, Jane"', "Doe, Jane"), "line 4: there are more values"),
    ],
)
def test_a_bad_roster_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        roster_of(content).match([])
