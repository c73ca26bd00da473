"""Running code as a notebook would, without the cost of a kernel."""

import itertools
import linecache
import textwrap

PRELUDE = (
    "from snakekit import UP, DOWN, LEFT, RIGHT, ArrayBase, LinkedBase, RingBase, Node, Slots, "
    "check, recall"
)
numbers = itertools.count()


class Notebook:
    def __init__(self, *cells):
        self.names = {"__name__": "__main__", "_ih": []}
        for cell in (PRELUDE, *cells):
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
