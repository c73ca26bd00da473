"""The case on which an answer failed, as panels of words and pictures: before, expected, yours."""

from contextlib import suppress
from functools import lru_cache
from itertools import islice

from snakekit.checker import portable
from snakekit.checker.advice.brief import brief
from snakekit.checker.advice.case_text import case_text
from snakekit.checker.calls import MAKE
from snakekit.checker.exercise import Exercise
from snakekit.checker.explanation import Example, Panel, Role
from snakekit.checker.judge.comparing import without_private_keys
from snakekit.checker.judge.correctness import ask_author, is_small
from snakekit.checker.judge.failure import Failure
from snakekit.checker.observe.evidence import Capture, Observation, Returned, returned_in
from snakekit.language import pgettext
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import current_language
from snakekit.runtime.ownership import is_ours
from snakekit.runtime.problem import Problem, retold_problem
from snakekit.runtime.rebuilding import CUT
from snakekit.runtime.snapshot import Record
from snakekit.visuals.structures import draw, is_structure

MAX_TEXT = 1_000  # characters in a panel
MAX_KEYS = 20  # of a dict from `run` or `state`
MAX_DRAWN = 100_000  # characters of a snapshot


def example_of(failure: Failure) -> Example:
    if is_small(failure.observation):
        return remembered_example(failure, current_language())
    return new_example(failure)


def new_example(failure: Failure) -> Example:
    key, case = failure.key, failure.case
    make_panel = panel_for_object if key.exercise.is_class else panel_for_call
    right = Role.ALLOWED if key.exercise.accept_for(failure.method) else Role.EXPECTED
    panels = without_repeats(
        make_panel(failure, Role.BEFORE, key.before(case)),
        make_panel(failure, right, key.expected(case)),
        make_panel(failure, Role.YOURS, failure.observation),
    )
    if key.exercise.is_class and list(key.step_names[case]) == [MAKE]:
        panels = panels[1:]  # there was no object before
    return Example(
        call=case_text(key, case, failure.fault.step),
        panels=[shortened(panel) for panel in panels if panel.text or panel.pictures],
        printed=failure.observation.printed,
        problem=failure.problem,
        is_hidden=case >= key.visible,
    )


@lru_cache(maxsize=256)  # students make the same few mistakes
def remembered_example(failure: Failure, _language: str) -> Example:
    return new_example(failure)


def result_label() -> str:
    return pgettext("label of the value that a call gave back", "returned")


def shortened(panel: Panel) -> Panel:
    return panel._replace(text=panel.text[:MAX_TEXT])


def without_repeats(before: Panel, *after: Panel) -> list[Panel]:
    """Show once what the call left as it was, so that the difference stands out."""
    if any(panel.pictures != before.pictures or panel.is_all_drawn for panel in after):
        return [before, *after]
    repeated = f"\n{before.text}"
    all_repeat = bool(before.text) and all(panel.text.endswith(repeated) for panel in after)
    panels = [before]
    for panel in after:
        text = panel.text.removesuffix(repeated) if all_repeat else panel.text
        panels.append(Panel(panel.role, text))
    return panels


def panel_for_call(failure: Failure, role: Role, observation: Observation) -> Panel:
    """It has the result, and each argument that the solution or the answer changed."""
    exercise, effect = failure.key.exercise, observation.effect_at(failure.fault.step)
    if isinstance(effect, Problem):  # the learner's own error is shown whole, under the panels
        return Panel(role, "" if role is Role.YOURS else f"raise {effect.kind}")
    changed = changed_arguments(failure, effect)
    names = [] if exercise.run else exercise.parameters
    lines = [f"{name}: {brief(changed[i])}" for i, name in enumerate(names) if i in changed]
    told = list(changed.values())
    if role is not Role.BEFORE and (failure.has_results or not lines):
        told.append(effect.result)
        lines.insert(0, result_text(failure, effect.result, is_alone=not lines))
    text = "\n".join(lines)

    if pictures := authors_pictures(exercise, *effect.copy().values):
        return Panel(role, text, pictures)
    label = "" if role is Role.BEFORE else result_label()
    pictures = structures_in(effect, [label, *names])
    is_all_drawn = bool(pictures and lines) and all(type(value) is Record for value in told)
    return Panel(role, text, pictures, is_all_drawn)


