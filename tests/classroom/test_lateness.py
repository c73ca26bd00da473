import os
from datetime import datetime
from pathlib import Path

import pytest

from snakekit.classroom.collecting.moodle import time_in
from snakekit.classroom.collecting.people import Person
from snakekit.classroom.record.entries import Delivery, LateRule, Part, Scheme
from snakekit.classroom.record.lateness import lateness
from tests.classroom.samples import (
    TURN,
    add_lines,
    change,
    feedback,
    folder_of,
    gradebook,
    notebook,
    snakekit,
    totals,
)

DUE, SOON, LATER = (datetime(2027, 1, *time) for time in [(10, 12), (10, 12, 5), (12, 13)])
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
        (DAILY, {"file_date": LATER}, None, None, (False, 0, False)),
        (DAILY, PLAIN_FILE, None, None, (False, 0, True)),
        (LateRule(0, 10, trust_file_dates=True), PLAIN_FILE, None, None, (True, 3, False)),
    ],
)
def test_what_lateness_costs(rule, facts, extension, stated, expected):
    scheme = Scheme("hw", "hw", {"turn": Part(10, "")}, DUE, rule)
    delivery = Delivery("", "", [], **{"file_date": DUE, "by_system": True} | facts)
    found = lateness(scheme, delivery, [], extension, stated)
    assert (found.is_late, found.penalty, bool(found.doubt)) == expected


def test_moodles_time_of_handing_in_counts():
    scheme = Scheme("hw", "hw", {"turn": Part(10, "")}, DUE, DAILY)
    people = [Person(2, "1", "Al", [], time=time_in("Monday, 11 January 2027, 2:05 PM"))]
    assert lateness(scheme, Delivery("", "", [], DUE, True), people, None, None).days == 2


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
