"""The policy of advice: every rule, in the order of preference.

A rule is a function from `Clues` to some words, or to None if it has nothing true to say. To add
one, write it in `causes.py`, `symptoms.py` or `course_taken.py`, and give it a line in RULES.
"""

from collections.abc import Callable, Iterable
from enum import Flag, auto
from typing import NamedTuple

from snakekit.checker.advice import causes, course_taken, errors, lint, pointing, symptoms
from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.panels import example_of
from snakekit.checker.explanation import Advice, Explanation, Kind


class On(Flag):
    """The failures that a rule is for."""

    ERROR = auto()
    RESULT = auto()  # a wrong result, or wrong arguments or a wrong object afterwards
    BOTH = ERROR | RESULT


class Rule(NamedTuple):
    kind: Kind
    on: On
    words_for: Callable[[Clues], str | None]


RULES = (
    Rule(Kind.HELPER, On.RESULT, causes.faulty_helper),
    # Slips that leave no doubt.
    Rule(Kind.SUSPECT_LINE, On.BOTH, causes.shared_container),
    Rule(Kind.CAUSE, On.ERROR, causes.wrong_parameters),
    Rule(Kind.CAUSE, On.ERROR, causes.hidden_builtin),
    Rule(Kind.CAUSE, On.ERROR, causes.foreign_letter),
    Rule(Kind.CAUSE, On.RESULT, causes.look_alike),
    Rule(Kind.CAUSE, On.RESULT, causes.global_for_parameter),
    Rule(Kind.CAUSE, On.RESULT, causes.global_for_loop_variable),
    Rule(Kind.CAUSE, On.RESULT, causes.remembers_calls),
    Rule(Kind.CAUSE, On.RESULT, causes.changes_argument),
    Rule(Kind.CAUSE, On.RESULT, causes.not_in_place),
    Rule(Kind.CAUSE, On.RESULT, causes.never_returns),
    # What was seen. A known mistake is matched only by its results, so it is no more than that.
    Rule(Kind.ERROR, On.ERROR, errors.meaning_of_error),
    Rule(Kind.SYMPTOM, On.BOTH, symptoms.known_mistake),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.authors_objection),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.method_changes_argument),
    Rule(Kind.SYMPTOM, On.BOTH, symptoms.should_raise),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.gives_none),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.gives_wrong_kind),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.argument_unchanged),
    Rule(Kind.SYMPTOM, On.RESULT, symptoms.what_differs),
    # Where to look, by the strength of the evidence.
    Rule(Kind.SUSPECT_LINE, On.BOTH, lint.mended_slip),
    Rule(Kind.SUSPECT_LINE, On.BOTH, lint.certain_slip),
    Rule(Kind.SUSPECT_LINE, On.ERROR, lint.endless_loop),
    Rule(Kind.SUSPECT_LINE, On.BOTH, course_taken.unlike_sides),
    Rule(Kind.SUSPECT_LINE, On.BOTH, course_taken.sum_of_cells),
    Rule(Kind.REMARK, On.ERROR, course_taken.stuck_variable),
    Rule(Kind.REMARK, On.RESULT, symptoms.ignores_parameter),
    Rule(Kind.REPAIR, On.BOTH, pointing.where_to_look),
    # With no repair, what was seen of the way through the code.
    Rule(Kind.SUSPECT_LINE, On.RESULT, course_taken.left_by_init),
    Rule(Kind.SUSPECT_LINE, On.RESULT, course_taken.loop_without_a_turn),
    Rule(Kind.SUSPECT_LINE, On.ERROR, course_taken.raise_reached),
    Rule(Kind.SUSPECT_LINE, On.BOTH, course_taken.none_is_due),
    Rule(Kind.SUSPECT_LINE, On.RESULT, course_taken.no_case_fits),
    Rule(Kind.SUSPECT_LINE, On.RESULT, course_taken.no_branch_taken),
    Rule(Kind.PROMPT, On.RESULT, course_taken.return_reached),
    Rule(Kind.PROMPT, On.RESULT, symptoms.follow_by_hand),
)

# For each kind of advice, the kinds that may still follow it. So a learner reads what happened,
# and then at most one place to look.
PLACES = {Kind.SUSPECT_LINE, Kind.REPAIR}
MAY_FOLLOW: dict[Kind, set[Kind]] = {
    Kind.HELPER: set(),
    Kind.CAUSE: PLACES,
    Kind.ERROR: {Kind.SYMPTOM, *PLACES},
    Kind.SYMPTOM: {Kind.REMARK, *PLACES},
    Kind.SUSPECT_LINE: set(),
    Kind.REMARK: {Kind.REPAIR},
    Kind.REPAIR: set(),
    Kind.PROMPT: set(),
}


def explain(clues: Clues) -> Explanation:
    if clues.exercise.suite:
        from snakekit.checker.suites.advice import explain_test

        return explain_test(clues)
    return Explanation(example_of(clues.failure), advice_for(clues, RULES))


def advice_for(clues: Clues, rules: Iterable[Rule]) -> list[Advice]:
    """Ask the rules in order, but for those whose kind is no longer wanted."""
    at_hand = On.ERROR if clues.failure.problem else On.RESULT
    wanted = set(Kind)
    given = []
    for rule in rules:
        if rule.kind in wanted and at_hand in rule.on and (words := rule.words_for(clues)):
            given.append(Advice(rule.kind, words))
            wanted = MAY_FOLLOW[rule.kind]
    return given
