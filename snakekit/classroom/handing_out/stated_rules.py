"""Each rule that an exercise's marks depend on, in words for its handout.

They are read from the exercise and its key, hidden cases included, so an author cannot forget one.
"""

from collections import deque
from collections.abc import Collection, Iterator

import snakekit
from snakekit.checker.advice.case_text import case_text
from snakekit.checker.calls import BESIDE, CALL, FOLLOW, FUNCTION, LOOK, MAKE, Calls, Step, steps_of
from snakekit.checker.exercise import Exercise, Function
from snakekit.checker.judge.comparing import class_name, same
from snakekit.checker.judge.judgement import method_charged
from snakekit.checker.judge.key import Key, key_of
from snakekit.checker.observe.evidence import Effect, Returned, returned_in
from snakekit.checker.observe.nesting import nested_in
from snakekit.checker.observe.observer import Generator
from snakekit.checker.wording import listing
from snakekit.classroom.handing_out.own_tests import tests_text
from snakekit.language import N_, gettext, ngettext
from snakekit.runtime.guard import guarded
from snakekit.runtime.problem import Problem
from snakekit.runtime.snapshot import Record

SHARES = N_("Each method earns its own share of the points.")
TESTS = N_("Your code must pass the tests below. Each earns its own share of the points.")
# Translators: follows "Each earns its own share of the points." Both numbers are of tests.
HIDDEN_TESTS = N_("So do some hidden ones: `check` runs {visible} of the {total}.")
SHARE_NOTHING = N_("Two `{name}` objects that are made apart must share nothing.")
LOOKS_INSIDE = N_(
    "The check also looks at your object after the calls, so use the names in the task."
)
# Each of these has a sentence for one name, and then one for several.
LEAVE = (
    N_("Do not change {names}: the caller still needs it."),
    N_("Do not change {names}: the caller still needs them."),
)
IN_PLACE = (
    N_("Change {names} in place: the check looks at it after the call."),
    N_("Change {names} in place: the check looks at them after the call."),
)
LEAVE_IN_METHODS = (
    N_("{names} must not change what it is given."),
    N_("{names} must not change what they are given."),
)

LEAVE_OBJECTS = N_(
    "A `{name}` that is given to {names} must stay as it was, unless the task says so."
)
RAISES = N_("Your code must raise `{error}` in some cases.")
# Translators: {names} is one method or several.
METHODS_RAISE = N_("{names} must raise `{error}` in some cases.")
# Translators: one of the cases in which an error must be raised.
SUCH_AS = N_("One is `{code}`.")
LONGEST_EXAMPLE = 100  # characters
ATTRIBUTES = N_("Each `{name}` that you give back needs the attributes {names}.")
FLOATS = N_(
    "Do not round, unless the task says so: a float may be off by only {share:g} of its value."
)
BANS = N_("You may not use: {names}.")
# Translators: follows "You may not use: `set`." {braces} is a pair of curly brackets.
BRACES = N_("That includes one written with `{braces}`.")
RECURSION = {
    True: N_("Use recursion: your function, or a helper of it, must call itself."),
    False: N_("Do not use recursion, in your function or in a helper."),
}
# Translators: {orders} is such as "O(1) for `push`; O(n) for `pop`".
COST = N_(
    "The check also counts the work that your code does: {orders}. "
    "Code that is right but does more work earns half."
)

KINDS = {
    list: N_("Your code must give back a list, and no other kind of collection."),
    tuple: N_("Your code must give back a tuple, and no other kind of collection."),
    deque: N_("Your code must give back a deque, and no other kind of collection."),
    set: N_("Your code must give back a set, and no other kind of collection."),
    dict: N_("Your code must give back a dict, and no other kind of collection."),
}
KINDS_FROM_A_METHOD = {
    list: N_("`{method}` must give back a list, and no other kind of collection."),
    tuple: N_("`{method}` must give back a tuple, and no other kind of collection."),
    deque: N_("`{method}` must give back a deque, and no other kind of collection."),
    set: N_("`{method}` must give back a set, and no other kind of collection."),
    dict: N_("`{method}` must give back a dict, and no other kind of collection."),
}
NOT_METHODS = (MAKE, BESIDE, FOLLOW, LOOK)


