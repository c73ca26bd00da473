"""One assignment's corrections in any order, kills included, against a model of a few dicts."""

import re
import shutil
import sys
from itertools import count
from pathlib import Path
from random import Random

import pytest

from snakekit.classroom.tables import spelled
from snakekit.classroom.views.hand_marking import HandMarking, Typed
from tests.classroom.quick_runs import killed_at, mark_in_this_process
from tests.classroom.samples import (
    TURN,
    WRAP,
    change,
    edit,
    feedback,
    folder_of,
    gradebook,
    notebook,
    rows_of,
    save_rows,
    snakekit,
)
from tests.sampling import sample

# The first version of each is right.
VERSIONS = {
    "turn": [TURN, "def turn(a, b):\n    return a", "def turn(a, b):\n    return b"],
    "wrap": [WRAP, "def wrap(a, b, c):\n    return a", "def wrap(a, b, c):\n    return b"],
}
NAMES = ["al", "bo", "cy"]
ROSTER = "Student,ID,hw (1)\nPoints Possible,,100\nal,1,\nbo,2,\ncy,3,\n"

STEPS = 50


class Weeks:
    """Does each event to the real folder and to the model."""

    def __init__(self, rng):
        self.rng = rng
        self.points = {"turn": 1, "wrap": 1}
        self.answers = {name: {"turn": 0, "wrap": 1} for name in NAMES}
        self.corrections, self.bonus = {}, {}
        self.copies, self.serial = [], count(1)
        self.keep_copies()

    def keep_copies(self):
        sheets = rows_of("marks/gradebook.csv"), rows_of("marks/corrections.csv")
        self.copies.append((*sheets, dict(self.answers), dict(self.points)))

    def step(self):
        events = [
            *[self.hand_in, self.edit_a_copy_of_the_gradebook] * 2,
            self.add_a_line_to_a_copy_of_the_corrections,
            self.delete_a_line,
            self.mark_in_the_widget,
            self.change_the_points,
            self.grade_another_assignment,
        ]
        self.rng.choice(events)(self.rng.choice(NAMES), self.rng.choice(list(VERSIONS)))

    def some_copy(self):
        return self.rng.choice(self.copies[-8:])

    def grade(self, source="class"):
        arguments = ["grade", "hw", source, "--weak-sandbox"]
        while self.rng.random() < 0.4:
            killed_at(self.rng.randrange(12), *arguments)
        snakekit(*arguments)
        self.keep_copies()

    def new_mark(self):
        return next(self.serial) / 100

    def hand_in(self, student, name):
        given = self.answers[student] | {name: self.rng.randrange(3)}
        source = self.rng.choice(["class", "late"])
        cells = [VERSIONS[name][version] for name, version in given.items()]
        shutil.rmtree("late", ignore_errors=True)
        folder_of({f"{student}.ipynb": notebook(*cells, f"print({next(self.serial)})")}, source)
        self.answers[student] = given
        self.grade(source)

    def edit_a_copy_of_the_gradebook(self, student, name):
        rows, _, answers, points = self.some_copy()
        mark = self.new_mark()
        shown = next(row for row in rows if row[0] == student)[rows[0].index(name)]
        if spelled(mark) != shown:
            edit(student, name, spelled(mark), rows)
            self.corrections[student, name] = mark / points[name], answers[student][name]
            self.grade()

    def add_a_line_to_a_copy_of_the_corrections(self, student, name):
        name, mark = self.rng.choice([name, name, "bonus"]), self.new_mark()
        rows = [row for row in self.some_copy()[1] if row[:2] != [student, name] or name != "bonus"]
        save_rows("marks/corrections.csv", [*rows, [student, name, mark]])
        if name == "bonus":
            self.bonus[student] = mark
        else:
            self.corrections[student, name] = mark / self.points[name], self.answers[student][name]
        self.grade()

    def delete_a_line(self, *slot):
        self.corrections.pop(slot, None)
        rows = rows_of("marks/corrections.csv")
        save_rows("marks/corrections.csv", [row for row in rows if tuple(row[:2]) != slot])
        self.grade()

    def mark_in_the_widget(self, student, name):
        marking, mark = HandMarking(Path("marks"), name, "TA"), self.new_mark()
        marking.place = marking.order.index(f":{student}")
        marking.save(Typed(spelled(mark), f"Comment {mark}"))
        self.corrections[student, name] = mark / self.points[name], self.answers[student][name]
        self.grade()

    def change_the_points(self, _student, name):
        points = self.rng.choice([1, 2, 10])
        lines = f'"{name}"\npoints = {{}}\n'
        change("hw/assignment.toml", lines.format(self.points[name]), lines.format(points))
        self.points[name] = points
        self.grade()

    def grade_another_assignment(self, *_):
        snakekit("grade", "hw2", "class", fails=True)

    def expected(self, student, name):
        """Return the points, and whether a correction has lapsed."""
        answer = self.answers[student][name]
        share, corrected = self.corrections.get((student, name), (None, answer))
        if share is None or corrected != answer:
            share = 1 if answer == 0 else 0
        return round(share * self.points[name], 2), corrected != answer

    def every_view_agrees_with_the_model(self):
        most, report = sum(self.points.values()), Path("marks/report.html").read_text("utf-8")
        imported = {row[0]: row[2] for row in rows_of("marks/canvas-import.csv")}
        assert list(gradebook()) == NAMES
        for student, row in gradebook().items():
            total = self.bonus.get(student, 0)
            for name in VERSIONS:
                points, has_lapsed = self.expected(student, name)
                assert row[name] == spelled(points)
                assert (f"{name} has lapsed" in row["note"]) == has_lapsed
                total += points
            assert row["total"] == spelled(total)
            assert imported[student] == f"{round(total, 2) / most * 100:.2f}"
            assert f"<b>{spelled(total)} / {most}</b>" in feedback(student)
            assert re.search(f">{student}<.*>{spelled(total)} / {most}<", report)


@pytest.mark.skipif(sys.platform == "win32", reason="a kill is staged with fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("seed", sample([0], rest=[1]))
def test_corrections_hold_in_any_order(monkeypatch, seed):
    mark_in_this_process(monkeypatch)
    snakekit("assign", "turn", "wrap", "--out", "hw")
    snakekit("assign", "turn", "wrap", "--out", "hw2")
    Path("roster.csv").write_text(ROSTER, encoding="utf-8")
    folder_of({f"{name}.ipynb": notebook(TURN, VERSIONS["wrap"][1]) for name in NAMES}, "class")
    snakekit("grade", "hw", "class", "--roster", "roster.csv", "--weak-sandbox")
    weeks = Weeks(Random(seed))
    for _ in range(STEPS):
        weeks.step()
        weeks.every_view_agrees_with_the_model()
