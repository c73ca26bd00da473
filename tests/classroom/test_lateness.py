import os
import struct
import sys
import time
import zipfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from snakekit.classroom.record.entries import Delivery, LateRule, Part, Scheme
from snakekit.classroom.record.lateness import Deadline
from tests.classroom.samples import (
    TURN,
    add_lines,
    change,
    feedback,
    folder_of,
    gradebook,
    notebook,
    save_rows,
    snakekit,
    totals,
)

DUE, SOON, LATER = (datetime(2027, 1, *when) for when in [(10, 12), (10, 12, 5), (12, 13)])
DAILY = LateRule(percent_a_day=10)
PLAIN_FILE = {"by_system": False, "file_date": LATER}


@pytest.mark.parametrize(
    ("rule", "facts", "extension", "stated", "expected"),
    [
        (None, {"time": LATER}, None, None, (True, 0, False)),
        (DAILY, {"time": DUE}, None, None, (False, 0, False)),
        (DAILY, {"time": SOON}, None, None, (True, 1, False)),
        (LateRule(0, 10, grace_minutes=5), {"time": SOON}, None, None, (False, 0, False)),
        (LateRule(5, 10), {"time": LATER}, None, None, (True, 3.5, False)),
        (LateRule(0, 50), {"time": LATER}, None, None, (True, 10, False)),
        (DAILY, {"time": LATER}, 2, None, (True, 1, False)),
        (DAILY, {"time": LATER}, None, 0, (False, 0, False)),
        (DAILY, {"late": True}, None, None, (True, 1, True)),
        (DAILY, {"late": True}, 2, None, (True, 0, True)),
        (DAILY, {"late": True}, 2, 4, (True, 2, False)),
        (LateRule(20), {"late": True}, None, None, (True, 2, False)),
        (DAILY, {"file_date": LATER, "late": False}, None, None, (False, 0, False)),
        (DAILY, {}, None, None, (False, 0, True)),
        (None, {}, None, None, (False, 0, False)),
        (DAILY, {"time": LATER, "late": False}, None, None, (False, 0, True)),
        (DAILY, {"time": DUE - timedelta(hours=1), "late": True}, None, None, (False, 0, True)),
        (DAILY, PLAIN_FILE, None, None, (False, 0, True)),
        (LateRule(0, 10, trust_file_dates=True), PLAIN_FILE, None, None, (True, 3, False)),
    ],
)
def test_what_lateness_costs(rule, facts, extension, stated, expected):
    scheme = Scheme("hw", "hw", {"turn": Part(10, "")}, DUE, rule)
    delivery = Delivery("", "", [], **{"file_date": DUE, "by_system": True} | facts)
    found = Deadline(scheme, [], extension).lateness(delivery, stated)
    assert (found.is_late, found.penalty, bool(found.doubt)) == expected


def assign_with_rule(due="2027-01-10T17:00:00+08:00", more=""):
    snakekit("assign", "turn=10", "--out", "hw")
    change("hw/assignment.toml", "hints = true", f"hints = true\ndue = {due}")
    with Path("hw/assignment.toml").open("a", encoding="utf-8") as file:
        file.write(f"\n[late]\npercent_a_day = 10\n{more}\n")


