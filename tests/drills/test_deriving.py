"""An instructor's own exercise gives a fair question with no more code, or says why it cannot."""

import random

import pytest

from snakekit import Calls, Drill, Exercise, drawn_as
from snakekit.drills.answers import answer_text
from snakekit.drills.asking import ask
from snakekit.drills.deriving import drills_of
from snakekit.drills.drill import NoQuestion
from snakekit.drills.pictures import task_html
from snakekit.drills.walkthrough import walk_through

PRICES = {1: 3}


def some_numbers(rng):
    return [rng.randrange(30) for _ in range(rng.randrange(25))]


def rotate(items):
    """Move the <b>last</b> item to the front."""
    if items:
        items.insert(0, items.pop())


def wrong_way(items):
    """Yours moves the first."""
    items.append(items.pop(0))


def never_ends(items):
    """Yours never ends."""
    while items:
        print(items)


ROTATE = Exercise(rotate, generate=some_numbers, mistakes=[never_ends, wrong_way])


def test_a_function_gives_questions_that_are_neither_tiny_nor_huge(capsys):
    [drill] = drills_of(ROTATE)
    for seed in "abcdef":
        task = ask(drill, seed)
        *rest, last = items = task.given[0].items
        assert 4 <= len(items) <= 16 and task.calls == ("rotate(items)",)
        assert answer_text(task).split() == [last, *rest]
        assert ["Yours moves the first." in slip.words for slip in task.slips] == [True]
        assert set(task.result) <= set(walk_through(drill, task)[-1].figures)
    assert "&lt;b&gt;last" in task_html(task) and capsys.readouterr().out == ""


class Pile:
    """Last in, first out."""

    def __init__(self):
        self.secret = []

    def push(self, item):
        """Put it on top."""
        self.secret.append(item)

    def pop(self):
        """Take the top one."""
        return self.secret.pop()


def test_a_class_is_asked_only_what_its_calls_return_since_it_may_store_things_in_any_way():
    def generate(rng):
        return Calls().push(rng.randrange(50)).push(rng.randrange(50)).pop().pop().push(1)

    [drill] = drills_of(Exercise(Pile, generate=generate))
    task = ask(drill, "a")
    assert drill.name == "Pile.pop" and task.given == () and "secret" not in task.text
    assert task.calls[:2] == ("pile = Pile()", f"pile.push({answer_text(task)})")
    assert task.calls[-1] == "pile.pop()" and "`pop`: Take the top one." in task.rule


def bucket(items):
    """Return its bucket."""
    return hash(tuple(items)) % 8


def priced(items):
    """Return the price."""
    return PRICES[1] * len(items)


def any_one(items):
    """Return one of them."""
    return random.choice(items)


def silent(items):
    return len(items)


def mean(items):
    """Return the mean."""
    return (sum(items) + 0.1) / 7


@pytest.mark.parametrize(
    ("solution", "options", "reason"),
    [
        (rotate, {"accept": lambda *_: True}, "`accept` allows many results"),
        (rotate, {"state": sorted}, "`state` allows many results"),
        (rotate, {"run": lambda answer, items: answer(items)}, "tried by `run`"),
        (rotate, {"generate": None, "cases": [[1, 2]]}, "no `generate`"),
        (rotate, {"generate": lambda rng: [1, 2, rng.randrange(3)]}, "too few different cases"),
        (rotate, {"generate": lambda rng: rng.sample(range(99), 30)}, "too large"),
        (rotate, {"generate": lambda rng: [Pile(), rng.random()]}, "a Pile cannot be shown"),
        (bucket, {}, "uses `hash`"),
        (priced, {}, "reads `PRICES`"),
        (any_one, {}, "differs from run to run"),
        (silent, {}, "no docstring"),
        (mean, {"generate": lambda rng: [7 * rng.randrange(99)]}, "too many decimals"),
    ],
)
def test_an_exercise_that_would_be_unfair_gives_no_question_and_says_why(solution, options, reason):
    with pytest.raises(NoQuestion, match=reason):
        drills_of(Exercise(solution, **{"generate": some_numbers} | options))


def test_a_declared_drill_takes_the_place_of_a_derived_one():
    exercise = Exercise(rotate, generate=some_numbers, accept=lambda *_: True)
    drill = Drill(
        exercise,
        rule="The last goes first.",
        generate=lambda rng: rng.sample(range(50), 5),
        view=lambda _, items: {"items": drawn_as(items, "ring")},
        mistakes={wrong_way: "That turns it the other way."},
    )
    assert drills_of(exercise, [Drill(ROTATE), drill, "other"]) == [drill]
    task = ask(drill, "a")
    assert (task.rule, task.result[0].shape) == ("The last goes first.", "ring")
    assert [slip.words for slip in task.slips] == ["That turns it the other way."]


def test_a_slip_in_a_declaration_is_named():
    with pytest.raises(TypeError, match="starts with an Exercise"):
        Drill(rotate)
    with pytest.raises(ValueError, match="no method called shove"):
        Drill(Exercise(Pile, cases=[Calls()]), "shove")
    with pytest.raises(TypeError, match="is a dict from each wrong answer"):
        Drill(ROTATE, mistakes=[wrong_way])
    with pytest.raises(ValueError, match="asks for item, but shows only returned, items"):
        ask(Drill(ROTATE, asks="item"), "a")


def test_spare_boxes_must_be_enough_and_for_a_list_that_is_asked():
    def drill_with(**boxes):
        return Drill(
            ROTATE,
            generate=lambda rng: (rng.sample(range(9), 4), 1),
            view=lambda result, items, _: {"items": result or items},
            asks="items",
            boxes=boxes,
        )

    assert len(ask(drill_with(items=6), "a").answer) == 6
    with pytest.raises(NoQuestion, match="needs more than 3 boxes"):
        ask(drill_with(items=3), "a")
    with pytest.raises(ValueError, match="has `boxes` for other"):
        ask(drill_with(other=6), "a")
