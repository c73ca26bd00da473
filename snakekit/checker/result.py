"""What a check found, as text and as HTML."""

from dataclasses import dataclass, field, replace
from html import escape
from textwrap import indent
from typing import NamedTuple, Self

from snakekit.checker import wording
from snakekit.checker.explanation import Example, Explanation, Role
from snakekit.checker.judge.findings import Finding, Stated, Status, WaitsFor
from snakekit.language import gettext
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import current_language, speaking
from snakekit.language.widths import padded, width_of
from snakekit.visuals.pages import render

CREDIT = {Status.PASSED: 1.0, Status.SLOW: 0.5}
MAX_PRINTED_LINES = 6


class Verdict(NamedTuple):
    """A judgement on one share of the marks, as a learner gets it."""

    method: str | None  # None for the answer as a whole: a function, or all methods together
    status: Status
    finding: Finding | None = None
    explanation: Explanation | None = None  # if the finding is a failing case

    @property
    def passed(self) -> bool:
        return self.status is Status.PASSED

    @property
    def example(self) -> Example | None:
        return self.explanation.example if self.explanation else None

    @property
    def advice(self) -> str:
        if self.explanation:
            return wording.joined(*(each.text for each in self.explanation.advice))
        return wording.words_for(self.finding) if self.finding else ""

    @property
    def label(self) -> str:
        method = self.method or gettext(wording.ALL_METHODS)
        sign, line = wording.SIGNS[self.status], wording.METHOD_LINES[self.status]
        if isinstance(self.finding, WaitsFor):  # it may be written, and right
            sign, line = wording.SIGNS[Status.NOT_STARTED], wording.WAITING
        return f"{sign} {gettext(line).format(method=method)}"

    @property
    def printed(self) -> str:
        lines = self.example.printed.splitlines() if self.example else []
        if len(lines) > MAX_PRINTED_LINES:
            lines = [*lines[:MAX_PRINTED_LINES], "..."]
        return "\n".join(lines)

    def text(self) -> list[str]:
        """Return the lines that explain a failure."""
        lines = []
        if example := self.example:
            lines.append(indent(example.call, "  "))
            lines += [labelled(panel.role, panel.text) for panel in example.panels if panel.text]
            if self.printed:
                lines.append(labelled(Role.PRINTED, self.printed))
            if example.problem:
                lines.append(example.problem.told())
        if self.advice:
            lines.append(self.advice)
        return lines


def labelled(role: Role, text: str) -> str:
    labels = wording.panel_labels()
    widest = max(width_of(labels[each]) for each in Role if each is not Role.OBJECTS)  # all drawn
    label = f"  {padded(labels[role], widest)}  "
    return label + indent(text, " " * width_of(label)).lstrip(" ")


@dataclass(repr=False)
class Result:
    """The result of a check. It shows itself in a notebook, and `message` is the same as text."""

    name: str
    verdicts: list[Verdict]
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # errors in the code round the answer
    faulty_helpers: dict[str, Status] = field(default_factory=dict)  # other exercises that it uses
    weights: dict[str, float] = field(default_factory=dict)  # of the shares that are not worth 1

    @property
    def passed(self) -> bool:
        return all(verdict.passed for verdict in self.verdicts)

    @property
    def credit(self) -> float:
        """The share of the marks earned: each method or test has one, halved if it is slow."""
        shares = [(self.weights.get(each.method or "", 1), each.status) for each in self.verdicts]
        earned = sum(weight * CREDIT.get(status, 0) for weight, status in shares)
        return earned / sum(weight for weight, _ in shares)

    @property
    def is_untouched(self) -> bool:
        """Whether the answer is still a stub, with no method that earns anything."""
        return self.status is Status.NOT_STARTED and not self.credit

    @property
    def focus(self) -> Verdict:
        """The verdict to explain first."""
        return min(self.verdicts, key=rank)

    @property
    def others(self) -> list[Verdict]:
        """The other methods that have a finding of their own to explain."""
        told = [self.focus.finding]
        others = []
        for verdict in self.verdicts:
            if verdict.finding and verdict.finding not in told:
                told.append(verdict.finding)
                others.append(verdict)
        return others

    @property
    def status(self) -> Status:
        return self.focus.status

    @property
    def advice(self) -> str:
        """The likely mistake in words, or else the error."""
        focus = self.focus
        if not focus.advice and focus.example and focus.example.problem:
            return focus.example.problem.told_summary()
        return focus.advice

    @property
    def on_hidden_case(self) -> bool:
        """Whether explaining this result would show a case that only the grader has."""
        return any(each.example and each.example.is_hidden for each in self.verdicts)

    @property
    def topic(self) -> str:
        """What to ask `hint` about."""
        method = self.focus.method
        return self.name if method is None else f"{self.name}.{method}"

    @property
    def heading(self) -> str:
        is_whole = self.passed and len(self.verdicts) > 1
        topic = self.name if is_whole else self.topic
        return gettext(wording.HEADINGS[self.status]).format(topic=topic)

    @property
    def method_lines(self) -> list[str]:
        return [each.label for each in self.verdicts] if len(self.verdicts) > 1 else []

    @property
    def message(self) -> str:
        lines = [self.heading, *self.method_lines, *self.focus.text()]
        for verdict in self.others:
            lines += [verdict.label, *verdict.text()]
        return "\n".join([*lines, *self.remarks, *self.notes])

    def about(self, method: str | None) -> Self:
        """Return the result for one method. A failure of all together may be that one's doing."""
        if method is None or len(self.verdicts) == 1:
            return self
        kept = [each for each in self.verdicts if each.method in (method, None)]
        return replace(self, verdicts=kept)

    def html(self, folded: bool = False) -> str:
        """With `folded`, each fault after the first opens with a click: one at a time is enough."""
        sign, labels = wording.SIGNS[self.status], wording.panel_labels()
        return render("cards/result.html", result=self, sign=sign, labels=labels, folded=folded)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        """The grader reads saved outputs for their English heading, so a translation keeps it."""
        card = str(self.html(folded=True))
        if current_language() == ENGLISH:
            return card
        with speaking(ENGLISH):
            return f"<!-- {escape(self.heading)} -->{card}"


def rank(verdict: Verdict) -> int:
    """A fault that can be shown comes first, then any other, then a stub, and last a pass."""
    if verdict.passed:
        return 3
    if verdict.status is Status.NOT_STARTED:
        return 2
    return 0 if verdict.example else 1


def failed(name: str, why: str, status: Status = Status.ERROR) -> Result:
    """Return the result for an answer that a caller could not have judged."""
    return Result(name, [Verdict(None, status, Stated(why))])
