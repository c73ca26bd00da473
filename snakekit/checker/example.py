"""The case on which an answer failed, in words and pictures."""

from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from snakekit.checker.brief import brief
from snakekit.checker.calls import BESIDE, LOOK, OPERATORS, Calls, Step, steps_of
from snakekit.checker.comparing import same
from snakekit.checker.correctness import Fault, ask_author, compared, is_small, values_in
from snakekit.checker.evidence import Effect, Seen
from snakekit.checker.key import Key
from snakekit.learner.problem import Problem
from snakekit.learner.snapshot import Record, from_text
from snakekit.visuals.structures import draw, is_structure

LONGEST_TEXT = 1_000
LARGEST_DRAWN = 100_000  # characters of a snapshot
MOST_STEPS_TOLD = 8


class Panel(NamedTuple):
    role: str  # "before", "expected", "allowed" where many results are right, or "yours"
    text: str
    pictures: list[str]  # as SVG
    is_all_drawn: bool = False  # whether the text only spells out objects that the pictures show


class Example(NamedTuple):
    call: str
    panels: list[Panel]
    printed: str
    problem: Problem | None
    case: int  # its place in the plan
    is_hidden: bool


class Failure(NamedTuple):
    """A case that went wrong, seen at the step where it first did."""

    key: Key
    case: int
    got: Seen
    fault: Fault

    @property
    def method(self) -> str:
        return self.key.step_names[self.case][: self.fault.step + 1][-1]

    @property
    def is_at_the_end(self) -> bool:
        return self.fault.step >= len(self.key.step_names[self.case]) - 1

    def effect_in(self, seen: Seen) -> Effect:
        return seen.steps[: self.fault.step + 1][-1]

    @property
    def problem(self) -> Problem | None:
        in_the_state = self.fault.step >= len(self.got.steps)
        effect = self.got.state if in_the_state else self.effect_in(self.got)
        return effect if isinstance(effect, Problem) and not self.fault.advice else None

    @property
    def before(self) -> list[Any]:
        return values_in(self.key.before(self.case).steps[0])

    @property
    def ours(self) -> list[Any]:
        return values_in(self.effect_in(self.key.expected(self.case)))

    @property
    def theirs(self) -> list[Any]:
        return values_in(self.effect_in(self.got), len(self.ours))

    def changed_by(self, seen: Seen) -> list[int]:
        """Return the places of the arguments that a call of a function changed."""
        pairs = zip(self.before[1:], values_in(self.effect_in(seen))[1:], strict=False)
        return [place for place, (old, new) in enumerate(pairs) if not same(old, new)]


def example_of(failure: Failure) -> Example:
    return (remembered_example if is_small(failure.got) else new_example)(failure)


def new_example(failure: Failure) -> Example:
    key, case, got, _ = failure
    right = "allowed" if key.exercise.accept_for(failure.method) else "expected"
    columns = {"before": key.before(case), right: key.expected(case), "yours": got}
    make_panel = panel_for_object if key.exercise.is_class else panel_for_call
    panels = without_repeats([make_panel(failure, role, seen) for role, seen in columns.items()])
    shown = [panel._replace(text=panel.text[:LONGEST_TEXT]) for panel in panels if any(panel[1:])]
    is_hidden = case >= key.layout.visible
    return Example(call_text(failure), shown, got.printed, failure.problem, case, is_hidden)


remembered_example = lru_cache(maxsize=256)(new_example)  # a class makes the same few mistakes


def without_repeats(panels: list[Panel]) -> list[Panel]:
    """Show once what the call left as it was, so that the difference stands out."""
    before, *after = panels
    if any(panel.pictures != before.pictures or panel.is_all_drawn for panel in after):
        return panels
    if before.text and all(panel.text.endswith(f"\n{before.text}") for panel in after):
        after = [each._replace(text=each.text.removesuffix(f"\n{before.text}")) for each in after]
    return [before, *(panel._replace(pictures=[]) for panel in after)]


def panel_for_call(failure: Failure, role: str, seen: Seen) -> Panel:
    exercise, effect = failure.key.exercise, seen.steps[0]
    if isinstance(effect, Problem):
        return Panel(role, "" if role == "yours" else f"raise {effect.kind}", [])
    result, *arguments = values_in(effect, len(failure.before))
    names = [] if exercise.run else exercise.parameters
    changed = {*failure.changed_by(failure.key.expected(failure.case))}
    changed |= {*failure.changed_by(failure.got)}
    lines = [f"{name}: {brief(arguments[i])}" for i, name in enumerate(names) if i in changed]
    told = [arguments[i] for i in changed]
    if role != "before" and (failure.key.give_results or not lines):
        told.append(result)
        label = "returned: " if lines else ""
        lines.insert(0, listed(result) if exercise.run else label + text_of(result))
    labels = ["" if role == "before" else "returned", *names]
    if pictures := authors_pictures(failure, result, *arguments):
        return Panel(role, "\n".join(lines), pictures)
    pictures = structures_in(effect, labels)
    is_all_drawn = bool(pictures and lines) and all(type(value) is Record for value in told)
    return Panel(role, "\n".join(lines), pictures, is_all_drawn)


