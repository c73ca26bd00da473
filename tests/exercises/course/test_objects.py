from snakekit.exercises.catalog import course_exercises
from snakekit.exercises.course.objects import Snake, yours_or_ours
from tests.exercises.notebook import Notebook, sources_of

SOURCES = sources_of("10")


def test_the_notebooks_class_plays_unless_it_is_a_stub():
    written = Notebook(SOURCES["Snake"]).value("Snake")
    assert yours_or_ours(written) is written
    assert yours_or_ours(Notebook(course_exercises()["Snake"].stub).value("Snake")) is Snake