def changed_arguments(failure: Failure, effect: Returned) -> dict[int, object]:
    """Return by place, as `effect` has them, the arguments that either side changed."""
    places = failure.arguments_changed_by(failure.expected)
    places += failure.arguments_changed_by(failure.actual)
    arguments = dict(enumerate(effect.arguments))
    return {place: arguments.get(place, CUT) for place in places}


def result_text(failure: Failure, result: object, is_alone: bool) -> str:
    if failure.key.exercise.run:
        return listed(with_words_retold(failure, result))
    return text_of(result) if is_alone else f"{result_label()}: {text_of(result)}"


def panel_for_object(failure: Failure, role: Role, observation: Observation) -> Panel:
    """It has the failing call's result, and the object if no later call has changed it since."""
    effect = observation.effect_at(failure.fault.step)
    lines = []
    if isinstance(effect, Problem):
        if role is not Role.YOURS or effect != failure.problem:
            lines.append(f"raise {effect.kind}")
    elif role is not Role.BEFORE and failure.has_results:
        lines.append(f"{result_label()}: {text_of(effect.result)}")
    if role is not Role.BEFORE and not failure.is_at_the_end:
        return Panel(role, "\n".join(lines))

    pictures = structures_in(observation.inside, [""]) if observation.inside else ()
    if isinstance(observation.state, Capture):
        lines.append(listed(with_words_retold(failure, observation.state.value)))
        result = None if role is Role.BEFORE else returned_in(effect).copy().result
        state = observation.state.copy().value
        pictures = authors_pictures(failure.key.exercise, result, state) + pictures
    return Panel(role, "\n".join(lines), pictures)


def text_of(value: object) -> str:
    """A string of several lines is a picture of its own, so it is shown as it prints."""
    return value if isinstance(value, str) and "\n" in value else brief(value)


def listed(value: object) -> str:
    """A dict from `run` or `state` gets a line for each key."""
    public = without_private_keys(value)
    if type(public) is not dict:
        return text_of(public)
    return "\n".join(f"{name}: {brief(item)}" for name, item in islice(public.items(), MAX_KEYS))


def with_words_retold(failure: Failure, value: object) -> object:
    """Our own `run` and `state` give recorded words. An instructor's may only look like those."""
    maker = failure.key.exercise.run or failure.key.exercise.state
    is_from_a_handout = getattr(maker, "__module__", "") == portable.__name__
    if current_language() == ENGLISH or not is_ours(maker) or is_from_a_handout:
        return value
    if type(value) is dict:
        return {retold_item(name): retold_item(item) for name, item in value.items()}
    return retold_item(value)


def retold_item(item: object) -> object:
    if type(item) is list:
        return [retold_problem(each) if type(each) is str else each for each in item]
    return retold_problem(item) if type(item) is str else item


def authors_pictures(exercise: Exercise, *values: object) -> tuple[str, ...]:
    """A wrong answer can give anything at all. If that cannot be drawn, the text still shows it."""
    picture = exercise.picture
    if picture is None:
        return ()
    return ask_author(exercise, lambda: svgs_of(picture(*values))).value or ()


def svgs_of(drawn: object) -> tuple[str, ...]:
    """An author gives one drawing or a list. Each is SVG, or has that as `svg` or `svg()`."""
    drawings = drawn if isinstance(drawn, list) else [drawn]
    svgs = [getattr(drawing, "svg", drawing) for drawing in drawings if drawing]
    return tuple(str(svg() if callable(svg) else svg) for svg in svgs)


def structures_in(capture: Capture, labels: list[str]) -> tuple[str, ...]:
    """Return one picture of those values that are nodes or objects, if any are."""
    if len(capture.text) > MAX_DRAWN:
        return ()
    taken = capture.snapshot
    with suppress(ValueError):
        labelled = zip(labels, taken.roots, strict=False)
        if named := {label: root for label, root in labelled if is_structure(taken, root)}:
            return (draw(taken, named).svg,)
    return ()
