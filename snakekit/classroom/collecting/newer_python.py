"""Rewrite what only a newer Python can read, so that the grader's older one runs it the same.

That is type parameters and quotes inside an f-string, from 3.12, and `except A, B:`, from 3.14.
"""

import ast
import re
from contextlib import suppress

from snakekit.source.cells import cell_statements

BRACKETS = r"\[(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*\]"  # up to three deep
TYPE_PARAMETERS = re.compile(rf"^([ \t]*(?:async +def|def|class) +\w+) *{BRACKETS}", re.MULTILINE)
TYPE_ALIAS = re.compile(rf"^([ \t]*)type +(\w+) *(?:{BRACKETS})? *= *(.+)$", re.MULTILINE)
BARE_EXCEPTIONS = re.compile(r"^([ \t]*except\*?) +([\w.]+(?: *, *[\w.]+)+) *:", re.MULTILINE)
STRING_OR_COMMENT = re.compile(r"#.*|(?<!\w)(?P<prefix>[a-zA-Z]{0,2})(?P<quote>'''|\"\"\"|'|\")")
INNER_STRING = re.compile(r"""(?<!\w)(?P<prefix>[a-zA-Z]{0,2})(['"])(?P<text>(?:\\.|(?!\2).)*)\2""")


def for_this_python(cell: str) -> str:
    """Return the cell as it is, unless rewriting leaves less of it unreadable."""
    if not (errors := count_errors(cell)):
        return cell
    code = TYPE_PARAMETERS.sub(r"\1", cell)
    code = TYPE_ALIAS.sub(alias_as_text, code)
    code = BARE_EXCEPTIONS.sub(r"\1 (\2):", code)
    code = FStringRewriter(code).rewritten()
    return code if count_errors(code) < errors else cell


def count_errors(cell: str) -> int:
    return sum(bool(statement.error) for statement in cell_statements(cell))


def alias_as_text(alias: re.Match[str]) -> str:
    """An alias is not worked out until it is looked into, so it may name what comes later."""
    indent, name, meaning = alias.groups()
    return f"{indent}{name} = {meaning!r}"


class FStringRewriter:
    """A scanner that copies code, and respells each string in an f-string's field on the way."""

    def __init__(self, code: str) -> None:
        self.code, self.place = code, 0
        self.copied: list[str] = []

    def rewritten(self) -> str:
        while start := STRING_OR_COMMENT.search(self.code, self.place):
            self.copy(start.end() - self.place)
            if start["quote"]:
                self.copy_string(start["quote"], "f" in start["prefix"].lower())
        self.copy(len(self.code))
        return "".join(self.copied)

    def copy(self, count: int) -> None:
        self.copied.append(self.code[self.place : self.place + count])
        self.place += count

    def is_at(self, *texts: str) -> bool:
        return self.place >= len(self.code) or self.code.startswith(texts, self.place)

    def copy_string(self, quote: str, has_fields: bool) -> None:
        ends = (quote,) if len(quote) == 3 else (quote, "\n")
        while not self.is_at(*ends):
            if self.is_at("\\", "{{"):
                self.copy(2)
            elif has_fields and self.is_at("{"):
                self.copy_field(quote)
            else:
                self.copy(1)
        self.copy(len(quote))

    def copy_field(self, outer_quote: str) -> None:
        depth = 0
        while self.place < len(self.code):
            if inner := INNER_STRING.match(self.code, self.place):
                self.copied.append(respelled(inner, outer_quote))
                self.place = inner.end()
                continue
            depth += self.is_at("{") - self.is_at("}")
            self.copy(1)
            if depth == 0:
                return


def respelled(string: re.Match[str], outer_quote: str) -> str:
    """Return the same string without the outer quote or a backslash, if it can be."""
    prefix, text = string["prefix"], string["text"]
    if not re.search(r"""['"\\]""", text):
        quote = "'" if outer_quote[0] == '"' else '"'
        return f"{prefix}{quote}{text}{quote}"
    with suppress(SyntaxError, ValueError, AttributeError):  # an f-string or bytes stays as it is
        return f"bytes({list(ast.literal_eval(string[0]).encode())}).decode()"
    return string[0]
