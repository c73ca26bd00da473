import pytest

from snakekit.runtime.answer import load
from snakekit.runtime.guard import Limits
from snakekit.source.reader import Program


def answer_in(*cells):
    return Program(cells).answer("f")


def value_of(answer):
    assert not answer.errors
    return load(answer, Limits(lines=20_000)).value(1)


F = "def f(x):\n    return x + 1"
GIVE_TWO = {
    "defined twice": ["def f(x):\n    return 0", F],
    "a later helper": ["def f(x):\n    return g(x)", "def g(x):\n    return 2 * x"],
    "a table filled in a loop": [
        "T = {}",
        "for k in (0, 1):\n    T[k] = k + 1",
        "def f(x):\n    return T[x]",
    ],
    "a table filled by a call": [
        "T = {}\ndef fill():\n    T.update({1: 2})\nfill()",
        "f = lambda x: T[x]",
    ],
    "a global set by a call": [
        "def set_up():\n    global N\n    N = 2\nset_up()",
        "f = lambda x: N",
    ],
    "a star import": ["from math import *", "def f(x):\n    return ceil(x + 0.5)"],
    "split after the header": ["def f(x):", "    return x + 1"],
    "split in the middle": ["def f(x):\n    x += 1", "    return x"],
    "a method in its own cell": [
        "class A:\n    n = 2",
        "    def get(self, x):\n        return self.n",
        "f = A().get",
    ],
    "a method added later": ["class A: pass", "A.n = 2", "def f(x):\n    return A.n"],
    "indented by accident": ["def g(x):\n    return 0", "  def f(x):\n    return 2"],
    "magics beside it": [f"%pip install x\n!ls\nfiles = !ls\nf?\n{F}\n%timeit f(1)"],
    "timed": [f"%%time\n{F}"],
    "another language": [F, "%%writefile x.py\ndef f(x):\n    return 0"],
    "a remainder at the start of a line": ["!ls\ndef f(x):\n    return (5\n        % 3)"],
    "a slip in the same cell": [f"def g(x)\n    return (\n{F}\nprint('"],
    "a later slip, as in Run All": [F, "def f(x)\n    return 0"],
    "semicolons": ["N = 2; input()", "f = lambda x: N"],
    "Windows line ends": [F.replace("\n", "\r\n")],
    "a variable named like its parameter": ["x = input()", F],
    "a loop takes its name": [F, "check(f)", "for f in range(3): pass"],
    "a result takes its name": [F, "f = f(1)"],
    "a helper is replaced later": ["g = 2", "f = lambda x: g", "check(f)", "g = 3"],
    "a helper is mended before a second check": [
        "g = 3",
        "f = lambda x: g",
        "check(f)",
        "g = 2",
        "check(f)",
    ],
    "a name is used twice on the way": [
        "n = 1",
        "A = n",
        "n = 5",
        "B = n - 4",
        "f = lambda x: A + B",
    ],
    "a builtin is hidden later": [
        "def f(x):\n    return len(list('ab'))",
        "check(f)",
        "list = [4]",
    ],
    "changed through another name": ["T = []", "U = T", "U.append(2)", "f = lambda x: T[0]"],
    "changed through a loop": [
        "G = [[]]",
        "for row in G:\n    row.append(2)",
        "f = lambda x: G[0][0]",
    ],
    "changed by a library": [
        "import heapq",
        "H = [3]",
        "heapq.heappush(H, 2)",
        "f = lambda x: H[0]",
    ],
    "changed only if": ["N = 2", "if False:\n    N = 3", "f = lambda x: N"],
    "pasted prompts": [">>> def f(x):\n...     return 2"],
    "a timed line": ["%time N = 2", "f = lambda x: N"],
    "an exported magic": ["get_ipython().run_cell_magic('time', '', 'N = 2')", "f = lambda x: N"],
    "a future import": ["from __future__ import annotations\ndef f(x: Square):\n    return 2"],
    "checked under another name": ["def f(x): ...", "def g(x):\n    return 2", "check(g, 'f')"],
    "a table of functions": ["def g():\n    return N", "T = [g]", "N = 2", "f = lambda x: T[0]()"],
    "cells out of order": ["B = [n * 2 for n in A]", "A = [1]", "f = lambda x: B[0]"],
    "a scratch line that fails": ["T = [2]", "T.append(1 / 0)", "f = lambda x: T[0]"],
    "deep nesting elsewhere": ["(" * 5000, "-" * 20000 + "1", "\0", F],
}


@pytest.mark.parametrize("cells", GIVE_TWO.values(), ids=GIVE_TWO)
def test_an_answer_comes_with_what_it_needs(cells):
    assert value_of(answer_in(*cells)) == 2


def test_nothing_else_comes_with_it():
    assert answer_in("input()", F, "check(f)\nplay(f=f)", "while True: f(1)").source == F + "\n"


def test_a_syntax_error_is_kept_to_tell_the_student():
    answer = answer_in("def f(x)\n    return 2")
    assert answer.errors == ("SyntaxError: expected ':'\n  line 1: def f(x)",)


def test_a_long_chain_of_changes_is_read_whole():
    cells = ["N = -2998", *["N += 1"] * 3000, "def f(x):\n    return N"]
    assert value_of(answer_in(*cells)) == 2


def test_a_recall_is_not_a_written_answer():
    assert not Program(['turn = recall("turn")']).has_written("turn")
    assert Program(["def turn(a, b): return b", 'turn = recall("turn")']).has_written("turn")
