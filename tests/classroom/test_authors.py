"""What docs/authors.md promises. Each answer is tried in the handout and by the grader."""

import json
from pathlib import Path
from textwrap import dedent

import pytest

from snakekit import progress
from tests.classroom.samples import EXAMPLES, filled, folder_of, gradebook, run_all, snakekit

IMPORTS = "from snakekit import Calls, Cost, Exercise, Node\n"

INSERTION_SORT = """
def order(items):
    items = list(items)
    for i in range(len(items)):
        while i and items[i - 1] > items[i]:
            items[i - 1], items[i] = items[i], items[i - 1]
            i -= 1
    return items
"""
POINT = """
class Point:
    def __init__(self, x, y):
        self.x, self.y = x, y
"""
BAG = """
class Bag:
    def __init__(self, items):
        self.n = len(items)
    def size(self):
        return self.n
    def doubled(self):
        return Bag([0] * (self.n * 2))
"""

# For each: the author's file, a right answer, and wrong answers with words from their advice.
EXERCISES = {
    "floats and a default argument": (
        """
        def mean(numbers, empty=0.0):
            return sum(numbers) / len(numbers) if numbers else empty
        MINE = Exercise(mean, cases=[([0.1, 0.2, 0.3],), ([],), ([], 7.0)])
        """,
        "def mean(numbers, empty=0.0): return sum(n / 3 for n in numbers[::-1]) or empty",
        {"def mean(numbers): return sum(numbers) / 3": "empty=0.0"},
    ),
    "results of the own class, and cases that are functions": (
        """
        class Bag:
            def __init__(self, items):
                self.items = list(items)
            def size(self):
                return len(self.items)
            def doubled(self):
                return Bag(self.items * 2)
        def twice(Bag):
            return Bag([1, 2]).doubled().doubled().size()
        def large(Bag):
            return Bag(range(50)).doubled().size()
        MINE = Exercise(Bag, [Calls([1]).size(), Calls([1]).doubled(), twice], hidden=[large])
        """,
        BAG,
        {
            BAG.replace("* 2", "* 3"): "result = bag.doubled()\n  result.size()",
            BAG.replace("len(items)", "len(items) % 8"): "Bag([1, 2]).doubled().doubled().size()",
        },
    ),
    "an expected error": (
        """
        def first(items):
            return items[0]
        MINE = Exercise(first, cases=[[1, 2], []], raises=[IndexError])
        """,
        "def first(items): return list(items).pop(0)",
        {"def first(items): return items[0] if items else None": "raise IndexError"},
    ),
    "many right results": (
        """
        def factor(n):
            return next(k for k in range(2, n) if n % k == 0)
        MINE = Exercise(
            factor, cases=[6, 15], accept=lambda k, n: 1 < k < n and n % k == 0 or "No factor."
        )
        """,
        "def factor(n): return max(k for k in range(2, n) if n % k == 0)",
        {"def factor(n): return 2": "No factor.", "def factor(n): return 'x'": "Not yet"},
    ),
    "a ban, and a long sort": (
        INSERTION_SORT
        + "MINE = Exercise(order, cases=[[2, 1], [*range(400, 0, -1), *range(400, 1000)]], "
        "bans=['sorted', 'sort'])",
        INSERTION_SORT,
        {
            "s = sorted\ndef order(items): return s(items)": "sorted",
            "def order(items):\n    c = items[:]\n    c.sort()\n    return c": "sort",
        },
    ),
    "a cost": (
        """
        def repeats(items):
            return len(set(items)) < len(items)
        MINE = Exercise(
            repeats, cases=[[1, 1], [1, 2]], cost=[Cost("O(n)", lambda n: (list(range(n)),))]
        )
        """,
        "def repeats(items): return len(dict.fromkeys(items)) != len(items)",
        {"def repeats(items): return any(items.count(i) > 1 for i in items)": "grows too fast"},
    ),
    "seeded cases": (
        """
        def half(n):
            return n // 2
        MINE = Exercise(half, cases=[2], generate=lambda rng: rng.randrange(-50, 50))
        """,
        "def half(n): return n >> 1",
        {"def half(n): return int(n / 2)": "half(n=-"},
    ),
    "nodes": (
        """
        def second(node):
            return node.next
        MINE = Exercise(second, cases=[Node(1, Node(2, Node(3)))])
        """,
        "def second(node): return getattr(node, 'next')",
        {"def second(node): return type(node)(2, node.next.next)": "Not yet"},
    ),
    "the author's own class": (
        POINT + "def flip(point):\n    return Point(point.y, point.x)\n"
        "MINE = Exercise(flip, cases=[Point('x' * 50 + 'a', 'x' * 50 + 'b')])",
        "def flip(point): return Point(x=point.y, y=point.x)",
        {"def flip(point): return Point(point.x, point.y)": "Not yet"},
    ),
    "a large result": (
        """
        def upto(n):
            return list(range(n))
        MINE = Exercise(upto, cases=[90_000])
        """,
        "def upto(n): return [*range(n)]",
        {"def upto(n): return [*range(n - 1), 0]": "Not yet"},
    ),
    "a helper in a file beside it": (
        """
        from helpers import samples, secret
        def triple(n):
            return secret(n)
        def doubles(n):
            "Yours doubles."
            return 2 * n
        MINE = Exercise(triple, cases=samples(), mistakes=[doubles])
        """,
        "def triple(n): return 3 * n",
        {"def triple(n): return n + n": "Yours doubles."},
    ),
}
HELPERS = "def samples():\n    return [1, 2, 5]\n\ndef secret(n):\n    return n + n + n\n"