def panel_for_object(failure: Failure, role: str, seen: Seen) -> Panel:
    effect, lines = failure.effect_in(seen), []
    result = None if role == "before" else values_in(effect)[0]
    if isinstance(effect, Problem):
        lines = [] if effect == failure.problem and role == "yours" else [f"raise {effect.kind}"]
    elif role != "before" and failure.method in failure.key.give_results:
        lines = [f"returned: {text_of(result)}"]
    if role != "before" and not failure.is_at_the_end:
        return Panel(role, "\n".join(lines), [])  # the later calls have changed the object since
    pictures = structures_in(seen.inside, [""])
    if seen.state and not isinstance(seen.state, Problem):
        state = values_in(seen.state)[0]
        lines.append(listed(state))
        pictures = authors_pictures(failure, result, state) + pictures
    return Panel(role, "\n".join(lines), pictures)


def text_of(value: Any) -> str:
    return value if isinstance(value, str) and "\n" in value else brief(value)


def listed(value: Any) -> str:
    """A dict from `run` or `state` gets a line for each key."""
    if type(value) is not dict:
        return text_of(value)
    return "\n".join(f"{name}: {brief(item)}" for name, item in list(compared(value).items())[:20])


def authors_pictures(failure: Failure, *values: Any) -> list[str]:
    """A wrong answer can give anything at all. If that cannot be drawn, the text still shows it."""
    picture = failure.key.exercise.picture

    def as_svg() -> list[str]:
        drawn = picture(*values) if picture else None
        drawings = filter(None, drawn if isinstance(drawn, list) else [drawn])
        svgs = [getattr(each, "svg", each) for each in drawings]
        return [str(svg() if callable(svg) else svg) for svg in svgs]

    return ask_author(as_svg).value or []


def structures_in(text: str, labels: list[str]) -> list[str]:
    with suppress(ValueError):
        taken = from_text(text[:LARGEST_DRAWN])
        pairs = zip(labels, taken.roots, strict=False)
        if names := {label: root for label, root in pairs if is_structure(taken, root)}:
            return [draw(taken, names).svg]
    return []


def call_text(failure: Failure) -> str:
    exercise, case = failure.key.exercise, failure.key.plan.case(failure.case)
    if exercise.is_class:
        return script_text(failure, steps_of(case)[: failure.fault.step + 1])
    if exercise.describe:
        return str(exercise.describe(*case))
    labels = [] if exercise.run else [f"{name}=" for name in exercise.parameters]
    labelled = zip([*labels, *[""] * len(case)], case, strict=False)
    return f"{exercise.name}({', '.join(label + brief(value) for label, value in labelled)})"


def script_text(failure: Failure, steps: list[Step], variable: str = "") -> str:
    exercise = failure.key.exercise
    variable = variable or variable_for(exercise.name)
    make, *rest = steps
    made = f"{exercise.name}({', '.join(arguments_text(exercise.name, make))})"
    if exercise.describe:
        made = exercise.describe(*make.arguments or (), **make.keywords)
    lines = [step_text(failure, variable, step) for step in rest]
    if len(lines) > MOST_STEPS_TOLD:
        lines[MOST_STEPS_TOLD - 3 : -2] = [f"# ... {len(lines) - MOST_STEPS_TOLD + 1} more calls"]
    return "\n".join([f"{variable} = {made}", *lines])


def step_text(failure: Failure, variable: str, step: Step) -> str:
    if step.arguments is None:
        return f"{variable}.{step.name}"
    if step.name == LOOK:
        return f"{step.arguments[0].__name__}({variable})"
    if step.name == BESIDE:
        other = script_text(failure, steps_of(step.arguments[0]), "other")
        return f"# Two objects must share nothing.\n{other}"
    arguments = arguments_text(failure.key.exercise.name, step)
    if step.name in OPERATORS:
        return OPERATORS[step.name][1].format(variable, *arguments)
    return f"{variable}.{step.name}({', '.join(arguments)})"


def arguments_text(kind: str, step: Step) -> list[str]:
    def text(value: Any) -> str:
        if type(value) is Calls:
            return f"{kind}({', '.join(arguments_text(kind, steps_of(value)[0]))})"
        return brief(value)

    keywords = [f"{name}={text(value)}" for name, value in step.keywords.items()]
    return [*map(text, step.arguments or ()), *keywords]


def variable_for(class_name: str) -> str:
    """Return the last word of a class's name: "body" for RingBody."""
    capitals = [place for place, letter in enumerate(class_name) if letter.isupper()]
    word = class_name[max(capitals, default=0) :].lower()
    return word if len(word) > 2 and word not in ("set", "list", "dict", "map") else f"my_{word}"
