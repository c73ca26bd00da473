"""Rules that name what the code does wrong. `rules.py` has their order."""

import ast
import inspect
import re

from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.edits import changed
from snakekit.checker.advice.symptoms import gives_none
from snakekit.checker.advice.workbench import Replacements
from snakekit.checker.calls import CALL, MAKE
from snakekit.checker.judge.sharing import shared_by_objects
from snakekit.checker.observe.evidence import returned_in
from snakekit.checker.typos import as_meant, foreign_character, name_advice, only_looks_plain
from snakekit.checker.wording import joined, series, words_for_helpers
from snakekit.language import N_, gettext
from snakekit.runtime.problem import Problem
from snakekit.source.scope import Scope

PARAMETERS = N_(
    "The parameters should be ({wanted}), but yours are ({given}). You may choose their names, but "
    "not their number."
)
LOOKS_LIKE = N_("In your code, `{code}` is not what it looks like.")
HIDDEN_BUILTIN = N_(
    "Your variable called `{name}` hides Python's own `{name}`. Give it another name, and then "
    "run `del {name}`."
)
# Translators: each placeholder is one name, or a list of names.
USES_GLOBAL = N_(
    "Your code uses the global {variables}, from outside the function, and never its own parameter "
    "{parameters}. Each call brings its own values: use those."
)
READS_GLOBAL = N_(
    "Your code uses `{name}`, a variable from outside the function, and never its own loop "
    "variable `{unused}`. Do you mean that one?"
)
SHARED_BY_CLASS = N_(
    "`{code}` is outside every method, so all objects of the class share it. Set `self.{name}` in "
    "`__init__`."
)
LEFT_OVER = N_("Until then, it also keeps whatever earlier objects put in it.")
SHARED_DEFAULT = N_(
    "The default in `{code}` is made only once, so two objects share one `self.{name}`. Make a new "
    "one inside `__init__`."
)
REMEMBERS = N_(
    "Your code changes {name}, which lives on after the call, as a global or a parameter's default "
    "does. So one call affects the next. Each call must start afresh."
)
CHANGES_ARGUMENT = N_("Your code changes its argument {name}. The caller still needs it as it was.")
ONLY_REBINDS = N_(
    "{name} = ... only points the name {name} at something new, inside your function. The caller "
    "still has the old one, unchanged. Change that one, in place."
)
NOT_IN_PLACE = N_("Your code returns something new, but the task is to change {name} in place.")


def faulty_helper(clues: Clues) -> str | None:
    return words_for_helpers(clues.faulty_helpers) or None


def shared_container(clues: Clues) -> str | None:
    shared = shared_by_objects(clues.exercise, clues.source)
    if shared is None or clues.failure.culprit != MAKE:
        return None
    words = gettext(SHARED_DEFAULT if shared.is_a_default else SHARED_BY_CLASS)
    return joined(words.format(code=shared.code, name=shared.attribute), gettext(LEFT_OVER))


def remembers_calls(clues: Clues) -> str | None:
    """The failing case passes when no other comes before it."""
    changed = clues.facts.changed_outside
    if changed and clues.rerun and clues.rerun.passes:
        return gettext(REMEMBERS).format(name=changed[0])
    return None


def wrong_parameters(clues: Clues) -> str | None:
    solution, given = clues.exercise.solution, clues.facts.parameters
    function = solution if clues.method == CALL else getattr(solution, clues.method, None)
    if not is_a_bad_call(clues.failure.problem) or not inspect.isfunction(function):
        return None
    wanted = inspect.signature(function).parameters.values()
    has_defaults = any(each.default is not each.empty for each in wanted)
    if given is None or (len(given) == len(wanted) and not has_defaults):
        return None
    plain = [str(each.replace(annotation=each.empty)) for each in wanted]
    return gettext(PARAMETERS).format(wanted=", ".join(plain), given=", ".join(given))


def is_a_bad_call(problem: Problem | None) -> bool:
    """Return whether the call itself was refused, before any line of the answer ran."""
    return problem is not None and problem.kind == "TypeError" and not problem.lines


def hidden_builtin(clues: Clues) -> str | None:
    problem = clues.failure.problem
    if not problem or not problem.lines or "not callable" not in problem.summary:
        return None
    for name in clues.facts.hidden_builtins:
        if re.search(rf"(?<![\w.]){name}\(", problem.lines[-1].text):
            return gettext(HIDDEN_BUILTIN).format(name=name)
    return None


