"""A unittest or pytest file as an exercise, as a student's handout has it."""

import sys
from pathlib import Path
from textwrap import dedent

import pytest

from snakekit.checker.judge.key import key_of
from snakekit.checker.pipeline import result_for_source
from snakekit.checker.sealing import seal, unseal
from snakekit.checker.validation import FaultyExercise, validate
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.own_files import own_file
from snakekit.source.reader import Program

STACK = '''
import functools

LIMIT = 3


class Empty(IndexError):
    """There is nothing to pop."""


class Stack:
    def __init__(self, items=()):
        self.items = list(items)

    def __len__(self):
        return len(self.items)

    def __repr__(self):
        return "a stack"

    def push(self, item):
        self.items.append(item)

    def pop(self):
        if self.is_empty():
            raise Empty("nothing there")
        return self.items.pop()

    def is_empty(self):
        return not self.items


@functools.cache
def mean(*numbers):
    print("adding")
    return total(numbers) / len(numbers)


def total(numbers):
    return sum(numbers)
'''
UNITTEST = """
import unittest
from unittest import mock

import stack
from stack import Empty, Stack


class StackTest(unittest.TestCase):
    def setUp(self):
        self.stack = Stack([1])

    def test_pop(self):
        self.stack.push(2)
        self.assertEqual(2, self.stack.pop())

    def test_sizes(self):
        for items, size in [([], 0), ([5, 6], 2)]:
            with self.subTest(size=size):
                self.assertEqual(len(Stack(items)), size)

    def test_message(self):
        with self.assertRaises(Empty) as raised:
            Stack().pop()
        self.assertEqual(str(raised.exception), "nothing there")

    @mock.patch("stack.total", return_value=8)
    def test_mock(self, total):
        self.assertAlmostEqual(stack.mean(1, 2), 4)
        total.assert_called_once_with((1, 2))

    def test_limit(self):
        self.assertTrue(stack.LIMIT > 2, "The limit is too low.")

    @unittest.skip("not this year")
    def test_skipped(self):
        self.fail()


if __name__ == "__main__":
    unittest.main()
"""
PYTEST = """
import pytest

from stack import Empty, Stack, mean


@pytest.fixture
def pair():
    yield Stack([1, 2])


@pytest.mark.parametrize(("items", "top"), [([1], 1), pytest.param([1, 2], 2, id="two")])
def test_top(items, top):
    assert top == Stack(items).pop()


@pytest.mark.skipif(True, reason="not this year")
def test_skipped():
    assert False


def test_empty(pair):
    pair.pop()
    pair.pop()
    with pytest.raises(Empty, match="nothing"):
        pair.pop()


class TestMean:
    def setup_method(self):
        self.numbers = (0.1, 0.2)

    def test_it_is_near(self, capsys):
        assert mean(*self.numbers) == pytest.approx(0.15)
        assert capsys.readouterr().out == "adding\\n"
"""


def exercise_for(tests, file="stack_test.py", **others):
    for name, text in {"stack": STACK, **others}.items():
        Path(f"{name}.py").write_text(dedent(text))
    Path(file).write_text(dedent(tests))
    main = "mine.py" if "mine" in others else file
    return own_file(Path(main).resolve()).exercises["stack"]


def result_of(exercise, source, is_graded=False):
    key = key_of(exercise, hidden=True) if is_graded else unseal(seal(exercise, True, ()))
    return result_for_source(key, Program([source], modules=exercise.modules).answer("stack"))[0]


def changed(old, new):
    assert old in STACK
    return STACK.replace(old, new)


@pytest.mark.parametrize(
    ("tests", "count"), [(UNITTEST, 5), (PYTEST, 4)], ids=["unittest", "pytest"]
)
def test_the_solution_passes_all_that_is_not_skipped_and_the_stub_is_not_started(tests, count):
    exercise = exercise_for(tests, "test_stack.py")
    validate(exercise)
    assert result_of(exercise, STACK).message == f"Passed: stack\nTests passed: {count} of {count}."
    untouched = result_of(exercise, exercise.stub)
    assert (untouched.status, untouched.credit) == ("not started", 0)
    assert "stack" not in sys.modules


