"""Small notebooks, folders and archives for the classroom's tests."""

import csv
import json
import re
import sys
import zipfile
from pathlib import Path

from click.testing import CliRunner

from snakekit.checker.judge.key import key_of
from snakekit.cli import main
from snakekit.exercises.catalog import course_exercises
from tests.exercises.notebook import Notebook

EXAMPLES = Path(__file__).parents[2] / "examples"
SANDBOX = [] if sys.platform == "linux" else ["--weak-sandbox"]  # only Linux confines by itself

TURN = """\
def turn(current, wanted):
    if wanted == (-current[0], -current[1]):
        return current
    return wanted"""
WRAP = """\
def wrap(cell, width, height):
    return (cell[0] % width, cell[1] % height)"""
WRONG_TURN = "def turn(current, wanted):\n    return wanted"

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (550),HW (551),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Doe, Jane",4821,S1,jdoe,A,4.00,,80.00
"Müller, Zoë",4822,S2,zmuller,A,5.00,,100.00
"Roe, Sam",4823,S3,sroe,B,3.50,2.00,70.00
"Poe, Al",4824,S4,apoe,B,1.00,EX,20.00
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)
Participant 7731,Jane Doe,jdoe@example.org,Submitted for grading,,100.00,-
Participant 7732,Zoë Müller,zm@example.org,Submitted for grading - 2 hours late,,100.00,-
Participant 7733,Sam Roe,sroe@example.org,No submission,,100.00,-
"""


def notebook(*cells):
    """Return a notebook with no metadata at all."""
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def folder_of(files, name="submissions"):
    for path, content in files.items():
        Path(name, path).parent.mkdir(parents=True, exist_ok=True)
        Path(name, path).write_text(content, encoding="utf-8")
    return Path(name)


def zip_of(files, name="submissions.zip"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return Path(name)


def rows_of(path, delimiter=","):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def snakekit(*arguments, fails=False):
    """Run a command, and return what it printed."""
    if arguments[0] == "grade":
        arguments = (*arguments, *SANDBOX)
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == int(fails), result.output
    return result.output


def gradebook(out="marks"):
    header, *rows = rows_of(Path(out, "gradebook.csv"))
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}


def totals(out="marks"):
    return {student: row["total"] for student, row in gradebook(out).items()}


def results():
    return {path: path.read_bytes() for path in Path("marks").rglob("*") if path.is_file()}


def save_rows(path, rows, encoding="utf-8"):
    with open(path, "w", encoding=encoding, newline="") as file:
        csv.writer(file).writerows(rows)


def edit(student, column, text, rows=None, path="marks/gradebook.csv"):
    """Change one cell of the file, or of a copy of it, and save that as the file."""
    header, *rows = [list(row) for row in rows or rows_of(path)]
    next(row for row in rows if row[0] == student)[header.index(column)] = text
    save_rows(path, [header, *rows])
    return [header, *rows]


def add_lines(*lines, out="marks"):
    with open(Path(out, "corrections.csv"), "a", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)


def open_queries(out="marks"):
    path = Path(out, "confirm.csv")
    rows = rows_of(path)[1:] if path.exists() else []
    return sorted((student, question) for student, question, answer, _ in rows if not answer)


def confirm(student, answer, words="", out="marks"):
    """Answer each query about a student that has these words."""
    rows = rows_of(Path(out, "confirm.csv"))
    asked = [row for row in rows if row[0] == student and words in row[1]]
    assert asked, rows
    for row in asked:
        row[2] = answer
    save_rows(Path(out, "confirm.csv"), rows)


def ran(*cells, passed=(), counts=None, python="3.11.0"):
    """Return a notebook as Jupyter saves one that has run, with a check of each of `passed`."""
    stored = [{"cell_type": "code", "source": cell, "outputs": []} for cell in cells]
    for name in passed:
        output = {"output_type": "execute_result", "data": {"text/plain": [f"Passed: {name}\n"]}}
        stored.append({"cell_type": "code", "source": f"check({name})", "outputs": [output]})
    for cell, count in zip(stored, counts or range(1, len(stored) + 1), strict=True):
        cell["execution_count"] = count
    language = {"codemirror_mode": {"name": "ipython", "version": 3}, "version": python}
    return json.dumps({"cells": stored, "metadata": {"language_info": language}})


def change(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def feedback(student, out="marks"):
    return Path(out, "feedback", f"{student}.html").read_text(encoding="utf-8")


def filled(handout, sources):
    """Return the handout with each named exercise's stub replaced."""
    content = json.loads(Path(handout).read_text(encoding="utf-8"))
    for cell in content["cells"]:
        for tag in cell["metadata"].get("tags", []):
            cell["source"] = sources.get(tag.removeprefix("exercise:"), cell["source"])
    return json.dumps(content)


def run_all(text):
    """Run a notebook's code cells as a student would, but for its games."""
    cells = ["".join(c["source"]) for c in json.loads(text)["cells"] if c["cell_type"] == "code"]
    return Notebook(*(re.sub(r"(?m)^play_bug\(.*", "", cell) for cell in cells), prelude="")


def written_class(answers):
    """Assign a written question and `turn`, and hand in each student's answer to the question."""
    Path("why.md").write_text("Why is `move` quick on a **deque**?\n", encoding="utf-8")
    snakekit("assign", "why.md=3", "turn", "--out", "hw")
    sources = {name: {"turn": TURN, "written:why": text} for name, text in answers.items()}
    folder_of({f"{name}.ipynb": filled("hw/hw.ipynb", sources[name]) for name in sources})


def remembering_the_visible_cases():
    exercise = course_exercises()["wrap"]
    plan = key_of(exercise).plan
    table = {case: exercise.solution(*case) for case in map(plan.case, range(len(plan.cases)))}
    return f"def wrap(*case):\n    return {table}[case]"