def foreign_letter(clues: Clues) -> str | None:
    problem = clues.failure.problem
    if not problem or is_a_bad_call(problem):
        return None
    scope = Scope(clues.tree)
    is_unknown = not {"NameError", "AttributeError"}.isdisjoint(problem.bases)
    defined = [*scope.writes, *scope.parameters, *scope.definitions, *scope.attributes_written]
    return name_advice(problem.summary, defined if is_unknown else ())


def look_alike(clues: Clues) -> str | None:
    """Such a letter raises no error in a string, nor in a name that has a twin outside."""
    scope = Scope(clues.tree)
    texts: dict[ast.expr, str] = {each: each.id for each in scope.find(ast.Name)}
    texts |= {each: each.value for each in scope.find(ast.Constant) if type(each.value) is str}
    foreign = {node: text for node, text in texts.items() if only_looks_plain(text)}
    mended: Replacements = {
        node: changed(node, **{"id" if isinstance(node, ast.Name) else "value": as_meant(text)})
        for node, text in foreign.items()
    }
    if mended and clues.is_mended_by(mended):
        advice = foreign_character("".join(foreign.values()))
        return joined(gettext(LOOKS_LIKE).format(code=ast.unparse(next(iter(foreign)))), advice)
    return None


def global_for_parameter(clues: Clues) -> str | None:
    variables, ignored = stray_globals(clues), clues.facts.ignored
    if not variables or not ignored:
        return None
    return gettext(USES_GLOBAL).format(
        variables=series(sorted(variables)), parameters=series(ignored, "or")
    )


def global_for_loop_variable(clues: Clues) -> str | None:
    variables, unused = stray_globals(clues), clues.facts.unused_in_loops
    if not variables or not unused:
        return None
    return gettext(READS_GLOBAL).format(name=variables[0], unused=unused[0])


def stray_globals(clues: Clues) -> list[str]:
    """A constant is fair to use, unless it stands in for a parameter: WIDTH for `width`."""
    facts = clues.facts
    if not facts.function or not (facts.ignored or facts.unused_in_loops):
        return []
    uses = Scope(facts.function).find(ast.Name)
    strays = []
    for name in facts.read_outside:
        # To give the loop's variable that name is a repair of the same slip.
        lines = [use.lineno for use in uses if use.id in (name, *facts.unused_in_loops)]
        is_a_constant = name.isupper() and name.lower() not in facts.ignored
        if not is_a_constant and clues.may_have_run(lines) and not clues.clears(lines):
            strays.append(name)
    return strays


def changes_argument(clues: Clues) -> str | None:
    """The task is only to return something."""
    failure = clues.failure
    if not is_one_plain_call(clues) or not failure.has_results:
        return None
    changed = failure.arguments_changed_by(failure.actual)
    if not changed or isinstance(failure.expected, Problem):
        return None
    for case in range(failure.key.visible):  # the solution may only happen to change nothing here
        if failure._replace(case=case).arguments_changed_by(failure.key.expected(case).steps[0]):
            return None
    return gettext(CHANGES_ARGUMENT).format(name=parameter_at(clues, changed[0]))


def not_in_place(clues: Clues) -> str | None:
    """The task is only to change an argument, and none has changed."""
    failure = clues.failure
    if not is_one_plain_call(clues) or failure.has_results:
        return None
    should_change = failure.arguments_changed_by(failure.expected)
    if not should_change or failure.arguments_changed_by(failure.actual):
        return None
    name = parameter_at(clues, should_change[0])
    if name in clues.facts.rebound:
        return gettext(ONLY_REBINDS).format(name=name)
    if returned_in(failure.actual).has_result:
        return gettext(NOT_IN_PLACE).format(name=name)
    return None


def is_one_plain_call(clues: Clues) -> bool:
    return not clues.exercise.is_class and not clues.exercise.run


def parameter_at(clues: Clues, place: int) -> str:
    """Return the learner's own name for a parameter, if that is known."""
    names = clues.facts.parameters or clues.exercise.parameters
    return names[place] if place < len(names) else ""


def never_returns(clues: Clues) -> str | None:
    """To give None is only a symptom, unless the code has no `return` at all."""
    return None if clues.facts.returns else gives_none(clues)
