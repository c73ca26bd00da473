"""The policy of advice: every rule, in the order of preference.

A rule is a function from `Clues` to some words, or to None if it has nothing true to say. To add
one, write it in `causes.py` or `symptoms.py`, and give it a line in RULES.
"""

from collections.abc import Callable, Mapping
from enum import Flag, auto
from typing import NamedTuple

from snakekit.checker.advice import causes, lint, symptoms
from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.panels import example_of
from snakekit.checker.explanation import Advice, Explanation, Kind
from snakekit.checker.judge.failure import Failure
from snakekit.checker.judge.findings import Status
from snakekit.checker.observe.trial import Trial


class On(Flag):
    """The failures that a rule is for."""

    ERROR = auto()
    RESULT = auto()  # a wrong result, or wrong arguments or a wrong object afterwards
    BOTH = ERROR | RESULT


class Rule(NamedTuple):
    kind: Kind
    on: On
    words_for: Callable[[Clues], str | None]


def small_edit(clues: Clues) -> str | None:
    if clues.trial is None:
        return None
    from snakekit.checker.advice.repair import where_to_look  # slow to load, and often not needed

    return where_to_look(clues.failure, clues.trial)


RULES = (
    Rule(Kind.HELPER, On.RESULT, causes.faulty_helper),
    # Slips that leave no doubt, and then the mistakes that the author knows.
    Rule(Kind.CAUSE, On.ERROR, causes.wrong_parameters),
    Rule(Kind.CAUSE, On.ERROR, causes.hidden_builtin),
    Rule(Kind.CAUSE, On.ERROR, causes.foreign_letter),
    Rule(Kind.CAUSE, On.RESULT, causes.global_for_parameter),
    Rule(Kind.CAUSE, On.RESULT, causes.global_for_loop_variable),
    Rule(Kind.CAUSE, On.RESULT, causes.changes_argument),
    Rule(Kind.CAUSE, On.RESULT, causes.not_in_place),
    Rule(Kind.CAUSE, On.RESULT, causes.never_returns),
    Rule(Kind.CAUSE, On.BOTH, causes.known_mistake),
    # What the judge saw is worth saying even beside a suspect line.
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.authors_objection),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.method_changes_argument),
    Rule(Kind.SUSPECT_LINE, On.BOTH, lint.suspect_line),
    Rule(Kind.SUSPECT_LINE, On.BOTH, lint.shared_container),
    Rule(Kind.SUSPECT_LINE, On.ERROR, lint.suspect_line_in_init),
    # What can still be said, when no cause is known.
    Rule(Kind.SYMPTOM, On.BOTH, symptoms.should_raise),
    Rule(Kind.SYMPTOM, On.ERROR, symptoms.meaning_of_error),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.gives_none),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.gives_wrong_kind),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.remembers_calls),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.ignores_parameter),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.argument_unchanged),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.differing_attribute),
    Rule(Kind.REPAIR, On.BOTH, small_edit),
    Rule(Kind.PROMPT, On.RESULT, symptoms.follow_by_hand),
)

# For each kind of advice, the kinds that may still follow it. So a learner reads at most one
# account of what is wrong, and one place to look.
MAY_FOLLOW: dict[Kind, set[Kind]] = {
    Kind.HELPER: set(),
    Kind.CAUSE: {Kind.SUSPECT_LINE},
    Kind.SYMPTOM: {Kind.SUSPECT_LINE, Kind.REPAIR},
    Kind.SUSPECT_LINE: set(),
    Kind.REPAIR: set(),
    Kind.PROMPT: set(),
}


def explain(
    failure: Failure,
    source: str,
    trial: Trial | None = None,
    faulty_helpers: Mapping[str, Status] | None = None,
) -> Explanation:
    clues = Clues(failure, source, trial, faulty_helpers or {})
    return Explanation(example_of(failure), advice_for(clues))


def advice_for(clues: Clues) -> list[Advice]:
    """Ask the rules in order, but for those whose kind is no longer wanted."""
    at_hand = On.ERROR if clues.failure.problem else On.RESULT
    wanted = set(Kind)
    given = []
    for rule in RULES:
        if rule.kind in wanted and at_hand in rule.on and (words := rule.words_for(clues)):
            given.append(Advice(rule.kind, words))
            wanted = MAY_FOLLOW[rule.kind]
    return given
