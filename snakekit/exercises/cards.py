"""Things that show themselves as HTML in a notebook, and as text anywhere else."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from snakekit.checker.judge.findings import Status
from snakekit.checker.wording import SIGNS
from snakekit.language.widths import padded, width_of
from snakekit.visuals.pages import render

Part = tuple[str, str]  # some words, and some code to show under them


class Shown(NamedTuple):
    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def __contains__(self, words: object) -> bool:
        return str(words) in self.text

    def _repr_html_(self) -> str:
        return str(self.html)


def message(
    heading: str, parts: list[Part], status: Status | None = None, wraps: bool = False
) -> Shown:
    """Return a card with the sign and colour of a status. With none, it is one that helps.

    `wraps` is for code that has sentences among it.
    """
    text = "\n".join([heading, *(text for part in parts for text in part if text)])
    sign = SIGNS[status] if status else ""
    style = status or "help"
    html = render(
        "cards/message.html", heading=heading, parts=parts, status=style, sign=sign, wraps=wraps
    )
    return Shown(text, html)


class Table:
    """Rows under headings, which show themselves as a table."""

    def __init__(self, title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]):
        self.title, self.headings = title, headings
        self.texts = [list(map(str, row)) for row in rows]

    def __repr__(self) -> str:
        table = [self.headings, *self.texts]
        widths = [max(map(width_of, column)) for column in zip(*table, strict=True)]
        lines = ("  ".join(map(padded, texts, widths)).rstrip() for texts in table)
        return "\n".join([self.title, *lines])

    def _repr_html_(self) -> str:
        return str(render("cards/table.html", table=self))
