"""Choosing what to tell a learner about a failure. What might be untrue is left out."""

import inspect
import re
from collections import deque
from typing import Any

from snakekit.checker.calls import MAKE
from snakekit.checker.code_facts import CodeFacts, facts_about, parsed
from snakekit.checker.comparing import same
from snakekit.checker.difference import first_difference
from snakekit.checker.error_advice import ERROR_ADVICE
from snakekit.checker.example import Failure
from snakekit.checker.lint import shared_by_all, slip_in
from snakekit.checker.typos import name_advice
from snakekit.learner.problem import Problem
from snakekit.learner.snapshot import Record

KIND_NAMES = {
    tuple: "a tuple, with round brackets",
    list: "a list, with square brackets",
    deque: "a deque",
    set: "a set",
    dict: "a dict",
    str: "a string",
    bool: "True or False",
    int: "a whole number",
    float: "a number with a decimal point",
}
NO_IDEA = "Follow your code by hand with these values. Where does it part from what is expected?"
NO_RETURN = "Your code gave back None, as a function does when it ends without reaching a return."
ONLY_PRINTS = "print only shows a value; return gives it to the caller."
EVERY_PATH = "Does every path through yours return a value?"
RETURNS_NONE = "Your code returns None here."
SHOULD_RAISE = "Here your code must stop with `raise {kind}(...)`, but it returns."
OTHER_ERROR = "Here your code must raise {kind}, but it raises {other}."
PARAMETERS = (
    "The parameters should be ({wanted}), but yours are ({given}). You may choose their names, but "
    "not their number."
)
HIDDEN_BUILTIN = (
    "Your variable called `{name}` hides Python's own `{name}`. Give it another name, and then "
    "run `del {name}`."
)
NEEDS_SELF = "Does it need self. before it?"
USES_GLOBAL = (
    "Your code uses the global {variables}, from outside the function, and never its own parameter "
    "{parameters}. Each call brings its own values: use those."
)
READS_GLOBAL = (
    "Your code uses `{name}`, a variable from outside the function, and never its own loop "
    "variable `{unused}`. Do you mean that one?"
)
REMEMBERS = (
    "Your code changes {name}, which lives on after the call, as a global does. So one call "
    "affects the next. Work only from the parameters."
)
CHANGES_ARGUMENT = "Your code changes its argument {name}. The caller still needs it as it was."
ONLY_REBINDS = (
    "{name} = ... only points the name {name} at something new, inside your function. The caller "
    "still has the old one, unchanged. Change that one, in place."
)
NOT_IN_PLACE = "Your code returns something new, but the task is to change {name} in place."
UNCHANGED = "Here {name} should change, but it did not change at all."
IGNORES = "Your code never uses its parameter {name}."
WRONG_KIND = "Yours has {given}. It should be {wanted}."
AN_OBJECT = "an object of the class {name}"


def advice_for(failure: Failure, source: str, method: str | None, known: str) -> tuple[str, bool]:
    """Return what the answer did wrong with any suspect line, and whether that is the cause."""
    method = method or (failure.method if failure.key.exercise.is_class else "")
    facts = facts_about(source, failure.key.exercise.name, method)
    slip = slip_in(facts.tree) or shared_by_all(parsed(source), failure.key.exercise.name)
    if method and failure.problem and failure.problem.kind == "AttributeError":
        slip = slip or slip_in(facts_about(source, failure.key.exercise.name, MAKE).tree)
    cause = plain_slip(failure, facts, method) or known
    told = " ".join(filter(None, [cause or failure.fault.advice, slip]))
    return told or likely_slip(failure, facts), bool(cause or slip)


def plain_slip(failure: Failure, facts: CodeFacts, method: str) -> str | None:
    """Return advice for a slip that the evidence leaves no doubt about."""
    if problem := failure.problem:
        wrong_call = problem.kind == "TypeError" and not problem.lines
        return (
            wrong_parameters(failure, facts, method)
            if wrong_call
            else hidden_builtin(problem, facts) or name_advice(problem.summary)
        )
    advice = uses_outer_variable(facts) or wrong_effect(failure, facts)
    return advice or (None if facts.returns else gives_none(failure, facts))


def likely_slip(failure: Failure, facts: CodeFacts) -> str:
    """Return what can still be said, when no known mistake fits."""
    right = failure.effect_in(failure.key.expected(failure.case))
    is_a_step = failure.fault.step < len(failure.got.steps)
    if isinstance(right, Problem) and is_a_step:
        kind = next(name for name in right.bases if name in failure.key.plan.raises)
        other = failure.problem and failure.problem.kind
        return (
            OTHER_ERROR.format(kind=kind, other=other) if other else SHOULD_RAISE.format(kind=kind)
        )
    if failure.problem:
        return meaning_of(failure, failure.problem)
    if advice := gives_none(failure, facts) or gives_wrong_kind(failure):
        return advice
    if facts.changed_outside:
        return REMEMBERS.format(name=facts.changed_outside[0])
    if facts.ignored:
        return IGNORES.format(name=facts.ignored[0])
    if not (failure.key.exercise.is_class or failure.changed_by(failure.got)):
        for place in failure.changed_by(failure.key.expected(failure.case))[:1]:
            return UNCHANGED.format(name=failure.key.exercise.parameters[place])
    return differing_object(failure) or NO_IDEA


