"""The stepper's page. It needs no kernel, so it works in a saved or exported notebook too."""

import textwrap
from html import escape
from typing import NamedTuple
from uuid import uuid4

from snakekit.visuals.board import image_tag
from snakekit.visuals.structures import Picture

# Each step follows a hidden radio button, and Back and Next are labels of other steps' buttons.
# The steps share one grid square, so the page does not jump as they change.
STYLE = """<style>
.sk-steps { display: grid; position: relative; color: var(--jp-ui-font-color1, inherit); }
.sk-steps > input { position: absolute; top: 0; left: 0; opacity: 0; pointer-events: none; }
.sk-steps > .sk-step { grid-area: 1 / 1; visibility: hidden; min-width: 0; padding: 2px; }
.sk-steps > input:checked + .sk-step { visibility: visible; }
.sk-steps > input:focus-visible + .sk-step .sk-count { outline: 2px solid #1a5fb4; }
.sk-controls { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; user-select: none; }
.sk-controls label { padding: 3px 12px; border: 1px solid #8a949f; border-radius: 4px; }
.sk-controls label[for] { cursor: pointer; }
.sk-controls label[for]:hover { background: #8a949f33; }
.sk-controls label:not([for]) { opacity: 0.4; }
.sk-count { padding: 0 6px; }
.sk-caption { margin: 8px 0; white-space: pre-wrap; }
.sk-panes { display: flex; flex-wrap: wrap; gap: 12px; align-items: flex-start; }
.sk-code { max-width: max(58%, min(100%, 28em)); padding: 6px 0; border: 1px solid #8a949f66;
  border-radius: 6px; font: 13px/1.5 var(--jp-code-font-family, monospace); }
.sk-code div { padding: 0 10px 0 16ch; text-indent: -15.5ch; white-space: pre-wrap; }
.sk-picture { flex: 1 1 280px; min-width: 0; }
.sk-code .sk-now { background: #ffe9a8; color: #1f2933; }
.sk-steps .sk-panes img { margin: 0; max-width: 100%; height: auto; }
</style>"""

# The arrow keys move between radio buttons, unless JupyterLab hears them and takes them.
KEEP_ARROWS = "if (event.key.startsWith('Arrow')) event.stopPropagation()"


class Listing(NamedTuple):
    """The source of a function, and the number of its first line."""

    first: int
    lines: list[str]

    def numbered(self) -> dict[int, str]:
        """Return the lines by number, without the docstring's, which would only take up room."""
        lines = textwrap.dedent("".join(self.lines)).splitlines()
        return {
            number: line
            for number, line in enumerate(lines, self.first)
            if not (line.lstrip().startswith('"""') and line.count('"""') == 2)
        }


class Step(NamedTuple):
    """One moment in a call: the line that is about to run, if any, and how things stand."""

    listing: Listing
    line: int | None
    picture: Picture
    caption: str
    printed: str = ""  # so far
    calls: tuple[str, ...] = ()  # the call stack, newest first

    @property
    def text(self) -> str:
        return self.listing.numbered().get(self.line or 0, "").strip()

    @property
    def is_blank(self) -> bool:
        return self.text.partition("#")[0].strip() in ("...", "pass")


class Slides:
    """Steps with Back and Next buttons. They show themselves as the last line of a code cell."""

    def __init__(self, steps: list[Step], notice: str = "") -> None:
        self.steps = steps
        self.notice = notice

    def __repr__(self) -> str:
        return "\n".join(
            f"{number}. {step.picture.description}\n   {step.caption} {step.text}".rstrip()
            for number, step in enumerate(self.steps, 1)
        )

    def _repr_html_(self) -> str:
        group = f"sk{uuid4().hex[:12]}"  # new each time, or two steppers would share buttons
        steps = "".join(self._step_html(group, index) for index in range(len(self.steps)))
        notice = f'<div class="sk-caption">{escape(self.notice)}</div>' if self.notice else ""
        # The class tells MathJax that a $ in a learner's code is only a $.
        return (
            f'{STYLE}<div class="tex2jax_ignore mathjax_ignore" onkeydown="{KEEP_ARROWS}">'
            f'{notice}<div class="sk-steps">{steps}</div></div>'
        )

    def _step_html(self, group: str, index: int) -> str:
        step, count = self.steps[index], f"Step {index + 1} of {len(self.steps)}"
        printed = step.printed and f'<div class="sk-caption">Printed:\n{escape(step.printed)}</div>'
        image = image_tag(step.picture.svg, step.picture.description)
        return (
            f'<input type="radio" name="{group}" id="{group}-{index}" '
            f'aria-label="{count}. {escape(step.caption)}"{" checked" * (index == 0)}>'
            f'<div class="sk-step">{self._controls(group, index, count)}'
            f'<div class="sk-caption">{escape(step.caption)}</div><div class="sk-panes">'
            f'{code_html(step)}<div class="sk-picture">{image}</div></div>{printed}</div>'
        )

    def _controls(self, group: str, index: int, count: str) -> str:
        last = len(self.steps) - 1
        if last == 0:
            return ""
        goals = {"First": 0, "Back": max(index - 1, 0), "Next": min(index + 1, last), "Last": last}
        labels = "".join(
            f"<label>{text}</label>"
            if goal == index
            else f'<label for="{group}-{goal}">{text}</label>'
            for text, goal in goals.items()
        )
        return f'<div class="sk-controls">{labels}<span class="sk-count">{count}</span></div>'


def code_html(step: Step) -> str:
    lines = "".join(
        f'<div class="sk-now">▶{number:3} {escape(line)}</div>'
        if number == step.line
        else f"<div> {number:3} {escape(line)}</div>"
        for number, line in step.listing.numbered().items()
    )
    return f'<div class="sk-code">{lines}</div>' if lines else ""
