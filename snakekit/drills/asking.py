"""From a drill and a seed to a task.

This is rejection sampling. A survey of the drill's cases, always with the same seeds, finds what
a good one is like: how large, and how many known mistakes it tells apart. `ask` then draws cases
until one is as good. Each draw depends only on the drill's name and the seed.
"""

from collections import Counter
from functools import lru_cache
from random import Random
from statistics import median_low
from typing import NamedTuple

from snakekit.drills.answers import is_typable
from snakekit.drills.drill import RETURNED, Drill, NoQuestion
from snakekit.drills.fairness import refuse_if_unfair
from snakekit.drills.figures import ONLY_DRAWN, Figure
from snakekit.drills.performing import Example, Figures
from snakekit.drills.task import LETTERS, Answer, Slip, Task
from snakekit.language import gettext

SURVEYED = 30  # cases that can be asked
MOST_DRAWS = 400  # to find them, or to find one good one
FEWEST_CASES = 8  # different ones; with fewer, a learner would soon know them by heart
MOST_ITEMS = 16  # given, or asked for; these two do not bind cases that were made for the drill
MOST_WORK = 30
LONGEST_CALL = 80  # characters
FEWEST_CHOICES = 3
WORK_SPREAD = 2  # steps between the lightest and the heaviest of even tasks

Result = tuple[Figure, ...]


class Standard(NamedTuple):
    """What a good case of a drill is like."""

    least_size: int
    fewest_slips: int
    even_work: range  # the commonest amounts of work
    spare_seeds: tuple[str, ...]  # of cases that meet all three


class Draft:
    """A case that the solution has worked. Raise NoQuestion if it cannot be asked."""

    def __init__(self, drill: Drill, seed: str) -> None:
        self.seed = seed
        self.example = Example(drill, Random(seed))
        after, self.work = self.example.by_the_solution()
        self.given = self.example.given
        self.calls = self.example.calls()
        self.result = asked_of(drill, self.given, after)
        self.size = sum(len(figure.items) for figure in self.given.values()) + len(self.calls)
        answer_size = sum(len(figure.items) for figure in self.result)
        is_wordy = any(len(line) > LONGEST_CALL for line in self.calls)
        is_long = max(self.size, answer_size) > MOST_ITEMS or self.work > MOST_WORK
        if is_wordy or (is_long and not drill.generate):
            raise NoQuestion("its cases are too large to work in the head")
        if not answer_size or all(figure == self.given.get(figure.name) for figure in self.result):
            raise NoQuestion("on its cases nothing is returned, and nothing that is shown changes")
        self.is_chosen = not all(map(can_be_filled, self.result))

    def wrong_results(self) -> dict[Result, str]:
        """Return the different results of the known mistakes, each with its words."""
        found: dict[Result, str] = {}
        for mistake, words in self.example.drill.words_by_mistake.items():
            result = self.as_a_result(self.example.by_a_mistake(mistake))
            if result and result != self.result:
                found.setdefault(result, words)
        if self.is_chosen and len(found) < FEWEST_CHOICES - 1:
            raise NoQuestion(
                "its result cannot be typed, and too few known mistakes give others to choose from"
            )
        return found

    def as_a_result(self, figures: Figures | None) -> Result | None:
        """Return what a mistake left, if a person could give that as their answer."""
        if figures is None or any(right.name not in figures for right in self.result):
            return None
        pairs = [(figures[right.name], right) for right in self.result]
        if self.is_chosen:  # a choice of another shape would be ruled out at a glance
            is_alike = all(wrong.shape == right.shape for wrong, right in pairs)
            return tuple(wrong for wrong, _ in pairs) if is_alike else None
        fitted = [fitted_to(right, wrong) for wrong, right in pairs]
        return None if None in fitted else tuple(filter(None, fitted))


def can_be_filled(figure: Figure) -> bool:
    return figure.shape not in ONLY_DRAWN and bool(figure.boxes) and is_typable(figure, figure)


def asked_of(drill: Drill, before: Figures, after: Figures) -> Result:
    """Return the figures of the answer. By default: what is returned, and what has changed."""
    names = list(drill.asks)
    if not names:
        returned = after[RETURNED]
        names = [RETURNED] if returned.boxes != ((),) or returned.shape != "value" else []
        if returned.shape not in ("tree", "chain", "two-way"):  # those are the changed arguments
            names += [name for name in before if after.get(name, before[name]) != before[name]]
    figures = [after[name] for name in names]
    return tuple(sorted(figures, key=lambda figure: figure.holds_many))  # as the reader needs