def test_the_stub_has_what_the_tests_use_and_nothing_of_how_it_works():
    stub = exercise_for(UNITTEST).stub
    for wanted in ["LIMIT = ...", "class Empty(IndexError)", "nothing to pop", "__len__", "total("]:
        assert wanted in stub
    for secret in ["3", "cache", "functools", "is_empty", "__repr__", "self.items"]:
        assert secret not in stub


FIFO = changed("items.pop()", "items.pop(0)")
WRONG = {
    "the sides are told by the code, not by their order": (
        (UNITTEST, FIFO, 4 / 5),
        ["self.stack = Stack([1])", "pop())  # fails here", "expected  2\n  yours     1"],
    ),
    "a subtest shows its values": (
        (UNITTEST, changed("len(self.items)", "min(len(self.items), 1)"), 4 / 5),
        ["# items is [5, 6]", "expected  2\n  yours     1"],
    ),
    "an error's message": (
        (UNITTEST, changed("nothing there", "none"), 4 / 5),
        ["expected  'nothing there'\n  yours     'none'"],
    ),
    "no error": (
        (UNITTEST, changed('raise Empty("nothing there")', "return None"), 4 / 5),
        ["expects that to raise Empty, but your code raised no error"],
    ),
    "no error, for pytest": (
        (PYTEST, changed('raise Empty("nothing there")', "return None"), 3 / 4),
        ["yield Stack([1, 2])", "expects that to raise Empty"],
    ),
    "a test's own message": ((UNITTEST, changed("= 3", "= 1"), 4 / 5), ["says: The limit is too"]),
    "a mock": ((UNITTEST, changed("total(numbers) /", "8 /"), 4 / 5), ["Called 0 times"]),
    "a row of parametrize": (
        (PYTEST, FIFO, 3 / 4),
        ["# items is [1, 2]", "expected  2\n  yours     1"],
    ),
    "approx": (
        (PYTEST, changed("/ len(numbers)", "* 0"), 3 / 4),
        ["expected  0.15\n  yours     0.0"],
    ),
    "an error has the usual advice": (
        (UNITTEST, changed("self.items.append", "self.itmes.append"), 4 / 5),
        ["in push, line", "There is one called `items`"],
    ),
    "an endless loop costs only its own tests": (
        (UNITTEST, changed("return len(self.items)", "while True: pass"), 4 / 5),
        ["did not finish"],
    ),
    "a method that is still a stub": (
        (UNITTEST, changed("return len(self.items)", "..."), 4 / 5),
        ["'NoneType' object cannot be interpreted"],
    ),
    "what one test leaves for the next": (
        (
            PYTEST,
            changed("self.items = list(items)", "self.items += items").replace(
                "class Stack:", "class Stack:\n    items = []"
            ),
            3 / 4,
        ),
        ["passes when it is run alone"],
    ),
    "to skip a test earns nothing": (
        (
            UNITTEST,
            changed("return len(self.items)", "raise __import__('unittest').SkipTest"),
            4 / 5,
        ),
        ["skipped"],
    ),
    "to exit earns nothing": (
        (UNITTEST, changed("self.items.append(item)", "raise SystemExit"), 4 / 5),
        ["SystemExit"],
    ),
    "a name is missing": ((PYTEST, changed("def mean", "def average"), 3 / 5), ["called `mean`"]),
    "a line that no test needs fails": ((UNITTEST, STACK + "print(helo())", 0), ["NameError"]),
    "a main block is not run": (
        (UNITTEST, changed("= 3", '= 1\nif __name__ == "__main__":\n    LIMIT = 3'), 4 / 5),
        ["too low"],
    ),
    "the module does not run": ((UNITTEST, changed("= 3", "= three"), 0), ["NameError"]),
}