def assign(source, *more, fails=False):
    Path("mine.py").write_text(IMPORTS + dedent(source), encoding="utf-8")
    Path("helpers.py").write_text(HELPERS, encoding="utf-8")
    return snakekit("assign", "mine.py", *more, "--out", "hw", fails=fails)


def checked_in_handout(name, answer):
    return run_all(filled("hw/hw.ipynb", {name: answer})).value(f"check({name})")


def marks_for(name, *answers):
    files = {f"s{i}.ipynb": filled("hw/hw.ipynb", {name: text}) for i, text in enumerate(answers)}
    snakekit("grade", "hw", folder_of(files), "--jobs", "1")
    return [float(row[name]) for _, row in sorted(gradebook().items())]


@pytest.mark.parametrize("kind", EXERCISES)
def test_an_exercise_with(kind):
    source, right, wrong = EXERCISES[kind]
    name = assign(source).split()[1].rstrip(".")
    assert checked_in_handout(name, right).passed
    results = [checked_in_handout(name, answer) for answer in wrong]
    for result, words in zip(results, wrong.values(), strict=True):
        assert not result.passed and words in result.message, result.message
    assert marks_for(name, right, *wrong) == [1, *(round(each.credit, 2) for each in results)]


def test_a_class_is_marked_by_method_with_its_advice_and_pictures():
    snakekit("assign", f"{EXAMPLES}/stack.py=4", "--out", "hw")
    answer = dedent("""
        class Stack:
            def __init__(self, items=()):
                self.pile = [*items]
            def push(self, item):
                self.pile += [item]
            def pop(self):
                return self.pile[-1]
            def __len__(self):
                return len(self.pile)
    """)
    result = checked_in_handout("Stack", answer)
    assert result.topic == "Stack.pop" and "still there afterwards" in result.advice
    assert "<img" in result.html()
    right, wrong = marks_for("Stack", answer.replace("[-1]", ".pop()"), answer)
    assert right == 4 and 2 <= wrong < 4


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("def f(n):\n    return 1 // n\nMINE = Exercise(f, cases=[0])", 3, "ZeroDivisionError"),
        ("def f(n):\n    n += 1\nMINE = Exercise(f, cases=[0])", 4, "an empty answer would pass"),
        (
            "def f(n):\n    return n\ndef g(n):\n    'Advice.'\n    return abs(n)\n"
            "MINE = Exercise(f, cases=[1], mistakes=[g])",
            4,
            "passes every visible case",
        ),
        (
            "def f(items):\n    return sum(items)\n"
            "MINE = Exercise(f, cases=[[1]], cost=[Cost('O(1)', lambda n: ([1] * n,))])",
            2,
            "does not pass its own check",
        ),
    ],
)
def test_assign_names_the_line_of_an_authors_fault(source, line, words):
    said = assign(source, fails=True)
    assert f"mine.py, line {line}:" in said and words in said
    assert not Path("hw").exists()