def fitted_to(right: Figure, wrong: Figure) -> Figure | None:
    """Return the right figure's boxes, filled in as the mistake has them, if they can be."""
    if wrong.shape != right.shape or not is_typable(wrong, right):
        return None
    if right.shape in ("table", "buckets"):
        by_label = dict(zip(wrong.labels, wrong.boxes, strict=True))
        boxes = tuple(by_label.pop(label, ()) for label in right.labels)
        return None if by_label else right._replace(boxes=boxes)
    lacking = len(right.boxes) - len(wrong.boxes)
    return None if lacking < 0 else right._replace(boxes=wrong.boxes + ((),) * lacking)


@lru_cache(maxsize=256)
def standard_of(drill: Drill) -> Standard:
    """Survey a drill's cases. Raise NoQuestion, with the reason, if too few can be asked."""
    refuse_if_unfair(drill)
    slips = surveyed(drill)
    # A drill's own generator makes only cases that are worth asking. An exercise's makes tiny ones.
    least_size = 0 if drill.generate else median_low(draft.size for draft in slips)
    large = [draft for draft in slips if draft.size >= least_size]
    fewest_slips = min(median_low(slips[draft] for draft in large), len(LETTERS) - 1)
    good = [draft for draft in large if slips[draft] >= fewest_slips]
    spans = [range(draft.work, draft.work + WORK_SPREAD + 1) for draft in good]
    even_work = max(spans, key=lambda span: sum(draft.work in span for draft in good))
    spare_seeds = tuple(draft.seed for draft in good if draft.work in even_work)
    return Standard(least_size, fewest_slips, even_work, spare_seeds)


def surveyed(drill: Drill) -> dict[Draft, int]:
    """Return some cases that can be asked, each with how many mistakes it tells apart."""
    slips: dict[Draft, int] = {}
    reasons: Counter[str] = Counter()
    for number in range(MOST_DRAWS):
        try:
            draft = Draft(drill, f"{drill.name} survey {number}")
            slips[draft] = len(draft.wrong_results())
        except NoQuestion as reason:
            reasons[str(reason)] += 1
        if len(slips) == SURVEYED:
            break
    different = {(tuple(draft.given.values()), draft.calls) for draft in slips}
    if len(different) < FEWEST_CASES:
        is_repetitive = len(slips) == SURVEYED
        why = "it has too few different cases" if is_repetitive else reasons.most_common(1)[0][0]
        raise NoQuestion(f"{drill.name} gives no question: {why}.")
    if any(Draft(drill, draft.seed).result != draft.result for draft in slips):
        raise NoQuestion(f"{drill.name} gives no question: its result differs from run to run.")
    return slips


def ask(drill: Drill, seed: str, even: bool = False) -> Task:
    """Return the task of this seed. All tasks of a drill that are `even` take about equal work."""
    standard = standard_of(drill)
    rng = Random(f"{drill.name} choices {seed}")
    for number in range(MOST_DRAWS):
        try:
            draft = Draft(drill, f"{drill.name} case {number} {seed}")
            if draft.size < standard.least_size or (even and draft.work not in standard.even_work):
                continue
            wrong = draft.wrong_results()
        except NoQuestion:
            continue
        if len(wrong) >= standard.fewest_slips:
            return task_of(draft, wrong, rng)
    draft = Draft(drill, rng.choice(standard.spare_seeds))
    return task_of(draft, draft.wrong_results(), rng)


def with_translated_rule(drill: Drill, task: Task) -> Task:
    """Return a task to show. Its rule may be made of docstrings, and each is a message."""
    if drill.rule:
        return task._replace(rule=gettext(drill.rule))
    return task._replace(rule=Example(drill, Random(task.seed)).rule(gettext))


def task_of(draft: Draft, wrong: dict[Result, str], rng: Random) -> Task:
    choices: list[Result] = []
    if draft.is_chosen:
        count = max(FEWEST_CHOICES - 1, standard_of(draft.example.drill).fewest_slips)
        choices = [draft.result, *rng.sample(list(wrong), count)]
        rng.shuffle(choices)

    def answer_for(result: Result) -> Answer:
        if choices:
            return ((LETTERS[choices.index(result)],),)
        return tuple(box for figure in result for box in figure.boxes)

    offered = [result for result in wrong if result in choices or not choices]
    return Task(
        drill=draft.example.drill.name,
        seed=draft.seed,
        rule=draft.example.rule(),
        given=tuple(draft.given.values()),
        calls=draft.calls,
        result=draft.result,
        choices=tuple(choices),
        answer=answer_for(draft.result),
        slips=tuple(Slip(answer_for(result), wrong[result]) for result in offered),
        work=draft.work,
    )
