import pytest

from snakekit.classroom.collecting.notebooks import statements_in
from snakekit.classroom.errors import Unreadable
from snakekit.classroom.marking.answers import Program
from tests.classroom.samples import notebook


def answer_in(*cells):
    return Program(statements_in("hw.ipynb", notebook(*cells).encode())).answer("f")


def value_of(answer):
    namespace = {}
    exec("\n".join(answer.runnable), namespace)
    return namespace["f"](1)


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
    "deep nesting elsewhere": ["(" * 5000, "-" * 20000 + "1", "\0", F],
}


@pytest.mark.parametrize("cells", GIVE_TWO.values(), ids=GIVE_TWO)
def test_an_answer_comes_with_what_it_needs(cells):
    assert value_of(answer_in(*cells)) == 2


def test_nothing_else_comes_with_it():
    assert answer_in("input()", F, "check(f)\nplay(f=f)", "while True: f(1)").runnable == [F]


def test_a_syntax_error_is_kept_to_tell_the_student():
    answer = answer_in("def f(x)\n    return 2")
    assert answer.runnable == []
    assert answer.errors == ["SyntaxError: expected ':' (your code, line 1)"]


def test_an_exported_script():
    script = f"# In[1]:\n\nget_ipython().system('ls')\n\n# In[ ]:\n\nif (\n\n# In[3]:\n\n{F}\n"
    assert value_of(Program(statements_in("hw.py", script.encode("utf-8-sig"))).answer("f")) == 2


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.ipynb", b"", "empty"),
        ("a.ipynb", b'{"cells": [', "not valid JSON"),
        ("a.ipynb", b"[1]", "no list of cells"),
        ("a.ipynb", b'{"cells": [{"cell_type": "code", "source": 3}]}', "damaged"),
        ("a.pdf", b"%PDF\xff", "not a notebook"),
        ("a.py", b"\xff\xfe\x00", "not UTF-8"),
        ("a.py", b"#" * 500_001, "more than 500,000"),
    ],
    ids=range(7),
)
def test_an_unreadable_file_says_why(name, content, cause):
    with pytest.raises(Unreadable, match=cause):
        statements_in(name, content)