def rules_text(exercise: Exercise) -> str:
    """Return a Markdown list, or nothing if only the results count."""
    key = key_of(exercise, hidden=True)
    if exercise.suite:
        words = gettext(TESTS)
        if len(key.cases) != key.visible:
            words += " " + gettext(HIDDEN_TESTS).format(visible=key.visible, total=len(key.cases))
        rules = [words, *on_the_code(key)]
        return "\n".join(f"- {rule}" for rule in rules) + f"\n\n{tests_text(exercise.suite)}"
    about_arguments = on_methods_arguments if exercise.is_class else on_arguments
    rules = [*on_the_class(key), *about_arguments(key), *on_results(key), *on_the_code(key)]
    return "\n".join(f"- {rule}" for rule in dict.fromkeys(rules))


def on_the_class(key: Key) -> Iterator[str]:
    if len(key.plan.methods) > 1:
        yield gettext(SHARES)
    if any(BESIDE in names for names in key.step_names):
        yield gettext(SHARE_NOTHING).format(name=key.exercise.name)
    if key.exercise.is_class and (key.exercise.state or key.exercise.faults):
        yield gettext(LOOKS_INSIDE)


def on_arguments(key: Key) -> Iterator[str]:
    changeable, changed = set(), set()
    for case in key.cases:
        before = returned_in(key.before(case).steps[0]).arguments
        after = returned_in(key.expected(case).steps[0]).arguments
        for place, (old, new) in enumerate(zip(before, after, strict=False)):
            if can_change(old):
                changeable.add(place)
                if place not in changed and not same(old, new):
                    changed.add(place)
    if key.exercise.run and changeable:
        handed_on = places_handed_on(key, key.exercise.run)
        changeable = {handed_on[place] for place in changeable & handed_on.keys()}
        changed = {handed_on[place] for place in changed & handed_on.keys()}
    for words, places in ((IN_PLACE, changed), (LEAVE, changeable - changed)):
        if names := parameters_at(key.exercise, places):
            yield about(names, *words)


def about(names: list[str], for_one: str, for_several: str) -> str:
    """This is no `ngettext`, as no number is shown: in Russian, 21 takes the singular."""
    return gettext(for_one if len(names) == 1 else for_several).format(names=listing(names))


def places_handed_on(key: Key, run: Function) -> dict[int, int]:
    """Return where each part of a case is among the answer's arguments, if `run` hands it on."""
    places = {}

    def try_with(case: tuple[object, ...]) -> None:
        def spy(*arguments: object, **keywords: object) -> object:
            for parameter, argument in enumerate(arguments):
                places.update({i: parameter for i, part in enumerate(case) if part is argument})
            return key.exercise.solution(*arguments, **keywords)

        run(spy, *case)

    guarded(try_with, key.plan.case(0))  # a `run` that needs more than a function tells us nothing
    return places


def parameters_at(exercise: Exercise, places: set[int]) -> list[str]:
    """The last parameter may be `*rest`, and take all the later places."""
    names = exercise.parameters
    if not names:
        return []
    return list(dict.fromkeys(names[min(place, len(names) - 1)] for place in sorted(places)))


def can_change(value: object) -> bool:
    if isinstance(value, tuple):
        return any(map(can_change, value))
    if type(value) is Record:
        return value.__entry__.shape != "text"
    return isinstance(value, list | deque | set | dict)


def on_methods_arguments(key: Key) -> Iterator[str]:
    given_things, given_objects, changing = {}, {}, set()
    for step, effect in calls_in(key):
        if step.name == FUNCTION:
            continue
        if returned_in(effect).changed_its_arguments:
            changing.add(step.name)
        arguments = [*(step.arguments or ()), *step.keywords.values()]
        if any(map(can_change, arguments)) or any(map(is_an_object, arguments)):
            given_things[step.name] = True
        if nested_in(step).scripts:
            given_objects[step.name] = True
    if names := [name for name in given_things if name not in changing]:
        yield about(names, *LEAVE_IN_METHODS)
    if given_objects and key.plan.class_names:
        methods = listing(given_objects, "or")
        yield gettext(LEAVE_OBJECTS).format(name=key.exercise.name, names=methods)


def is_an_object(value: object) -> bool:
    return type(value) is not Calls and not callable(value) and hasattr(value, "__dict__")