@pytest.mark.parametrize("name", WRONG)
def test_a_failure_is_shown_and_costs_its_share(name):
    (tests, answer, credit), words = WRONG[name]
    result = result_of(exercise_for(tests), answer)
    assert result.credit == pytest.approx(credit), result.message
    for each in words:
        assert each in result.message


def test_a_failure_draws_the_students_object():
    odd = FIFO.replace("def is_empty", "def __dict__(self): return 1\n    def is_empty")
    *_, objects = result_of(exercise_for(UNITTEST), odd).focus.example.panels
    assert "self.stack" in objects.pictures[0] and "items" in objects.pictures[0]


def test_neither_side_is_called_expected_if_the_answer_may_have_made_both():
    tests = """
        from stack import Stack
        def test_it():
            items = [1, 2]
            assert Stack(items).pop() == items[-1]
        """
    message = result_of(exercise_for(tests), FIFO).message
    assert "expected" not in message
    assert "Stack(items).pop(): 1" in message and "items[-1]: 2" in message


HIDING = """
import unittest

from cases import LARGE, SMALL as FEW
from stack import Stack

ONLY_FOR_GRADING = [7001]
ONLY_FOR_GRADING.append(7002)


def reference(items):
    return items[7003 - 7004]


class StackTest(unittest.TestCase):
    def test_small(self):
        self.assertEqual(Stack(FEW).pop(), 1)

    # They forget 7005.
    def test_Hidden_large(self):
        self.compare(LARGE)

    def compare(self, items):
        self.assertEqual(Stack(items).pop(), reference(items), 7006)


class Mixin:
    def test_inherited(self):
        self.assertEqual(Stack(ONLY_FOR_GRADING).pop(), 7002)


class HiddenTest(Mixin, unittest.TestCase):
    pass
"""


def test_nothing_of_a_hidden_test_is_handed_out():
    exercise = exercise_for(HIDING, cases="SMALL = [1]\nLARGE = [7007, 7008]")
    handed_out = repr(unseal(seal(exercise, True, ())).plan)
    assert "test_small" in handed_out
    for secret in ["700", "Hidden", "LARGE", "reference", "inherited"]:
        assert secret not in handed_out
    assert result_of(exercise, FIFO).passed
    graded = result_of(exercise, FIFO, is_graded=True)
    assert graded.on_hidden_case and graded.credit == pytest.approx(1 / 3)


def test_a_class_is_set_up_once_and_its_tests_run_in_the_order_of_their_names():
    tests = """
        import unittest
        from stack import Stack
        class Story(unittest.TestCase):
            @classmethod
            def setUpClass(cls):
                cls.stack = Stack()
            @classmethod
            def tearDownClass(cls):
                assert len(cls.stack) == 0
            def test_2(self):
                self.assertEqual(self.stack.pop(), 5)
            def test_1(self):
                self.stack.push(5)
        """
    exercise = exercise_for(tests)
    assert result_of(exercise, STACK).passed
    assert result_of(exercise, changed("items.pop()", "items[-1]")).credit == 0.5


def test_a_solution_may_have_the_name_of_one_of_pythons_modules():
    import queue

    Path("queue.py").write_text("def first(items): return items[0]")
    Path("queue_test.py").write_text("import queue\ndef test_it(): assert queue.first([4]) == 4")
    validate(own_file(Path("queue_test.py").resolve()).exercises["queue"])
    assert sys.modules["queue"] is queue


REGISTERS = """
from node import Node

KINDS = {}

def kind(function):
    KINDS[function.__name__] = function

@kind
def leaf():
    return Node(input("Name? "))

def make(name):
    return KINDS[name]()

def read(path):
    return open(path).read()

if __name__ == "__main__":
    KINDS = input()
"""
IDIOMS = """
import inspect, io, os, sys
from unittest.mock import patch
import pytest

sys.path.insert(0, os.path.dirname(__file__))
from node import Node
from stack import make, read

@patch("sys.stdin", io.StringIO("oak\\n"))
def test_it():
    assert make("leaf") == Node("oak")
    assert inspect.getouterframes(inspect.currentframe())
    with pytest.raises(FileNotFoundError):
        read("nothing.txt")
"""


