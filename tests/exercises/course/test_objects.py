import pytest

from snakekit.exercises.catalog import course_exercises
from snakekit.exercises.course.objects import Snake, yours_or_ours
from tests.exercises.notebook import Notebook, checked, sources_of

SOURCES = sources_of("10")
IMPORTS = "from collections import deque"


def checked_after(name, old, new):
    assert old in SOURCES[name]
    return checked(name, IMPORTS, SOURCES["Coordinate"], SOURCES[name].replace(old, new))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("Coordinate", "self.x = x", "Coordinate.x = x"),
        ("Coordinate", "self.y = y", "y = y"),
        ("Coordinate", " and self.y == other.y", ""),
        ("Coordinate", "self.x == other.x and self.y == other.y", "self is other"),
        ("Coordinate", "return Coordinate(", "return ("),
        ("Coordinate", "self.y + dy", "self.y - dy"),
        ("Snake", "appendleft", "append"),
        ("Snake", "if not grow", "if grow"),
        ("Snake", "self.body[0]", "self.body[-1]"),
        ("Judge", "head.x < 0", "head.x <= 0"),
        ("Judge", "head.y >= self.height", "head.y >= self.width"),
        ("Judge", "snake.body.count(head) > 1", "snake.body.popleft() in snake.body"),
        ("Manager", "== self.food", "is self.food"),
        ("Manager", "self.score += 1", "pass"),
        ("Manager", 'self.status = "dead"', 'return "dead"'),
        ("Manager", "self.snake = snake", "Manager.snake = snake"),
    ],
)
def test_a_wrong_answer_fails(name, old, new):
    assert checked_after(name, old, new).status in ("wrong", "error")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("Coordinate", "return False", "return NotImplemented"),
        ("Snake", ".moved(self.direction)", ".moved(list(self.direction))"),
        (
            "Snake",
            "self.body[0].moved(self.direction)",
            "Coordinate(self.body[0].x, self.body[0].y).moved(self.direction)",
        ),
        ("Judge", "snake.body.count(head) > 1", "head in list(snake.body)[1:]"),
        ("Manager", 'self.status != "playing"', "self.judge.is_dead(self.snake)"),
    ],
)
def test_an_unusual_right_answer_passes(name, old, new):
    assert checked_after(name, old, new).passed


def test_the_notebooks_class_plays_unless_it_is_a_stub():
    written = Notebook(SOURCES["Snake"]).value("Snake")
    assert yours_or_ours(written) is written
    assert yours_or_ours(Notebook(course_exercises()["Snake"].stub).value("Snake")) is Snake
