"""The case on which an answer failed, in words and pictures."""

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple

from snakekit.exercises.observing import Seen
from snakekit.exercises.plain import Aside, brief, plain, same
from snakekit.exercises.trial import Case, Trial

LONGEST_TEXT = 1_000


class Panel(NamedTuple):
    """One of "before", "expected" and "yours"."""

    label: str
    text: str
    pictures: list[str]  # as SVG


class Example(NamedTuple):
    """A case, with what should have come of it (None if many things are right) and what did."""

    solution: Callable[..., Any]
    trial: Trial
    case: Case
    expected: Seen | None
    got: Seen

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.solution).parameters)

    @property
    def call(self) -> str:
        if self.trial.describe:
            return self.trial.describe(*self.case)
        labels = [] if self.trial.scenario else [f"{name}=" for name in self.parameters]
        labels += [""] * len(self.case)
        arguments = (label + brief(value) for label, value in zip(labels, self.case, strict=False))
        return f"{self.solution.__name__}({', '.join(arguments)})"

    def changed_by(self, seen: Seen | None) -> list[int]:
        """Return the places of the arguments that a call changed."""
        pairs = enumerate(zip(self.case, seen.arguments if seen else (), strict=False))
        return [place for place, (old, new) in pairs if not same(plain(old), new)]

    def panels(self, with_pictures: bool = True) -> list[Panel]:
        changed = sorted({*self.changed_by(self.expected), *self.changed_by(self.got)})
        in_place = bool(changed) and self.expected is not None and self.expected.value is None
        panels = []
        columns = {"before": Seen(None, self.case), "expected": self.expected, "yours": self.got}
        for label, seen in columns.items():
            if seen is None or seen.problem:
                continue
            lines = [f"{self.parameters[i]}: {brief(seen.arguments[i])}" for i in changed]
            if label != "before" and not in_place:
                lines.insert(0, self.text_of(seen.value))
            pictures = self.pictures_of(seen) if with_pictures else []
            if lines or pictures:
                panels.append(Panel(label, "\n".join(lines)[:LONGEST_TEXT], pictures))
        return panels

    def text_of(self, value: Any) -> str:
        if self.trial.scenario and isinstance(value, dict):
            shown = [(key, item) for key, item in value.items() if not isinstance(item, Aside)]
            return "\n".join(f"{key}: {brief(item)}" for key, item in shown)
        return value if isinstance(value, str) and "\n" in value else brief(value)

    def pictures_of(self, seen: Seen) -> list[str]:
        if self.trial.picture is None:
            return []
        try:
            drawn = self.trial.picture(seen.value, *(seen.arguments or self.case))
            drawings = drawn if isinstance(drawn, list) else [drawn]
            return [each if isinstance(each, str) else each.svg() for each in drawings if each]
        except Exception:  # a wrong answer can give anything at all; the text still shows it
            return []