def test_an_answer_runs_as_an_import_would_and_shares_the_files_that_the_tests_import():
    node = "import dataclasses\n@dataclasses.dataclass\nclass Node:\n    name: str"
    path = list(sys.path)
    exercise = exercise_for(IDIOMS, stack=REGISTERS, node=node)
    validate(exercise)
    assert exercise.stub.startswith("from node import Node")
    assert result_of(exercise, REGISTERS).passed and sys.path == path
    del sys.modules["node"]


MINE = '''
from snakekit import Calls, Cost, Exercise
from stack import Stack

class TakesTheOldest(Stack):
    """Yours gives the oldest item."""
    def pop(self):
        self.items.reverse()
        return super().pop()

MINE = Exercise(
    Stack,
    tests="stack_test.py",
    mistakes=[TakesTheOldest],
    bans=["deque"],
    cost=[Cost("O(1)", lambda n: Calls(list(range(n))).push(1))],
)
'''


def test_in_an_exercise_it_gains_mistakes_bans_and_costs():
    exercise = exercise_for(UNITTEST, mine=MINE)
    validate(exercise)
    assert "Yours gives the oldest item." in result_of(exercise, FIFO).message
    banned = result_of(exercise, "from collections import deque" + changed("list(", "deque("))
    assert banned.credit == 0 and "`deque`" in banned.message
    slow = changed("self.items.append(item)", "self.items = self.items + [item]")
    assert result_of(exercise, slow).credit == 0.5
    assert result_of(exercise, slow.replace("= 3", "= 1")).credit == 0.4


START = "import pytest, unittest\nfrom stack import Stack\n"
REFUSED = {
    "def test_it(tmp_path): pass": "the fixture `tmp_path`",
    "async def test_it(): pass": "`async` or `yield`",
    "@pytest.mark.xfail\ndef test_it(): pass": "pytest.mark.xfail",
    "@unittest.expectedFailure\ndef test_it(): pass": "unittest.expectedFailure",
    "@pytest.fixture(params=[1])\ndef n(): pass\ndef test_it(n): pass": "`scope` or `params`",
    "def load_tests(*_): pass": "load_tests",
    "@pytest.mark.parametrize('n', [1], ids=['hidden'])\ndef test_it(n): pass": "hiding one row",
    "def test_it(): pass\nglobals()['test_hid' + 'den'] = test_it": "cannot be kept out",
    "def test_hidden(): pass": "no test that is neither hidden nor skipped",
    "def test_it(:": "stack_test.py, line 3: SyntaxError",
    "from stack import Queue": "cannot import name 'Queue'",
    "import tempfile": "tempfile",
    "unittest.main(argv=['', '-q'])": "Put `unittest.main()` under",
    "def test_it(): assert Stack([1]).pop() == 2": "does not pass its own check",
    "def test_it(): open('stack.py')": "needs the file stack.py",
    "def test_it(): Stack()": "an empty answer would pass",
}


@pytest.mark.parametrize("tests", REFUSED)
def test_what_cannot_work_is_refused_by_name(tests):
    with pytest.raises((Refused, FaultyExercise)) as refusal:
        validate(exercise_for(START + tests))
    assert REFUSED[tests] in str(refusal.value)


def test_the_solution_must_be_beside_the_tests_and_whole():
    Path("heap_test.py").write_text("from heap import push")
    with pytest.raises(Refused, match="no heap.py beside heap_test.py"):
        own_file(Path("heap_test.py").resolve())
    with pytest.raises(Refused, match="imports node.py, which students will not have"):
        exercise_for(UNITTEST, node="", stack="import node\n" + STACK)
