"""Objects of the exercise's own class, as results and arguments; and cases that are functions."""

import inspect
from dataclasses import replace

import pytest

from snakekit import Calls, Exercise
from snakekit.checker.judge.key import key_of
from snakekit.checker.validation import FaultyExercise, validate
from tests.checker.answers import result_of


class Bag:
    def __init__(self, items=()):
        self.items = list(items)

    def add(self, item):
        self.items.append(item)

    def count(self, item):
        return self.items.count(item)

    def __len__(self):
        return len(self.items)

    def __add__(self, other):
        return Bag(self.items + other.items)

    def split(self, limit):
        low = Bag(item for item in self.items if item < limit)
        return {"parts": (low, [Bag(item for item in self.items if item >= limit)])}

    def singles(self):
        return (Bag([item]) for item in sorted(self.items))

    def total(self, bags):
        return len(self) + sum(len(bag) for bag in bags["all"])

    def as_a_set(self):
        return {Bag(self.items)}


OTHER_BAG = inspect.getsource(Bag).replace(".items", ".elements")
SPOILS_OTHER = "both = Bag(self.elements + other.elements); other.add(1); return both"
QUERIES = [Calls([1, 1]).count(1), Calls([1]).count(2), Calls([1]).__len__()]
BAG = Exercise(
    Bag,
    [
        *QUERIES,
        Calls([1]).__add__(Calls([2])),
        Calls().__add__(Calls()),
        Calls([1, 2]).split(2),
        Calls([2, 1]).singles(),
        Calls().total(bags={"all": [Calls([1]), Calls().add(2).add(3)]}),
    ],
)


def failing(result):
    return [verdict.method for verdict in result.verdicts if not verdict.passed]


def test_a_result_may_be_stored_in_any_way():
    validate(BAG)
    assert result_of(BAG, OTHER_BAG).passed


@pytest.mark.parametrize(
    ("right", "wrong", "method", "shown"),
    [
        (" + other.elements", "", "__add__", "result = bag + Bag([2])"),
        ("item >= limit", "item > limit", "split", "result = bag.split(2)['parts'][1][0]"),
        ("Bag([item])", "Bag([1])", "singles", "result = list(bag.singles())[1]"),
        (
            "other.elements)",
            "[other.elements.pop() for _ in other.elements[:]])",
            "__add__",
            "+ bag_2",
        ),
        ("sum(len(bag)", "sum(1", "total", "bag.total(bags={'all': [Bag([1]), bag_2]})"),
    ],
)
def test_a_wrong_object_costs_one_method_and_the_calls_can_be_typed(right, wrong, method, shown):
    source = OTHER_BAG.replace(right, wrong)
    result = result_of(BAG, source)
    assert failing(result) == [method]
    assert shown in result.focus.example.call
    *lines, last = result.focus.example.call.splitlines()
    namespace = {}
    exec("\n".join([source, *lines]), namespace)
    assert result.focus.example.panels[-1].text == f"returned: {eval(last, namespace)}"


def test_a_list_is_no_bag():
    wrong = OTHER_BAG.replace("Bag(self.elements + other.elements)", "self.elements")
    assert "It should be an object of the class Bag" in result_of(BAG, wrong).message


def test_state_says_what_to_compare_of_a_result():
    exercise = replace(BAG, state=lambda bag: {"ones": bag.count(1)})
    assert result_of(exercise, OTHER_BAG).passed
    assert failing(result_of(exercise, OTHER_BAG.replace("Bag([item])", "Bag()"))) == ["singles"]
    spoils = OTHER_BAG.replace("return Bag(self.elements + other.elements)", SPOILS_OTHER)
    assert failing(result_of(exercise, spoils)) == ["__add__"]


def forgets_to_return(Bag):
    Bag().add(1)


@pytest.mark.parametrize(
    ("cases", "words"),
    [
        ([Calls([1]).__add__(Calls())], "no case shows what such an object does"),
        ([*QUERIES, Calls([1]).as_a_set()], "in a set or as a key"),
        ([*QUERIES, forgets_to_return], "has no `return`"),
        ([lambda: 1], "must take one argument"),
    ],
)
def test_a_case_that_can_show_nothing_is_refused(cases, words):
    with pytest.raises(FaultyExercise, match=words):
        validate(Exercise(Bag, cases))


def test_a_function_cannot_be_given_a_calls():
    with pytest.raises(FaultyExercise, match="holds a Calls"):
        validate(Exercise(failing, [[Calls()]]))


NUMBERS = [1, 2]


def adds_twice(Bag):
    bag = Bag(NUMBERS)
    bag.add(NUMBERS.pop())
    return bag.count(2)


def test_a_function_case_earns_for_the_methods_that_it_calls():
    exercise = Exercise(Bag, [*QUERIES[:2], adds_twice, lambda Bag: Bag().total({"all": []})])
    validate(exercise)
    assert key_of(exercise).plan.methods == ("add", "count", "total")  # `total` alone calls `len`
    assert result_of(exercise, OTHER_BAG).passed
    result = result_of(exercise, OTHER_BAG.replace("append(item)", "append(0)"))
    assert failing(result) == ["add"]
    assert result.focus.example.call == (
        f"NUMBERS = [1, 2]\n{inspect.getsource(adds_twice)}adds_twice(Bag)"
    )
    assert [panel.text for panel in result.focus.example.panels] == ["returned: 2", "returned: 1"]


class Tree:
    def __init__(self, children=(), parent=None):
        self.children, self.parent = children, parent

    def size(self):
        return 1 + sum(child.size() for child in self.children)

    def up(self):
        return self.parent


def test_none_is_a_result_and_a_constructor_gets_objects():
    exercise = Exercise(Tree, [Calls(children=(Calls([Calls()]),)).size(), Calls().up()])
    validate(exercise)
    source = inspect.getsource(Tree)
    assert failing(result_of(exercise, source.replace("return self.parent", "return self"))) == [
        "up"
    ]
    result = result_of(exercise, source.replace("child.size()", "1"))
    assert result.focus.example.call == "tree = Tree(children=(Tree([Tree()]),))\ntree.size()"
