from pathlib import Path

from snakekit.classroom.gallery import exhibits_of
from snakekit.exercises.catalog import course_exercises
from snakekit.visuals.diagrams.sketch import TROUBLE
from tests.classroom.samples import EXAMPLES, snakekit


def test_an_authors_file_gets_a_card_for_each_mistake():
    snakekit("gallery", EXAMPLES / "stack.py", "turn")
    page = Path("gallery.html").read_text(encoding="utf-8")
    assert "Which one is on top?" in page and "still there afterwards" in page
    assert page.count("Not yet") == 2 + len(course_exercises()["turn"].mistakes)


def test_it_replaces_only_a_gallery():
    for _ in range(2):
        snakekit("gallery", "eats")
    Path("notes.html").write_text("mine", encoding="utf-8")
    assert "not a gallery" in snakekit("gallery", "eats", "--out", "notes.html", fails=True)
    assert Path("notes.html").read_text(encoding="utf-8") == "mine"


def test_a_fault_is_drawn_in_the_colour_that_is_looked_for():
    exhibits = {each.name: each.result for each in exhibits_of(course_exercises()["LinkedBody"])}
    assert TROUBLE in "".join(exhibits["ForgetsToCount"].focus.example.panels[-1].pictures)


def test_it_takes_a_lesson_of_ones_own_or_an_assignment():
    snakekit("assign", EXAMPLES / "pairs.ipynb", "--out", "lab")
    for number, item in enumerate([EXAMPLES / "pairs.ipynb", "lab"]):
        snakekit("gallery", item, "--out", f"{number}.html")
        assert "has one score twice" in Path(f"{number}.html").read_text(encoding="utf-8")