@pytest.mark.every_hash_order
def test_a_solution_that_takes_its_order_from_a_set_is_refused():
    source = """
        def letters(word):
            return list(set(word))
        MINE = Exercise(letters, cases=["the quick brown fox jumps over a lazy dog"])
    """
    assert "other results each time that Python starts" in assign(source, fails=True)
    assert not Path("hw").exists()


def test_the_handout_states_each_rule_that_marks_depend_on():
    assign("""
        def move_middle(items, into, n):
            into.append(sorted(items)[len(items) // 2])
            return [n / 2]
        MINE = Exercise(
            move_middle,
            cases=[([3, 1, 2], [], 1), ([], [], 1)],
            raises=[IndexError, KeyError],
            bans=[min],
            recursive=False,
        )
    """)
    cells = json.loads(Path("hw/hw.ipynb").read_text(encoding="utf-8"))["cells"]
    assert [line.strip() for line in cells[2]["source"] if line.startswith("- ")] == [
        "- Change `into` in place: the check looks at it after the call.",
        "- Do not change `items`: the caller still needs it.",
        "- Your code must raise `IndexError` in some cases. "
        "One is `move_middle(items=[], into=[], n=1)`.",
        "- Your code must give back a list, and no other kind of collection.",
        "- Do not round, unless the task says so: a float may be off by only 1e-09 of its value.",
        "- You may not use: `min`.",
        "- Do not use recursion, in your function or in a helper.",
    ]


def test_with_run_the_rules_name_only_what_the_answer_is_really_given():
    assign("""
        def log_size(log, items):
            log.append(len(items))
        def run(answer, items, earlier):
            log = list(earlier)
            answer(log, items)
            return log
        MINE = Exercise(log_size, cases=[([3, 1], [5])], run=run)
    """)
    text = Path("hw/hw.ipynb").read_text(encoding="utf-8")
    assert "Do not change `items`:" in text and "`log`" not in text


def test_the_handout_has_no_solution_and_is_the_same_each_time():
    source = EXERCISES["a helper in a file beside it"][0].replace("mist", "hidden=[31337], mist")
    assign(source)
    first = Path("hw/hw.ipynb").read_bytes()
    student = run_all(first)
    student.run("from snakekit.exercises.registry import settings; import pickle")
    key = student.value("settings.keys['triple']")
    assert 31337 not in [key.plan.case(case)[0] for case in range(len(key.plan.cases))]
    assert key.exercise.solution(4) != 12
    assert b"secret" not in first
    assign(source)
    assert Path("hw/hw.ipynb").read_bytes() == first


def test_their_move_is_saved_apart_from_the_games():
    assign("def move(n):\n    return n + 1\nMINE = Exercise(move, cases=[1, 2])")
    assert checked_in_handout("move", "def move(n): return 1 + n").passed
    assert [path.parent.name for path in Path("my_snake").rglob("move.py")] == ["for-hw"]


def test_a_docstring_is_shown_as_it_was_written():
    from nbconvert.filters.markdown import markdown2html_mistune

    task = "Return a*b*c for $1 or $2 in a <list>.\n\n    >>> f(2)\n    2\n    "
    assign(f'def f(n):\n    """{task}"""\n    return n\nMINE = Exercise(f, cases=[1])')
    cells = json.loads(Path("hw/hw.ipynb").read_text(encoding="utf-8"))["cells"]
    prose = "\n\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    page = markdown2html_mistune(prose)
    for written in ("a*b*c", "&lt;list&gt;", "&gt;&gt;&gt; f(2)"):
        assert written in page
    assert "$1 or $" not in prose, "that would be set as mathematics"


def test_a_lesson_of_their_own_is_handed_out_checked_listed_and_graded():
    snakekit("assign", EXAMPLES / "pairs.ipynb", "--out", "hw")
    answer = "def pair_with_sum(numbers, total):\n    return None"
    assert not checked_in_handout("pair_with_sum", answer).passed
    assert "pair_with_sum" in repr(progress())
    assert marks_for("pair_with_sum", answer) == [0]
