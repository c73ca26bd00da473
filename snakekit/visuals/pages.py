"""HTML from the templates in `snakekit/templates/`. All that goes into one is escaped."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from snakekit.language import gettext, grouped, ngettext, pgettext
from snakekit.language.choice import current_language

TEMPLATES = Path(__file__).parent.parent / "templates"


def render(template: str, **values: object) -> Markup:
    """Return a template filled in. It can go into another template without being escaped again."""
    return Markup(environment().get_template(template).render(values))


@cache
def environment() -> Environment:
    made = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters |= {"with_code": with_code, "svg_address": svg_address, "svg_label": svg_label}
    for function in (gettext, ngettext, pgettext, grouped, current_language):
        made.globals[function.__name__] = function
    return made


def with_code(text: str) -> Markup:
    """Return `text` with what is between backticks as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def svg_label(svg: str) -> str:
    """Return the words that an SVG has for those who cannot see it."""
    label = re.search(r'aria-label="([^"]*)"', svg)
    return Markup(label[1]).unescape() if label else gettext("A picture")


def svg_address(svg: str) -> str:
    """Return what an <img> needs to show `svg`. An untrusted notebook removes bare SVG."""
    return f"data:image/svg+xml;base64,{b64encode(svg.encode(errors='replace')).decode()}"
