import pytest

from snakekit import Cost, Exercise
from snakekit.checker.validation import validate
from tests.checker.answers import result_of


def repeats(items):
    return len(items) - len(set(items))


def checked(body, case_of):
    exercise = Exercise(repeats, cases=[case_of(3)], cost=[Cost("O(n)", case_of)])
    return result_of(exercise, f"import operator\ndef repeats(items):\n    {body}")


def status_of(body, case_of):
    return checked(body, case_of).status


def numbers(n):
    return (list(range(n)),)


def letters(n):
    return ("".join(map(chr, range(n))),)


@pytest.mark.parametrize(
    ("body", "case_of"),
    [
        ("return items.count(max(items, key=items.count)) - 1", numbers),
        ("return sum(map(items.count, items)) - len(items)", numbers),
        ("times = items.count; return sum(times(each) - 1 for each in items)", numbers),
        ("return sum(list.count(items, each) - 1 for each in items)", numbers),
        ("return len(items) - len(list(filter(items.__contains__, items)))", numbers),
        ("return 0 * max(map(sum, [items] * len(items)))", numbers),
        ("return sum(dict(zip(items, items))[each] - each for each in items)", numbers),
        ("return sum(operator.indexOf(items, each) - each for each in items)", numbers),
        ("return sum(not operator.contains(items, each) for each in items)", numbers),
        ("return sum(min(map(abs, items)) for each in items)", numbers),
        ("return sum(min(reversed(items)) for each in items)", numbers),
        ("return sum(items.count(each) - 1 for each in items)", letters),
        ("return sum(each not in items for each in items)", letters),
        ("return sum(items[i:] == '' for i in range(len(items)))", letters),
    ],
)
def test_work_inside_python_is_counted_however_it_is_reached(body, case_of):
    assert status_of(body, case_of) == "slow"


@pytest.mark.parametrize(
    "body",
    [
        "seen = set(); list(map(seen.add, items)); return len(items) - len(seen)",
        "return len(items) - len(list(filter(set(items).__contains__, items)))",
        "return sum(next(zip(items, items))[0] for each in items)",
        "for i in range(len(items)):\n        items[i : i + 1] = [i]\n    return 0",
        "sum = max = len(set(items)); return len(items) - (sum + max) // 2",
    ],
)
def test_quick_methods_and_variables_with_pythons_names_cost_nothing(body):
    assert status_of(body, numbers) == "passed"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("rest.pop(0)", "`rest.pop(0)`, on line 5, moved 4,950 items"),
        ("rest = rest[1:]", "`rest[1:]`, on line 5, copied 4,950 items"),
        ("found = -1 in rest", "`-1 in rest`, on line 5, had 10,000 items to go through"),
        ("for other in rest:\n            pass", "line 5, `for other in rest:`, ran at least"),
    ],
)
def test_a_slow_answer_is_told_where_its_work_went(line, words):
    body = f"rest = list(items)\n    for each in items:\n        {line}\n    return 0"
    assert f"At size 100, {words}" in checked(body, numbers).message


class Link:
    def __init__(self, rest):
        self.rest = rest


def one_longer(chain):
    return Link(chain)


def test_a_costs_case_may_use_a_class_that_the_solution_uses():
    cost = Cost("O(1)", lambda n: [Link(None) for _ in range(n)])
    assert validate(Exercise(one_longer, cases=[None], cost=[cost])) is None
