"""Translating code, Markdown and notebooks, a message at a time. The code itself never changes.

Each function takes the `translate` to use, so the same walk finds the messages for translators.
"""

import ast
import copy
import inspect
import io
import re
import tokenize
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from snakekit.language import gettext
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import current_language

Translate = Callable[[str], str]

LANGUAGE_KEY = "snakekit_language"  # in the metadata of a notebook that is not in English

FENCE = re.compile(r"(?ms)^```(?P<kind>\w*)\n(?P<body>.*?)^```$")
PARAGRAPH = re.compile(rf"{FENCE.pattern}|^[^\n]+(?:\n(?!```)[^\n]+)*")
NOT_WORDS = re.compile(r"`[^`\n]+`|</?\w+[^<>]*>")  # code spans and HTML tags
COMMENT_LINES = re.compile(r"(?P<indent> *)#.*(?:\n(?P=indent)#.*)*")
HAS_A_DOCSTRING = ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef


class Passage(NamedTuple):
    """A docstring or a comment, and where it starts and ends in its source."""

    start: int
    end: int
    text: str
    indent: str
    is_comment: bool

    def written_with(self, text: str) -> str:
        """Return the source for this passage, with other words."""
        if self.is_comment:
            return f"\n{self.indent}".join(f"# {line}".rstrip() for line in text.split("\n"))
        first, *rest = re.sub(r'\\|"(?="|$)', r"\\\g<0>", text).split("\n")
        lines = [first, *(line and self.indent + line for line in rest)]
        closing = f'\n{self.indent}"""' if rest else '"""'
        return '"""' + "\n".join(lines) + closing


def has_words(text: str) -> bool:
    return bool(re.search(r"[A-Za-z]{2}", NOT_WORDS.sub("", text)))


def translated_code(source: str, translate: Translate = gettext) -> str:
    """Return Python source with its docstrings and comments translated."""
    pieces, place = [], 0
    for passage in sorted([*docstrings_in(source), *comments_in(source)]):
        words = translate(passage.text) if has_words(passage.text) else passage.text
        if words != passage.text:
            pieces += [source[place : passage.start], passage.written_with(words)]
            place = passage.end
    return "".join([*pieces, source[place:]])


def docstrings_in(source: str) -> Iterator[Passage]:
    try:
        tree = ast.parse(source)
    except SyntaxError:  # a question may show a part of some code
        return
    lines = source.split("\n")
    for node in ast.walk(tree):
        if isinstance(node, HAS_A_DOCSTRING) and (text := ast.get_docstring(node, clean=False)):
            string = node.body[0]
            start = source.index(
                written := ast.get_source_segment(source, string) or "",
                offset_of(lines, string.lineno),
            )
            indent = " " * string.col_offset
            text = inspect.cleandoc(text).rstrip()
            yield Passage(start, start + len(written), text, indent, is_comment=False)


def comments_in(source: str) -> Iterator[Passage]:
    """Lines that hold nothing but a comment, one under another, are one passage."""
    lines, end = source.split("\n"), 0
    for token in tokens_of(source):
        row, column = token.start
        start = offset_of(lines, row) + column
        if token.type != tokenize.COMMENT or start < end:
            continue
        block = COMMENT_LINES.match(source, start - column)
        end = block.end() if block else start + len(token.string)
        text = re.sub(r"(?m)^ *# ?", "", source[start:end])
        yield Passage(start, end, text, " " * column, is_comment=True)


def tokens_of(source: str) -> Iterator[tokenize.TokenInfo]:
    try:
        yield from tokenize.generate_tokens(io.StringIO(source).readline)
    except (tokenize.TokenError, SyntaxError):
        return


def offset_of(lines: list[str], row: int) -> int:
    return sum(len(line) + 1 for line in lines[: row - 1])


def translated_markdown(text: str, translate: Translate = gettext) -> str:
    """Each paragraph is a message, so a change to the English costs a translation only that one."""

    def translated(paragraph: re.Match[str]) -> str:
        if paragraph["kind"] in ("python", "sh"):
            return f"```{paragraph['kind']}\n{translated_code(paragraph['body'], translate)}```"
        return (
            translate(paragraph[0])
            if has_words(paragraph["body"] or paragraph[0])
            else paragraph[0]
        )

    return PARAGRAPH.sub(translated, text)


def text_of(cell: dict[str, Any]) -> str:
    return "".join(cell["source"])


def translated_cell(cell: dict[str, Any], translate: Translate = gettext) -> dict[str, Any]:
    """Return a copy of a notebook's cell."""
    walk = translated_code if cell["cell_type"] == "code" else translated_markdown
    source = walk(text_of(cell), translate)
    return copy.deepcopy(cell) | {"source": source.splitlines(keepends=True)}


def translated_notebook(notebook: dict[str, Any], translate: Translate = gettext) -> dict[str, Any]:
    translation = notebook | {
        "cells": [translated_cell(each, translate) for each in notebook["cells"]]
    }
    if current_language() != ENGLISH:
        translation["metadata"] = notebook["metadata"] | {LANGUAGE_KEY: current_language()}
    return translation
