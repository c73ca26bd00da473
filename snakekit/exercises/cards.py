"""The HTML of checks, hints and progress. Styles are inline, so that they survive an export."""

import re
from html import escape, unescape
from typing import NamedTuple

from snakekit.visuals.board import image_tag

# Each status has a sign and a word as well as a colour.
SIGNS = {"passed": "✓", "not started": "○", "slow": "◔", "wrong": "✗", "error": "✗", "help": ""}
COLOURS = {"passed": "#009e73", "not started": "#8a8a8a", "help": "#3d8fd1"}
ATTENTION = "#e08a00"
TINT = "rgba(128,128,128,.12)"  # see-through, so it suits a light page and a dark one
CODE_FONT = "font-family:var(--jp-code-font-family,monospace);font-size:13px"


class Shown(NamedTuple):
    """Something that shows itself as HTML in a notebook, and as text anywhere else."""

    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def __contains__(self, words: object) -> bool:
        return str(words) in self.text

    def _repr_html_(self) -> str:
        return self.html


def card(status: str, heading: str, body: str) -> str:
    colour = COLOURS.get(status, ATTENTION)
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="border-left:5px solid {colour};'
        'padding:6px 14px;max-width:58em;font-size:14px;line-height:1.5">'
        f'<div style="font-weight:600;font-size:15px">{SIGNS[status]} {escape(heading)}</div>'
        f"{body}</div>"
    )


def paragraph(text: str) -> str:
    """Return `text` as a paragraph, with what is between backticks as code."""
    marked = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
    return f'<div style="margin:6px 0">{marked}</div>'


def code(text: str) -> str:
    return (
        f'<div style="{CODE_FONT};white-space:pre-wrap;overflow-wrap:anywhere;background:{TINT};'
        f'padding:6px 10px;margin:6px 0;border-radius:4px">{escape(text)}</div>'
    )


def picture(svg: str) -> str:
    """Return SVG as an image. Nothing in an image can run or reach the page."""
    label = re.search(r'aria-label="([^"]*)"', svg)
    return f'<div style="margin:4px 0">{image_tag(svg, unescape(label[1]) if label else "")}</div>'


def panel(label: str, text: str, pictures: list[str]) -> str:
    return (
        '<div style="flex:1 1 11em;min-width:0;max-width:max-content">'
        f'<div style="font-weight:600">{escape(label)}</div>{"".join(map(picture, pictures))}'
        f'<div style="{CODE_FONT};white-space:pre-wrap;overflow-wrap:anywhere">{escape(text)}</div>'
        "</div>"
    )


def row(panels: list[str]) -> str:
    return f'<div style="display:flex;flex-wrap:wrap;gap:8px 18px">{"".join(panels)}</div>'
