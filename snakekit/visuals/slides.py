"""The stepper's page. It needs no kernel, so it works in a saved or exported notebook too."""

import textwrap
from typing import NamedTuple
from uuid import uuid4

from snakekit.language import gettext
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import current_language
from snakekit.language.documents import translated_code
from snakekit.language.widths import width_of
from snakekit.visuals.pages import render
from snakekit.visuals.structures import Picture

MAX_LETTERS = 60  # in a line of code; a longer one is wrapped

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

    def translated(self) -> "Listing":
        """Return the kit's own comments in the learner's language, with each line's number kept."""
        source = translated_code(textwrap.dedent("".join(self.lines)), in_as_many_lines)
        lines = source.splitlines(keepends=True)
        return Listing(self.first, lines) if len(lines) == len(self.lines) else self


def in_as_many_lines(english: str) -> str:
    """Return a translation that has as many lines as the English."""
    breaks = english.count("\n")
    lines = gettext(english).split("\n")
    lines += [""] * (breaks - len(lines))
    return "\n".join([*lines[:breaks], " ".join(lines[breaks:])])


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
        """The line of code that is about to run."""
        if self.line is None:
            return ""
        return self.listing.numbered().get(self.line, "").strip()

    @property
    def is_blank(self) -> bool:
        """Whether that line only holds a place for code that is not written yet."""
        return self.text.partition("#")[0].strip() in ("...", "pass")


def with_translated_code(steps: list[Step]) -> list[Step]:
    listings = {id(step.listing): step.listing for step in steps}  # many steps share each one
    translated = {key: listing.translated() for key, listing in listings.items()}
    return [step._replace(listing=translated[id(step.listing)]) for step in steps]


class Slides:
    """Steps with Back and Next buttons. They show themselves as the last line of a code cell."""

    def __init__(self, steps: list[Step], notice: str = "") -> None:
        self.steps = steps if current_language() == ENGLISH else with_translated_code(steps)
        self.notice = notice

    def __repr__(self) -> str:
        return "\n".join(
            f"{number}. {step.picture.description}\n   {step.caption} {step.text}".rstrip()
            for number, step in enumerate(self.steps, 1)
        )

    def _repr_html_(self) -> str:
        group = f"sk{uuid4().hex[:12]}"  # new each time, or two steppers would share buttons
        lines = [line for step in self.steps for line in step.listing.numbered().values()]
        page = render(
            "visuals/slides.html",
            steps=self.steps,
            notice=self.notice,
            group=group,
            keep_arrows=KEEP_ARROWS,
            code_width=min(MAX_LETTERS, max(map(width_of, lines), default=0)) + 8,
            picture_width=max(step.picture.width for step in self.steps),
        )
        return str(page)
