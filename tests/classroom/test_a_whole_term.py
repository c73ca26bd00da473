"""A term of three assignments, with its events in any order, against a model that knows the truth.

hw1 comes through Moodle, hw2 as plain files with Canvas's roster, and the exam as plain files.
"""

import json
import os
import shutil
import sys
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone
from itertools import count
from pathlib import Path
from random import Random

import pytest

from snakekit.classroom.grading import Grading
from snakekit.classroom.intake import Options
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import spelled
from snakekit.classroom.views.publishing import publish
from tests.classroom.quick_runs import killed_at, mark_in_this_process
from tests.classroom.samples import (
    TURN,
    WRONG_TURN,
    change,
    confirm,
    filled,
    folder_of,
    gradebook,
    open_queries,
    ran,
    rows_of,
    save_rows,
    snakekit,
)
from tests.sampling import sample

ROUNDS = 3
NAMES = ["Li Wei", "Wei Li", "Li Nan", "Lin An", "王伟"]
WEIGHTS = {"hw1": 1, "hw2": 1, "exam": 3}
DUE = datetime(2027, 1, 10, 17, tzinfo=timezone(timedelta(hours=8)))
RULE = "\n[late]\npercent_a_day = 10\ntrust_file_dates = true\n"
QUESTION = "Why is it quick?"

# A notebook's code, and what `turn` earns of its 10 points.
CODE = [
    (ran(TURN), 10),
    (ran(WRONG_TURN), 0),
    (ran(TURN, "def turn(current, wanted): ..."), 10),
    (ran(TURN, WRONG_TURN, passed=["turn"], counts=[4, 1, 5]), 10),
    (ran(TURN.replace("wanted)", "wanted: Cell)", 1), 'print(f"{d["x"]}")'), 10),
    (ran("def turn(a, b):\n    return renamed(a, b)", passed=["turn"]), None),
]


@dataclass(eq=False)
class Work:
    turn: int | None
    why: str
    days_late: int
    stated_days: int | None = None


@dataclass
class Folder:
    name: str
    works: dict[str, Work] = field(default_factory=dict)
    hand_marks: dict[str, tuple[str, int]] = field(default_factory=dict)  # the text, and its points
    extensions: dict[str, int] = field(default_factory=dict)
    uploaded: dict[str, int] = field(default_factory=dict)  # to Moodle, so many days late
    excused: set[str] = field(default_factory=set)

    @property
    def out(self):
        return f"marks/{self.name}"

    def parts(self, student, work):
        text, points = self.hand_marks.get(student, (None, None))
        return [work.turn, points if text == work.why else None if work.why else 0]

    def total(self, student, work):
        if None in (parts := self.parts(student, work)):
            return None
        days = work.days_late if work.stated_days is None else work.stated_days
        return max(sum(parts) - 2 * max(days - self.extensions.get(student, 0), 0), 0)


def handed_in_at(days_late, minutes=0):
    return DUE + timedelta(days=days_late, hours=-5, minutes=minutes)


def in_moodle(moment):
    return f"{moment:%A, %d %B %Y, %I:%M %p}"


def email(student):
    return f"s{NAMES.index(student)}@example.org"


