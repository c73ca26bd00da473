"""What a check found, as text and as HTML."""

from dataclasses import dataclass, field, replace
from textwrap import indent
from typing import NamedTuple

from snakekit.checker.blame import TOGETHER
from snakekit.checker.example import Example
from snakekit.visuals.pages import render

PASSED, NOT_STARTED, SLOW, WRONG, ERROR = "passed", "not started", "slow", "wrong", "error"
CREDIT = {PASSED: 1.0, SLOW: 0.5}

# Each status has a sign and words as well as a colour.
SIGNS = {PASSED: "✓", NOT_STARTED: "○", SLOW: "◔", WRONG: "✗", ERROR: "✗"}
HEADINGS = {
    PASSED: "Passed: {topic}",
    NOT_STARTED: "Not started: {topic}",
    SLOW: "Right, but slow: {topic}",
    WRONG: "Not yet: {topic}",
    ERROR: "Not yet: {topic}",
}
METHOD_LINES = {
    PASSED: "{method}: passed",
    NOT_STARTED: "{method}: not started",
    SLOW: "{method}: right, but slow",
    WRONG: "{method}: not yet",
    ERROR: "{method}: not yet",
}
ALL_METHODS = "all methods together"
LABELS = {
    "before": "before",
    "expected": "expected",
    "allowed": "could be",
    "yours": "yours",
    "printed": "printed",
}
MOST_PRINTED_LINES = 6


class Verdict(NamedTuple):
    """The finding on a function, or on one method of a class."""

    method: str
    status: str
    advice: str = ""
    example: Example | None = None
    names_cause: bool = True  # False if the advice can only say what went wrong

    @property
    def passed(self) -> bool:
        return self.status == PASSED

    @property
    def label(self) -> str:
        method = ALL_METHODS if self.method == TOGETHER else self.method
        return f"{SIGNS[self.status]} {METHOD_LINES[self.status].format(method=method)}"

    @property
    def printed(self) -> str:
        lines = self.example.printed.splitlines() if self.example else []
        return "\n".join(lines[:MOST_PRINTED_LINES] + ["..."] * (len(lines) > MOST_PRINTED_LINES))

    def text(self) -> list[str]:
        """Return the lines that explain a failure."""
        lines = []
        if self.example:
            lines.append(indent(self.example.call, "  "))
            panels = [(panel.role, panel.text) for panel in self.example.panels]
            for role, text in [*panels, ("printed", self.printed)]:
                if text:
                    lines.append(f"  {LABELS[role]:<10}" + indent(text, " " * 12).lstrip(" "))
            if self.example.problem:
                lines.append(str(self.example.problem))
        return [*lines, self.advice] if self.advice else lines


@dataclass(repr=False)
class Result:
    """The result of a check. It shows itself in a notebook, and `message` is the same as text."""

    name: str
    verdicts: list[Verdict]
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # errors in the code round the answer

    @property
    def passed(self) -> bool:
        return all(verdict.passed for verdict in self.verdicts)

    @property
    def credit(self) -> float:
        """The share of the marks earned: each method has an equal share, halved if it is slow."""
        return sum(CREDIT.get(each.status, 0) for each in self.verdicts) / len(self.verdicts)

    @property
    def focus(self) -> Verdict:
        """The verdict to explain first. A fault that can be shown comes before a stub."""
        return min(self.verdicts, key=lambda v: (v.passed, v.status == NOT_STARTED, not v.example))

    @property
    def others(self) -> list[Verdict]:
        """The other methods that have a fault of their own to explain."""
        told = [self.focus]
        for verdict in self.verdicts:
            if any(verdict[2:4]) and all(verdict[2:4] != each[2:4] for each in told):
                told.append(verdict)
        return told[1:]

    @property
    def status(self) -> str:
        return self.focus.status

    @property
    def advice(self) -> str:
        """The likely mistake in words, or else the error."""
        problem = self.focus.example.problem if self.focus.example else None
        return self.focus.advice or (problem.summary if problem else "")

    @property
    def on_hidden_case(self) -> bool:
        """Whether explaining this result would show a case that only the grader has."""
        return any(each.example and each.example.is_hidden for each in self.verdicts)

    @property
    def topic(self) -> str:
        """What to ask `hint` about."""
        method = self.focus.method
        return self.name if method in ("", TOGETHER) else f"{self.name}.{method}"

    @property
    def heading(self) -> str:
        is_whole = self.passed and len(self.verdicts) > 1
        return HEADINGS[self.status].format(topic=self.name if is_whole else self.topic)

    @property
    def method_lines(self) -> list[str]:
        return [each.label for each in self.verdicts] if len(self.verdicts) > 1 else []

    @property
    def message(self) -> str:
        others = [line for each in self.others for line in (each.label, *each.text())]
        explained = [*self.method_lines, *self.focus.text(), *others]
        return "\n".join([self.heading, *explained, *self.remarks, *self.notes])

    def about(self, method: str) -> "Result":
        """Return the result for one method. A failure of all together may be that one's doing."""
        if not method or len(self.verdicts) == 1:
            return self
        kept = [each for each in self.verdicts if each.method in (method, TOGETHER)]
        return replace(self, verdicts=kept)

    def html(self, folded: bool = False) -> str:
        """With `folded`, each fault after the first opens with a click: one at a time is enough."""
        sign = SIGNS[self.status]
        return render("cards/result.html", result=self, sign=sign, labels=LABELS, folded=folded)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        return str(self.html(folded=True))


def failed(name: str, why: str, status: str = ERROR) -> Result:
    return Result(name, [Verdict("", status, why)])