def differing_object(failure: Failure) -> str | None:
    """Where a function has one right way to leave its objects, say how the answer's differ."""
    exercise = failure.key.exercise
    if exercise.is_class or exercise.accept or exercise.run or exercise.state:
        return None
    pairs = zip(["returned", *exercise.parameters], failure.ours, failure.theirs, strict=False)
    return first_difference([pair for pair in pairs if type(pair[1]) is Record])


def meaning_of(failure: Failure, problem: Problem) -> str:
    exercise = failure.key.exercise
    is_their_own = bool(problem.lines) and problem.lines[-1].text.startswith("raise")
    meanings = [*(exercise.errors or {}).items(), *({} if is_their_own else ERROR_ADVICE).items()]
    meaning = next((text for words, text in meanings if words in problem.summary), "")
    is_a_name = problem.kind in ("NameError", "UnboundLocalError")
    names = re.findall(r"'(\w+)'", problem.summary)
    is_an_attribute = any(f'"{name}":' in failure.got.inside for name in names)
    is_a_method = any(hasattr(exercise.solution, name) for name in names)
    needs_self = exercise.is_class and is_a_name and (is_an_attribute or is_a_method)
    return f"{meaning} {NEEDS_SELF}" if needs_self else meaning


def wrong_parameters(failure: Failure, facts: CodeFacts, method: str) -> str | None:
    solution = failure.key.exercise.solution
    function = getattr(solution, method, None) if method else solution
    if not inspect.isfunction(function):
        return None
    wanted = list(inspect.signature(function).parameters.values())
    has_defaults = any(each.default is not each.empty for each in wanted)
    if facts.parameters is None or (len(facts.parameters) == len(wanted) and not has_defaults):
        return None
    names = [each.replace(annotation=each.empty) for each in wanted]
    return PARAMETERS.format(wanted=", ".join(map(str, names)), given=", ".join(facts.parameters))


def hidden_builtin(problem: Problem, facts: CodeFacts) -> str | None:
    line = problem.lines[-1].text if problem.lines and "not callable" in problem.summary else ""
    hidden = (name for name in facts.hidden_builtins if re.search(rf"(?<![\w.]){name}\(", line))
    return next((HIDDEN_BUILTIN.format(name=name) for name in hidden), None)


def uses_outer_variable(facts: CodeFacts) -> str | None:
    outside, ignored = facts.read_outside, facts.ignored
    variables = [name for name in outside if not name.isupper() or name.lower() in ignored]
    if variables and not ignored and facts.unused_in_loops:
        return READS_GLOBAL.format(name=variables[0], unused=facts.unused_in_loops[0])
    if not (ignored and variables):
        return None
    return USES_GLOBAL.format(
        variables=" and ".join(sorted(variables)), parameters=" or ".join(ignored)
    )


def wrong_effect(failure: Failure, facts: CodeFacts) -> str | None:
    """Return advice if an argument should have changed and did not, or the other way round."""
    exercise = failure.key.exercise
    if exercise.is_class or exercise.run:
        return None
    expected = failure.key.expected(failure.case)
    should, did = failure.changed_by(expected), failure.changed_by(failure.got)
    names = [*(facts.parameters or exercise.parameters), *[""] * len(failure.before)]
    if did and not should and failure.key.give_results and not expected.problem:
        return CHANGES_ARGUMENT.format(name=names[did[0]])
    if not should or did or failure.key.give_results:
        return None
    if names[should[0]] in facts.rebound:
        return ONLY_REBINDS.format(name=names[should[0]])
    return NOT_IN_PLACE.format(name=names[should[0]]) if failure.theirs[0] is not None else None


def gives_none(failure: Failure, facts: CodeFacts) -> str | None:
    is_a_step = failure.fault.step < len(failure.got.steps)
    should_raise = isinstance(failure.effect_in(failure.key.expected(failure.case)), Problem)
    if not is_a_step or should_raise or failure.theirs[0] is not None or failure.ours[0] is None:
        return None
    if not facts.falls_off:
        return RETURNS_NONE
    only_prints = failure.got.printed and not (facts.tree and facts.returns)
    return f"{NO_RETURN} {ONLY_PRINTS if only_prints else EVERY_PATH}"


def gives_wrong_kind(failure: Failure) -> str | None:
    start = 0 if failure.method in failure.key.give_results else 1
    is_a_step = failure.fault.step < len(failure.got.steps)
    return wrong_kind(failure.ours[start:], failure.theirs[start:]) if is_a_step else None


def wrong_kind(expected: Any, got: Any, depth: int = 4) -> str | None:
    """Return advice for the first place where `got` has another type than `expected`."""
    if type(expected) is type(got) and isinstance(expected, tuple | list | deque):
        pairs = zip(expected, got, strict=False) if depth else ()
        return next(filter(None, (wrong_kind(*pair, depth - 1) for pair in pairs)), None)
    wanted, given = kind_name(expected), kind_name(got)
    are_numbers = type(expected) is float and type(got) is int
    if not (wanted and given) or wanted == given or are_numbers or same(expected, got):
        return None
    return WRONG_KIND.format(given=given, wanted=wanted)


def kind_name(value: Any) -> str | None:
    if type(value) is Record and value.__thing__.shape != "cut":
        return AN_OBJECT.format(name=value.__thing__.kinds[0])
    return KIND_NAMES.get(type(value))