@pytest.fixture
def set_zone(monkeypatch):
    def set_zone(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield set_zone
    monkeypatch.undo()
    time.tzset()


@pytest.mark.skipif(sys.platform == "win32", reason="a process cannot change its zone there")
@pytest.mark.parametrize("zone", ["UTC0", "CST-8", "PST8"])
def test_no_mark_depends_on_this_computers_zone(set_zone, zone):
    set_zone(zone)
    assign_with_rule(more="trust_file_dates = true")
    names = [
        "HW_al_attempt_2027-01-10-16-59-00_a.ipynb",
        "HW_bo_attempt_2027-01-10-17-01-00_a.ipynb",
    ]
    folder_of(dict.fromkeys([*names, "cy.ipynb", "di.ipynb"], notebook(TURN)))
    due = datetime(2027, 1, 10, 9, tzinfo=UTC).timestamp()
    os.utime("submissions/cy.ipynb", (due - 60,) * 2)
    os.utime("submissions/di.ipynb", (due + 60,) * 2)
    with zipfile.ZipFile("more.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo("ed.ipynb", (2027, 1, 10, 16, 58, 0)), notebook(TURN))
        archive.writestr(zipfile.ZipInfo("fa.ipynb", (2027, 1, 10, 17, 2, 0)), notebook(TURN))
        with_instant = zipfile.ZipInfo("gi.ipynb", (2027, 1, 10, 1, 1, 0))
        with_instant.extra = struct.pack("<HHBI", 0x5455, 5, 1, int(due + 60))
        archive.writestr(with_instant, notebook(TURN))
    snakekit("grade", "hw", "submissions", "--weak-sandbox")
    set_zone("NZST-12")
    assert "Late (4): bo; di; fa; gi" in snakekit("grade", "hw", "more.zip", "--weak-sandbox")
    assert list(totals().values()) == ["10", "9", "10", "9", "10", "9", "9"]


def test_a_files_date_against_a_due_date_with_no_zone_gets_the_best_zone():
    scheme = Scheme("hw", "hw", {"turn": Part(10, "")}, DUE, LateRule(0, 10, trust_file_dates=True))
    found = {
        hours: Deadline(scheme, [], None).lateness(Delivery("", "", [], date), None)
        for hours in (-15, 1, 13)
        if (date := DUE.replace(tzinfo=UTC) + timedelta(hours=hours))
    }
    assert [(each.penalty, "zone" in each.doubt) for each in found.values()] == [
        (0, False),
        (0, True),
        (1, True),
    ]


def moodle_time(day, hour=12):
    return f"{datetime(2027, 1, day, hour):%A, %d %B %Y, %I:%M %p}"


def worksheet(*people):
    header = [
        "Identifier",
        "Full name",
        "Status",
        "Grade",
        "Last modified (submission)",
        "Due date",
    ]
    rows = [
        [
            f"Participant {number}",
            name,
            status,
            "",
            handed_in,
            due[0] if due else moodle_time(10, 17),
        ]
        for number, (name, status, handed_in, *due) in enumerate(people, 1)
    ]
    save_rows("sheet.csv", [header, *rows])
    return "--roster", "sheet.csv"


def uploads(*names, version=0):
    code = notebook(TURN, f"version = {version}")
    return folder_of(
        {f"{n}_{i}_assignsubmission_file/a.ipynb": code for i, n in enumerate(names, 1)}
    )


ON_TIME, LATE = "Submitted for grading", "Submitted for grading - 19 hours late"


def test_moodles_extensions_and_overrides_are_honoured():
    assign_with_rule()
    extension = f" - Extension granted until: {moodle_time(13, 17)}"
    roster = worksheet(
        ("al", LATE, moodle_time(11)),
        ("bo", ON_TIME + extension, moodle_time(13)),
        ("cy", LATE + extension, moodle_time(14)),
        ("di", ON_TIME, moodle_time(13), moodle_time(15)),
        ("ed", f"{ON_TIME} - Extension granted until: soon", moodle_time(13)),
    )
    snakekit("grade", "hw", uploads("al", "bo", "cy", "di", "ed"), *roster)
    assert list(totals().values()) == ["9", "10", "9", "10", "10"]
    notes = [row["note"] for row in gradebook().values()]
    assert notes[:4] == ["days late: 1", "", "days late: 1", ""] and "could not be read" in notes[4]


def test_a_worksheet_dates_only_the_files_that_it_knew():
    assign_with_rule()
    roster = worksheet(("al", ON_TIME, moodle_time(9)))
    snakekit("grade", "hw", uploads("al"), *roster)
    for again in (), roster:
        summary = snakekit("grade", "hw", uploads("al", version=1), *again)
        assert "not known when this was handed in" in summary
    snakekit("grade", "hw", *worksheet(("al", LATE, moodle_time(11))))
    assert totals() == {"al (1)": "9"}
    summary = snakekit("grade", "hw", *worksheet(("al", LATE, moodle_time(14))))
    assert "a later submission" in summary
    snakekit("grade", "hw", uploads("al", version=2))
    assert totals() == {"al (1)": "6"}


@pytest.mark.parametrize("roster", [(), ("--roster", "sheet.csv")])
def test_lateness_that_cannot_be_read_is_said(roster):
    assign_with_rule()
    german = "ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in1,al,2 Tage zu spät,,10\n"
    Path("sheet.csv").write_text(german, encoding="utf-8")
    assert "with Moodle set to English" in snakekit("grade", "hw", uploads("al"), *roster)


def test_a_days_late_line_is_about_one_delivery():
    assign_with_rule()
    snakekit("grade", "hw", folder_of({"HW_al_attempt_2027-01-11-09-00-00_a.py": TURN}, "first"))
    add_lines("al,days late,0")
    snakekit("grade", "hw")
    assert totals() == {"al": "10"}
    later = folder_of({"HW_al_attempt_2027-01-14-09-00-00_a.py": TURN}, "second")
    assert "`days late` line has lapsed" in snakekit("grade", "hw", later)
    assert totals() == {"al": "6"}
    change("marks/corrections.csv", ",lapsed,", ",,")
    snakekit("grade", "hw")
    assert totals() == {"al": "10"}


def test_canvas_does_not_excuse_an_emailed_file_beside_its_own():
    assign_with_rule()
    folder_of({"al_1_900_a.ipynb": notebook("turn = 0"), "al.ipynb": notebook(TURN)})
    os.utime("submissions/al.ipynb", (datetime(2027, 2, 1, tzinfo=UTC).timestamp(),) * 2)
    assert "dated after the due date" in snakekit("grade", "hw", "submissions")


def test_a_rule_and_an_extension_from_the_files_to_the_marks():
    snakekit("assign", "turn=10", "--out", "hw")
    names = [f"HW_{who}_attempt_2027-01-12-09-00-00_hw.ipynb" for who in ("al", "bo")] + [
        "cy.ipynb"
    ]
    folder_of(dict.fromkeys(names, notebook(TURN)))
    os.utime("submissions/cy.ipynb", (LATER.timestamp(),) * 2)
    change("hw/assignment.toml", "hints = true", "hints = true\ndue = 2027-01-10")
    assert "Late (2): al; bo" in snakekit("grade", "hw", "submissions")
    assert set(totals().values()) == {"10"} and "dated after" in gradebook()["cy"]["note"]
    with Path("hw/assignment.toml").open("a", encoding="utf-8") as file:
        file.write("\n[late]\npercent_a_day = 10\n")
    add_lines("bo,extension,2", "cy,days late,1")
    snakekit("grade", "hw")
    assert totals() == {"al": "8", "bo": "10", "cy": "9"}
    assert "Days late: 2. Points taken off: 2." in feedback("al")
    change("hw/assignment.toml", "percent_a_day", "percent_per_day")
    assert "percent_per_day" in snakekit("grade", "hw", fails=True)


@pytest.mark.parametrize(
    ("top", "bottom", "cause"),
    [
        ("deadline = 2027-01-10", "", "`deadline` is not one of format, title, hints, due"),
        ("due = 2027-01-10 17h", "", "as 2027-01-10 or 2027-01-10T17:00:00"),
        ("due = 10/01/2027", "", "as 2027-01-10 or"),
        ("late = 10", "", "10 stands where a section"),
        ("percent_a_day = 10", "", "under a line that says [late]"),
        ("", "percent_a_day = 10", "under a line that says [late]"),
        ("", "[Late]\npercent_a_day = 10", "`Late` is not one of"),
        ("", "[late]\npercent = 10", "not one of percent_once, percent_a_day"),
        ("", "due = 2027-01-10", "above the first line in brackets"),
        ("", "[late]\ndue = 2027-01-10", "above the first line in brackets"),
    ],
)
def test_a_setting_that_would_do_nothing_is_refused(top, bottom, cause):
    snakekit("assign", "turn", "--out", "hw")
    file = Path("hw/assignment.toml")
    file.write_text(f"{top}\n{file.read_text(encoding='utf-8')}{bottom}\n", encoding="utf-8")
    assert cause in snakekit("grade", "hw", fails=True)
