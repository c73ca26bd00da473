"""Running code as a notebook would, without the cost of a kernel."""

import itertools
import linecache
import textwrap

from snakekit.checker.judge.key import key_of
from snakekit.checker.pipeline import result_for_source
from snakekit.exercises.catalog import LESSONS, course_exercises
from snakekit.source.reader import Program

PRELUDE = (
    "from snakekit import UP, DOWN, LEFT, RIGHT, ArrayBase, LinkedBase, RingBase, Node, Slots, "
    "ForestBase, ProbingBase, TableBase, TwoWayBase, TwoWayNode, check, recall"
)
numbers = itertools.count()


class Notebook:
    def __init__(self, *cells, prelude=PRELUDE):
        self.names = {"__name__": "__main__", "_ih": []}
        for cell in (prelude, *cells):
            self.run(cell)

    def run(self, cell):
        cell, filename = textwrap.dedent(cell), f"<cell {next(numbers)}>"
        linecache.cache[filename] = (len(cell), None, cell.splitlines(keepends=True), filename)
        self.names["_ih"].append(cell)
        exec(compile(cell, filename, "exec"), self.names)

    def value(self, expression):
        return eval(expression, self.names)


def checked(name, *cells):
    return Notebook(*cells).value(f"check({name})")


def graded(name, *cells):
    """Return the result on every case, the hidden ones too."""
    answer = Program([PRELUDE, *map(textwrap.dedent, cells)]).answer(name)
    return result_for_source(key_of(course_exercises()[name], hidden=True), answer)[0]


def sources_of(number):
    (lesson,) = (lesson for lesson in LESSONS if lesson.number == number)
    return {exercise.name: exercise.source for exercise in lesson.exercises}