class Term:
    """Does each event to the real folders and to the model."""

    def __init__(self, rng, monkeypatch):
        self.rng, self.monkeypatch, self.serial = rng, monkeypatch, count(1)
        self.folders = {name: Folder(name) for name in WEIGHTS}
        self.upload_times, self.wordings = {}, dict.fromkeys(WEIGHTS, QUESTION)
        Path("why.md").write_text(QUESTION, encoding="utf-8")
        for folder in self.folders.values():
            snakekit("assign", "turn=10", "why.md=10", "--out", folder.name)
            settings = Path(folder.name, "assignment.toml")
            settings.write_text(f"due = {DUE.isoformat()}\n{settings.read_text()}{RULE}")
            shutil.copy(f"{folder.name}/{folder.name}.ipynb", f"{folder.name} as handed out.ipynb")
            for student in NAMES:
                folder.works[student] = self.deliver(folder, student, "class", CODE[0], "", 0)
            self.grade(folder, "class", *self.roster(folder))
            shutil.rmtree("class")

    def events(self):
        events = ROUNDS * [
            *[self.hand_in] * 4,
            self.hand_in_under_a_likeness,
            self.hand_in_while_all_is_graded_again,
            self.grade_files_that_look_like_canvass,
            self.give_the_midterms_roster,
            self.move_to_another_zone,
            self.state_the_days_late,
            self.grant_an_extension_in_moodle,
            self.excuse_in_canvas,
            self.reword_the_question,
            *[self.mark_by_hand] * 2,
        ]
        return self.rng.sample(events, len(events))

    def step(self, event):
        event(self.rng.choice([*self.folders.values()]), self.rng.choice(NAMES))
        for folder in self.folders.values():  # a hand mark, say, has shown an older fall
            for label, question in open_queries(folder.out):
                assert "replace the earlier" in question
                confirm(label, "yes", question, out=folder.out)
                self.grade(folder)

    def grade(self, folder, *more, fails=False):
        arguments = ["grade", folder.name, *more, "--out", folder.out, "--weak-sandbox"]
        if self.rng.random() < 0.2 and "--forget" not in more:
            killed_at(self.rng.randrange(10), *arguments)
        return snakekit(*arguments, fails=fails)

    def roster(self, folder):
        if folder.name == "hw1":
            header = "Identifier,Full name,Email address,Status,Grade,Last modified (submission)"
            rows = [header.split(","), *(self.moodle_row(folder, name) for name in NAMES)]
        elif folder.name == "hw2":
            rows = [["Student", "ID", "SIS Login ID", "hw2 (9)"], ["Points Possible", "", "", 20]]
            for number, name in enumerate(NAMES, 1):
                rows.append([name, number, email(name), "N/A" if name in folder.excused else ""])
        else:
            return ()
        save_rows("roster.csv", rows)
        return "--roster", "roster.csv"

    def moodle_row(self, folder, student):
        days = folder.extensions.get(student, 0)
        status = "Submitted for grading"
        if folder.uploaded[student] > days:
            status += " - 19 hours late"
        if days:
            status += f" - Extension granted until: {in_moodle(DUE + timedelta(days=days))}"
        identifier = f"Participant {70 + NAMES.index(student)}"
        return [identifier, student, email(student), status, "", self.upload_times[student]]

    def deliver(self, folder, student, source, code, why, days_late, name=None):
        """Write a notebook, with a hint asked for under its written answer."""
        content = json.loads(filled(f"{folder.name} as handed out.ipynb", {"written:why": why}))
        own, serial = json.loads(code[0]), next(self.serial)
        question = content["cells"][-4:]
        question.insert(2, {"cell_type": "code", "source": 'hint("turn")'})
        own["cells"] += question
        path, moment = f"{name or student}.ipynb", handed_in_at(days_late, serial)
        if folder.name == "hw1" and not name:
            path = f"{student}_{70 + NAMES.index(student)}_assignsubmission_file/a.ipynb"
            folder.uploaded[student], self.upload_times[student] = days_late, in_moodle(moment)
        folder_of({path: json.dumps(own | {"serial": serial})}, source)
        os.utime(Path(source, path), (moment.astimezone(UTC).timestamp(),) * 2)
        return Work(code[1], why, days_late)

    def new_work(self, folder, student, name=None):
        source, choose = f"late {next(self.serial)}", self.rng.choice
        why = choose(["", "The ends.", "It is a *deque*."])
        days_late = choose([0, 0, 1, 3])
        return source, self.deliver(folder, student, source, choose(CODE), why, days_late, name)

    def row(self, folder, student):
        rows = gradebook(folder.out)
        (label,) = [each for each in rows if each == student or each.startswith(f"{student} (")]
        return rows[label]

    def settle(self, folder, student, new):
        """A fall must be asked about. Whatever is asked, the instructor may answer either way."""
        old, row = folder.works[student], self.row(folder, student)
        before, after = folder.total(student, old), folder.total(student, new)
        is_asked = "replace the earlier" in row["note"]
        assert is_asked or None in (before, after) or after >= before
        answer = self.rng.choice(["yes", "no"]) if is_asked else "yes"
        if is_asked:
            confirm(row["student"], answer, open_queries(folder.out)[0][1], out=folder.out)
            self.grade(folder)
        if answer == "yes":
            folder.works[student] = new

    def hand_in(self, folder, student):
        source, work = self.new_work(folder, student)
        if folder.name == "hw1":  # the worksheet that is remembered knows nothing of this file
            assert "not known when this was handed in" in self.grade(folder, source)
        self.grade(folder, source, *self.roster(folder))
        self.settle(folder, student, work)

    def hand_in_under_a_likeness(self, folder, student):
        name = f"{student}{'.' * next(self.serial)}"
        source, work = self.new_work(folder, student, name)
        self.grade(folder, source)
        self.gradebooks_agree()
        label = self.row(folder, student)["student"]
        for _, question in open_queries(folder.out):
            is_right = question.startswith((f"Is this {label}?", f"Is this {label},"))
            confirm(name, "yes" if is_right else "no", question, out=folder.out)
        self.grade(folder)
        self.settle(folder, student, work)

    def hand_in_while_all_is_graded_again(self, folder, student):
        source, work = self.new_work(folder, student)
        with Record(Path(folder.out)) as record:
            options = Options(Path(folder.name), None, record.folder, again=True, weak_sandbox=True)
            slow = Grading(record, options)
            self.grade(folder, source, *self.roster(folder))
            slow.mark(on_marked=lambda _: None)
            publish(record)
        self.settle(folder, student, work)

    def grade_files_that_look_like_canvass(self, folder, _student):
        names = ["hw_1_2027001_zhang", "hw_1_2027002_zhao"]
        self.grade(folder, folder_of({f"{name}.ipynb": CODE[0][0] for name in names}, "visitors"))
        assert set(names) <= gradebook(folder.out).keys()
        self.grade(folder, "--forget", names[0], "--forget", names[1])

    def give_the_midterms_roster(self, folder, _student):
        rows = [["Student", "ID", "Midterm exam (3)"], ["Points Possible", "", 100], ["Al", 1, ""]]
        save_rows("midterm.csv", rows)
        assert "--column" in self.grade(folder, "--roster", "midterm.csv", fails=True)

    def move_to_another_zone(self, folder, _student):
        self.monkeypatch.setenv("TZ", self.rng.choice(["UTC0", "CST-8", "PST8", "NZST-12"]))
        time.tzset()
        self.grade(folder, "--again")

    def correct(self, folder, student, about, amount):
        label, path = self.row(folder, student)["student"], f"{folder.out}/corrections.csv"
        others = [row for row in rows_of(path) if row[:2] != [label, about]]
        save_rows(path, [*others, [label, about, amount]])
        self.grade(folder)

    def state_the_days_late(self, folder, student):
        days = self.rng.randrange(3)
        self.correct(folder, student, "days late", days)
        folder.works[student].stated_days = days

    def grant_an_extension_in_moodle(self, _folder, student):
        folder = self.folders["hw1"]
        folder.extensions[student] = folder.extensions.get(student, 0) + 1
        self.grade(folder, *self.roster(folder))

    def excuse_in_canvas(self, _folder, student):
        folder = self.folders["hw2"]
        folder.excused = {student}
        self.grade(folder, *self.roster(folder))

    def reword_the_question(self, folder, _student):
        old, new = self.wordings[folder.name], f"Say why, in {next(self.serial)} words."
        for file in "assignment.toml", f"{folder.name}.ipynb":
            change(f"{folder.name}/{file}", old, new)
        self.wordings[folder.name] = new
        self.grade(folder)

    def mark_by_hand(self, folder, student):
        points = self.rng.randrange(1, 11)
        self.correct(folder, student, "why", points)
        folder.hand_marks[student] = folder.works[student].why, points

    def gradebooks_agree(self):
        for folder in self.folders.values():
            for student, work in folder.works.items():
                row = self.row(folder, student)
                assert [row["turn"], row["why"]] == list(map(spelled, folder.parts(student, work)))
                assert row["total"] == spelled(folder.total(student, work)), row
                assert ("says that turn passed" in row["note"]) == (work.turn is None)

    def term_total(self, student):
        counted = [each for each in self.folders.values() if student not in each.excused]
        *homework, exam = (each.total(student, each.works[student]) for each in counted)
        if None in (*homework, exam):
            return None
        return 100 * (max(homework) + 3 * exam) / (4 * 20)

    def term_agrees(self):
        snakekit("term", *(f"marks/{name}={WEIGHTS[name]}" for name in WEIGHTS), "--drop", 1)
        header, *rows = rows_of("term/term.csv")
        totals = {row[0].partition(" (")[0]: row[header.index("total")] for row in rows}
        assert len(rows) == len(NAMES)
        assert totals == {student: spelled(self.term_total(student)) for student in NAMES}


@pytest.mark.skipif(sys.platform == "win32", reason="a kill is staged with fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("seed", sample([0], rest=[1, 2]))
def test_a_whole_term_is_graded_rightly(monkeypatch, request, seed):
    request.addfinalizer(lambda: (monkeypatch.undo(), time.tzset()))
    mark_in_this_process(monkeypatch)
    term = Term(Random(seed), monkeypatch)
    for event in term.events():
        term.step(event)
        term.gradebooks_agree()
        term.term_agrees()
