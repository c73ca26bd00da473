"""A question or an answer as HTML, so that it reads as it did in the notebook.

The result runs nothing and fetches nothing: raw HTML is escaped, a formula is shown as its source,
a link as its address, and a picture only if we hold it.
"""

import re
from functools import cache
from typing import Any

from markupsafe import Markup, escape

from snakekit.classroom.handing_out.pictures import with_addresses
from snakekit.language import N_

LONGEST = 20_000  # characters; the time to render some texts grows with their square
# Translators: stands in for a picture that a feedback page cannot show.
PICTURE = N_("[picture: {name}]")
IMG_TAG = re.compile(
    r"""<img\b[^>]*?\bsrc\s*=\s*["'](data:image/[^"']+)["'][^>]*>""", re.IGNORECASE
)


def question_html(text: str, pictures: dict[str, str], label: str = PICTURE) -> Markup:
    with_data = with_addresses(text, lambda path: pictures.get(path, path))
    return rendered_question(IMG_TAG.sub(r"![](\1)", with_data), label)


@cache
def rendered_question(text: str, label: str) -> Markup:
    return Markup(renderer(keeps_lines=False, label=label)(text))


def answer_html(text: str, label: str = PICTURE) -> Markup:
    """A student's line ends are kept: many write a list without a blank line or a dash."""
    if len(text) > LONGEST:
        return Markup("<pre>{}</pre>").format(text)
    return Markup(renderer(keeps_lines=True, label=label)(text))


@cache
def renderer(keeps_lines: bool, label: str) -> Any:
    """`label` is PICTURE, or a translation of it."""
    import mistune  # most assignments have no written question

    class Inert(mistune.HTMLRenderer):
        def link(self, text: str, url: str, title: str | None = None) -> str:
            return text if text == escape(url) else f"{text} ({escape(url)})"

        def image(self, text: str, url: str, title: str | None = None) -> str:
            words = Markup(text).striptags()
            if url.startswith("data:image/"):
                return str(Markup('<img src="{}" alt="{}">').format(url, words))
            return str(Markup("<i>{}</i>").format(label.format(name=words or url)))

    html = Inert(escape=True)
    markdown = mistune.create_markdown(
        hard_wrap=keeps_lines, renderer=html, plugins=["table", "math", "strikethrough"]
    )
    html.register("inline_math", lambda _, formula: f"<code>{escape(formula)}</code>")
    html.register("block_math", lambda _, formula: f"<pre>{escape(formula)}</pre>")
    return markdown