def calls_in(key: Key) -> Iterator[tuple[Step, Effect]]:
    """Yield each call in the cases, with what the solution did."""
    for case in key.cases:
        script = key.plan.case(case) if key.exercise.is_class else None
        steps = steps_of(script) if isinstance(script, Calls) else [Step(CALL, (), {})]
        for step, effect in zip(steps, key.expected(case).steps, strict=False):
            if step.name not in NOT_METHODS or (step.name == MAKE and isinstance(effect, Problem)):
                yield step, effect


def on_results(key: Key) -> Iterator[str]:
    raising: dict[str, dict[str, bool]] = {}
    results: dict[str, set[Returned]] = {}
    for step, effect in calls_in(key):
        if isinstance(effect, Problem):
            raising.setdefault(key.plan.allowed_error(effect) or effect.kind, {})[step.name] = True
        elif effect.has_result and not key.exercise.accept_for(step.name):
            results.setdefault(step.name, set()).add(effect)
    for error, methods in raising.items():
        words = gettext(RAISES if is_whole_answer(methods) else METHODS_RAISE)
        yield words.format(names=listing(methods), error=error) + example_of(key, error)
    for method, effects in results.items():
        values = [effect.result for effect in sorted(effects, key=lambda each: each.text)]
        if not key.exercise.run and method != FUNCTION:
            yield from on_kinds(method, values)
            yield from on_attributes(key, values)
        if any(map(has_a_float, values)):
            yield gettext(FLOATS).format(share=key.exercise.tolerance)


def example_of(key: Key, error: str) -> str:
    """Return words for the first visible case that raises an error, if it fits in a line."""
    for case in range(key.visible):
        for step, effect in enumerate(key.expected(case).steps):
            if isinstance(effect, Problem) and key.plan.allowed_error(effect) == error:
                code = case_text(key, case, step).replace("\n", "; ")
                if len(code) <= LONGEST_EXAMPLE and not any(sign in code for sign in "`#:"):
                    return " " + gettext(SUCH_AS).format(code=code)
    return ""


def on_kinds(method: str, values: list[object]) -> Iterator[str]:
    kind, *others = set(map(type, values))
    if not others and kind in KINDS and method != "__iter__":
        kinds = KINDS if is_whole_answer([method]) else KINDS_FROM_A_METHOD
        yield gettext(kinds[kind]).format(method=method)


def on_attributes(key: Key, values: list[object]) -> Iterator[str]:
    """The student has the classes that the cases hold, and those that the kit provides."""
    provided = {getattr(each, "__name__", "") for each in [*key.plan.code, *key.exercise.given]}
    provided |= {Generator.__name__, key.exercise.name, *dir(snakekit)}
    for value in values:
        if type(value) is Record and vars(value) and class_name(value) not in provided:
            yield gettext(ATTRIBUTES).format(name=class_name(value), names=listing(vars(value)))


def has_a_float(value: object) -> bool:
    if isinstance(value, list | tuple | dict):
        items = value.values() if isinstance(value, dict) else value
        return any(type(item) is float for item in items)
    return type(value) is float


def on_the_code(key: Key) -> Iterator[str]:
    exercise = key.exercise
    if banned := dict.fromkeys(ban.name for ban in exercise.banned):
        words = gettext(BANS).format(names=", ".join(f"`{name}`" for name in banned))
        if banned.keys() & {"set", "dict"}:
            words += " " + gettext(BRACES).format(braces="{}")
        yield words
    if exercise.recursive is not None:
        yield gettext(RECURSION[exercise.recursive])
    if exercise.cost:
        yield gettext(COST).format(orders="; ".join(orders_in(key)))
    if isinstance(exercise.most_lines, int):
        yield ngettext(
            "One call may run at most {count:,} line.",
            "One call may run at most {count:,} lines.",
            exercise.most_lines,
        ).format(count=exercise.most_lines)


def orders_in(key: Key) -> Iterator[str]:
    methods_by_order: dict[str, dict[str | None, bool]] = {}
    for cost in key.exercise.cost:
        order = cost.order
        if cost.averaged:
            # Translators: {order} is such as O(1).
            order = gettext("{order} on average").format(order=order)
        methods_by_order.setdefault(order, {})[method_charged(key, cost)] = True
    for order, methods in methods_by_order.items():
        if None in methods:
            yield order
        else:
            names = listing(filter(None, methods))
            # Translators: such as "O(1) for `push` and `pop`".
            yield gettext("{order} for {names}").format(order=order, names=names)


def is_whole_answer(methods: Collection[str]) -> bool:
    return CALL in methods or FUNCTION in methods
