"""Make a lesson follow an instructor's course, in the current language."""

import json
import re
from collections.abc import Collection
from itertools import pairwise
from typing import Any
from urllib.parse import quote, unquote

from snakekit.exercises.outline import OURS, Chapter
from snakekit.language import N_, gettext
from snakekit.language.documents import text_of, translated_notebook

LINK = re.compile(r"\[([^\[\]\n]*)\]\((?:\./)?([^()/\n]+\.ipynb)(?:#[^()\n]*)?\)")
USUALLY_NEXT = dict(pairwise(OURS))
THE_END = N_(
    "This is the end of the course. Run `progress()` to see all that you have built, and to "
    "download it."
)
LEFT_OUT = N_("This lesson is not part of your course. Run `progress()` to see which are.")

Cell = dict[str, Any]


def relinked(content: bytes, name: str, course: list[Chapter]) -> bytes:
    """Return the notebook `name`, ending in a link to its next lesson, and with no dead link.

    A lesson of ours must come as we ship it.
    """
    notebook = json.loads(content)
    names = [chapter.notebook for chapter in course]
    if name in names:
        later = course[names.index(name) + 1 :]
        if not ends_rightly(name, later):
            end_with(notebook, name, next_line(later))
    else:
        end_with(notebook, name, gettext(LEFT_OUT))
    if name in OURS:
        notebook = translated_notebook(notebook)  # before a link is taken out of any message
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            set_text(cell, with_links_only_to(names, text_of(cell)))
    return content if notebook == json.loads(content) else notebook_bytes(notebook)


def notebook_bytes(notebook: dict[str, Any]) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def links_in(content: bytes) -> set[str]:
    """Return the notebooks that a file links to, even if it is damaged."""
    return {unquote(target) for _, target in LINK.findall(content.decode(errors="replace"))}


def ends_rightly(name: str, later: list[Chapter]) -> bool:
    if not later:
        return name in OURS and name not in USUALLY_NEXT
    return later[0].notebook == USUALLY_NEXT.get(name) and not later[0].is_optional


def next_line(later: list[Chapter]) -> str:
    if not later:
        return gettext(THE_END)
    if not later[0].is_optional:
        return gettext("Next: {link}.").format(link=link_to(later[0]))
    required = next((chapter for chapter in later if not chapter.is_optional), None)
    line = gettext("Next: {link}, which is optional.").format(link=link_to(later[0]))
    if required:
        line += " " + gettext("You may skip to {link}.").format(link=link_to(required))
    return line


def link_to(chapter: Chapter) -> str:
    title = chapter.title if chapter.handout else chapter.told_title.replace(" ", " · ", 1)
    plain = re.sub(r"[\[\]<>\\*_`$]", lambda sign: f"&#{ord(sign[0])};", title)
    return f"[{plain}]({quote(chapter.notebook)})"


def end_with(notebook: dict[str, Any], name: str, line: str) -> None:
    """Our usual ending goes whole, as the words before its link lead up to that lesson."""
    cells = notebook["cells"]
    if name in OURS:
        paragraphs = text_of(cells[-1]).split("\n\n")
        usual = USUALLY_NEXT.get(name)
        kept = [each for each in paragraphs if usual not in links_in(each.encode())]
        set_text(cells[-1], "\n\n".join([*kept, line]))
        return
    cells[:] = [cell for cell in cells if not cell.get("metadata", {}).get("snakekit_next")]
    cell = {"cell_type": "markdown", "metadata": {"snakekit_next": True}, "source": [line]}
    has_ids = notebook.get("nbformat_minor", 0) >= 5
    cells.append(cell | {"id": "next-lesson"} if has_ids else cell)


def with_links_only_to(names: Collection[str], text: str) -> str:
    return LINK.sub(lambda link: link[0] if unquote(link[2]) in names else link[1], text)


def set_text(cell: Cell, text: str) -> None:
    if text != text_of(cell):
        cell["source"] = text.splitlines(keepends=True)
