import csv
import io
from pathlib import Path

import pytest

from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.collecting.rosters import read_roster
from snakekit.classroom.errors import Refused
from tests.classroom.samples import CANVAS, MOODLE, rows_of

GERMAN_MOODLE = """\
ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)
Teilnehmer/in7731,Jane Doe,Zur Bewertung abgegeben,,"20,00",-
"""


def roster_of(content, column=None, title="hw"):
    content = content.encode() if isinstance(content, str) else content
    return read_roster(Path("roster.csv"), content, column, title, total=4)


def imported(roster, shares):
    Path("import.csv").write_bytes(roster.import_file(shares))
    return rows_of("import.csv")


def ids_of(roster, *identity):
    return [person.id for person in roster.people_of(Identity(*identity))]


def with_delimiter(text, delimiter):
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows(csv.reader(io.StringIO(text)))
    return written.getvalue()


def test_canvas_gets_its_own_column_scaled_and_nothing_else_changed():
    rows = imported(roster_of(CANVAS), {"4821": 0.75, "4822": 1, "4824": 1})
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


def test_an_only_column_with_another_title_is_asked_about():
    midterm = "Student,ID,Midterm exam (7)\nPoints Possible,,100\nAl,1,"
    with pytest.raises(Refused, match=r"no columns called 'hw1'.*--column.*Midterm exam"):
        roster_of(midterm, title="hw1")
    assert roster_of(midterm.replace("Midterm exam", "HW 1"), title="hw1").maximum == 100


def test_unassigned_work_is_excused_unless_canvas_hides_every_mark():
    some = roster_of(CANVAS.replace("EX", "N/A"))
    assert imported(some, {"4824": 1})[-1][-1] == "N/A"
    hidden = roster_of("Student,ID,hw (7)\nPoints Possible,,10\nAl,1,N/A\nBo,2,N/A")
    assert imported(hidden, {"2": 1})[-1][-1] == "10.00"


def test_moodle_marks_stop_at_its_maximum_and_lateness_is_read():
    roster = roster_of(MOODLE)
    assert [each.late for each in roster.people] == [False, True, None]
    rows = imported(roster, {"7731": 1.25, "7732": 1 / 3})
    assert [row[2] for row in rows] == ["Grade", "100.00", "33.33", ""]


def test_a_worksheet_in_another_language():
    roster = roster_of(GERMAN_MOODLE)
    assert ids_of(roster, "Jane Doe", "moodle", "7731") == ["7731"]
    assert imported(roster, {"7731": 0.5})[1] == ["Teilnehmer/in7731", "Jane Doe", "10,00", "-"]


@pytest.mark.parametrize("name", ["jdoe", "S1", "4821", "Doe, Jane", "DOE,  jane"])
def test_a_plain_name_finds_its_person(name):
    assert ids_of(roster_of(CANVAS), name) == ["4821"]


@pytest.mark.parametrize("name", ["Jane Doe", "doe_jane", "doejane", "jane"])
def test_a_name_that_is_only_like_a_persons_is_not_theirs(name):
    assert ids_of(roster_of(CANVAS), name) == []


def test_a_name_that_two_people_share_matches_neither():
    assert ids_of(roster_of(CANVAS.replace("Roe, Sam", "Doe, Jane")), "Doe, Jane") == []


@pytest.mark.parametrize(
    "header",
    [
        "Identifier,Full name,Status,Group,Grade,Maximum Grade",
        "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung",
    ],
)
def test_a_groups_number_is_never_read_as_a_persons(header):
    people = ["1,Al,-,Team: A", "2,Bo,-,Team B", "3,Cy,-,Team: A", "4,Di,-,Default group"]
    roster = roster_of("\n".join([header, *(f"Participant {each},,10.00" for each in people)]))
    assert ids_of(roster, "Team A", "moodle", "2") == ["1", "3"]
    assert ids_of(roster, "Default group", "moodle") == ["4"]
    assert ids_of(roster, "Renamed", "moodle", "2") == []


@pytest.mark.parametrize("header", ["Identifier,Full name,Grade,Scale", "ID,Name,Bewertung,Skala"])
def test_a_scale_gets_its_own_words(header):
    lines = [f'Participant {n},Al,,"Poor\nFair, just\nGood"' for n in (1, 2, 3)]
    roster = roster_of("\n".join([header, *lines]))
    rows = imported(roster, {"1": 0.2, "2": 0.5, "3": 0.75})
    assert [row[2] for row in rows[1:]] == ["Poor", "Fair, just", "Good"]
    assert "Good from 75%" in roster.advice()[0]


@pytest.mark.parametrize(
    "header",
    [
        "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments",
        "ID,Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung),Feedback als Kommentar",
    ],
)
def test_moodle_gets_no_comment_and_no_old_mark_but_does_get_a_zero(header):
    changed = "Montag, 11. Januar 2027, 09:30"
    lines = [f'Participant {n},Al,-,7.00,10.00,"{changed}",See me.' for n in (1, 2, 3)]
    rows = imported(roster_of("\n".join([header, *lines])), {"1": 0.5, "2": 0})
    assert [row[2:] for row in rows[1:]] == [["5.00", changed], ["0.00001", changed], ["", changed]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,mark\nJane,1\n", "does not look like Canvas"),
        ("name,email,mark\nJane,j@example.org,1\n", "does not look like Canvas"),
        (MOODLE.replace("late,,100.00", "late,,n/a"), "line 3: Maximum Grade is 'n/a'"),
        (CANVAS.replace("10.00", ""), "no Points Possible"),
        (CANVAS.replace("4822", "1.23457E+16"), "line 5: a spreadsheet has rounded an id"),
        (CANVAS.replace("Müller, Zoë", "Петров").encode("cp1251"), "which alphabet"),
        (CANVAS.replace("4822", "4821"), "4821 is there twice"),
        (CANVAS.replace('"Doe, Jane"', "Doe, Jane"), "line 4: there are more values"),
    ],
)
def test_a_bad_roster_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        roster_of(content)
