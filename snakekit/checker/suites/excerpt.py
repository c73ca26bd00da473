"""The lines of a test that a student needs: what prepares it, and all of it up to the failure."""

import ast
import textwrap
from typing import NamedTuple

from snakekit.checker.suites.suite import Spot, Suite
from snakekit.language import N_, gettext
from snakekit.source.cells import first_line, parsed
from snakekit.source.scope import Scope

MAX_LINES = 40  # of one function
# Translators: a comment on the line of a test at which it fails.
FAILS_HERE = N_("fails here")
CUT = "    ..."


class Place(NamedTuple):
    """A statement of a suite, and the function that it is in."""

    module: str
    function: ast.FunctionDef | None
    statement: ast.stmt


def place_at(suite: Suite, spot: Spot) -> Place:
    """Return the innermost statement that has this line. A decorator's is its function."""
    statements = Scope(parsed(suite.sources[spot.module])).find(ast.stmt)
    round_it = [each for each in statements if first_line(each) <= spot.line <= last_line(each)]
    functions = [each for each in round_it if isinstance(each, ast.FunctionDef)]
    return Place(spot.module, functions[-1] if functions else None, round_it[-1])


def last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno


def last_shown(statement: ast.stmt) -> int:
    """A branch or a loop failed in its own first line. A `with` may fail after all its block."""
    match statement:
        case ast.If(heading) | ast.While(heading) | ast.For(_, heading):
            return heading.end_lineno or heading.lineno
    return last_line(statement)


def excerpt(suite: Suite, whole: list[Place], under_way: list[Place]) -> str:
    """`whole` are the test's functions. One that was under way is shown as far as it got."""
    reached = {place.function: place for place in under_way}  # for a recursive helper, the last
    shown = [] if under_way and under_way[0].function is None else whole
    places = {place.function: place for place in shown} | reached
    texts = [text_of(suite, place) for place in places.values()]
    if under_way:
        texts[list(places).index(under_way[-1].function)] += "  # " + gettext(FAILS_HERE)
    return "\n\n".join(texts)


def text_of(suite: Suite, place: Place) -> str:
    start = (place.function or place.statement).lineno
    lines = suite.sources[place.module].split("\n")[start - 1 : last_shown(place.statement)]
    lines = textwrap.dedent("\n".join(line for line in lines if line.strip())).split("\n")
    if len(lines) > MAX_LINES:
        lines = [*lines[: MAX_LINES // 2], CUT, *lines[-MAX_LINES // 2 :]]
    return "\n".join(lines)
