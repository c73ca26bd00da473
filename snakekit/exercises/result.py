"""What a check found, as text and as HTML."""

from dataclasses import dataclass, field
from html import escape
from textwrap import indent
from typing import NamedTuple

from snakekit.exercises import cards
from snakekit.exercises.example import Example
from snakekit.exercises.trial import TOGETHER

HEADINGS = {
    "passed": "Passed",
    "not started": "Not started",
    "slow": "Right, but slow",
    "wrong": "Not yet",
    "error": "Not yet",
}
CREDIT = {"passed": 1.0, "slow": 0.5}
HOW_TO_START = "Put your code in place of the ... , run that code cell, and then check again."
MOST_PRINTED_LINES = 6


class Verdict(NamedTuple):
    """The finding on a function, or on one method of a class."""

    method: str
    status: str  # a key of HEADINGS
    advice: str = ""
    example: Example | None = None

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def printed(self) -> str:
        lines = self.example.got.printed.splitlines() if self.example else []
        cut = ["..."] if len(lines) > MOST_PRINTED_LINES else []
        return "\n".join(lines[:MOST_PRINTED_LINES] + cut)

    def text(self) -> list[str]:
        """Return the lines that explain a failure."""
        lines = []
        if self.example:
            lines.append(indent(self.example.call, "  "))
            for label, text, _ in self.example.panels(with_pictures=False):
                lines.append(f"  {label:<10}" + indent(text, " " * 12).lstrip(" "))
            if self.printed:
                lines.append("  printed   " + indent(self.printed, " " * 12).lstrip(" "))
            if self.example.got.problem:
                lines.append(str(self.example.got.problem))
        return [*lines, self.advice] if self.advice else lines

    def html(self) -> str:
        parts = [cards.paragraph(self.advice)] if self.advice else []
        if self.example:
            panels = [cards.panel(*panel) for panel in self.example.panels()]
            if self.printed:
                panels.append(cards.panel("printed", self.printed, []))
            problem = self.example.got.problem
            failure = cards.code(str(problem)) if problem else ""
            parts = [cards.code(self.example.call), failure, *parts, cards.row(panels)]
        return "".join(parts)


@dataclass(repr=False)
class Result:
    """The result of a check. It shows itself in a notebook, and `message` is the same as text."""

    name: str
    verdicts: list[Verdict]
    notes: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return all(verdict.passed for verdict in self.verdicts)

    @property
    def credit(self) -> float:
        """The share of the marks earned: each method has an equal share, halved if it is slow."""
        return sum(CREDIT.get(each.status, 0) for each in self.verdicts) / len(self.verdicts)

    @property
    def focus(self) -> Verdict:
        """The verdict to explain. One at a time is enough, and a fault comes before a stub."""
        return min(self.verdicts, key=lambda each: (each.passed, each.status == "not started"))

    @property
    def status(self) -> str:
        return self.focus.status

    @property
    def advice(self) -> str:
        """The likely mistake in words, or else the error."""
        example = self.focus.example
        problem = example.got.problem if example else None
        return self.focus.advice or (problem.summary if problem else "")

    @property
    def topic(self) -> str:
        """What to ask `hint` about."""
        method = self.focus.method
        return self.name if method in ("", TOGETHER) else f"{self.name}.{method}"

    @property
    def heading(self) -> str:
        is_whole = self.passed and len(self.verdicts) > 1
        return f"{HEADINGS[self.status]}: {self.name if is_whole else self.topic}"

    @property
    def message(self) -> str:
        return "\n".join([self.heading, *self.method_lines(), *self.focus.text(), *self.notes])

    def method_lines(self) -> list[str]:
        if len(self.verdicts) == 1:
            return []
        return [
            f"{cards.SIGNS[each.status]} {each.method}: {HEADINGS[each.status].lower()}"
            for each in self.verdicts
        ]

    def html(self) -> str:
        methods = " &emsp; ".join(map(escape, self.method_lines()))
        body = (f"<div>{methods}</div>" if methods else "") + self.focus.html()
        return cards.card(
            self.status, self.heading, body + "".join(map(cards.paragraph, self.notes))
        )

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        return self.html()
