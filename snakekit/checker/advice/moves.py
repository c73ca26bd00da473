"""Edits that leave each line as it is, and change when it runs: its place, indent or `else`."""

import ast
from collections.abc import Iterator
from itertools import product, takewhile
from typing import NamedTuple

from snakekit.checker.advice.edits import (
    BRANCHES,
    Change,
    Code,
    Edit,
    changed,
    is_docstring,
    nothing_for,
)
from snakekit.checker.advice.workbench import Replacements

FARTHEST_MOVE = 4  # in statements

Block = ast.For | ast.While | ast.If


class Move(NamedTuple):
    """Some lines in another order or at another indent, and those of them that are at fault."""

    lines: list[ast.stmt]
    suspects: list[Code]


def with_lines_moved(holder: ast.stmt) -> Iterator[Edit]:
    for branch in BRANCHES:
        lines: list[ast.stmt] = getattr(holder, branch, [])
        for place in range(len(lines)):
            yield from moves_of_line(holder, branch, place)


def with_steps_reordered(holders: list[Code]) -> Iterator[Edit]:
    """Yield blocks with one line taken past several others, the shortest ways first.

    So the last line that it passes is the one that it must pass, and the two are the suspects.
    """
    for distance in range(2, FARTHEST_MOVE + 1):
        for holder, branch in product(holders, BRANCHES):
            lines = getattr(holder, branch, []) if isinstance(holder, ast.stmt) else []
            for start in range(len(lines) - distance):
                first, *between, last = lines[start : start + distance + 1]
                above, below = lines[:start], lines[start + distance + 1 :]
                orders = [[*between, last, first], [last, first, *between]]
                for order in [] if is_docstring(first) else orders:
                    edited = changed(holder, **{branch: [*above, *order, *below]})
                    yield Edit({holder: edited}, Change.SWAPS, [first, last])


def moves_of_line(holder: ast.stmt, branch: str, place: int) -> Iterator[Edit]:
    """Yield a block with one line swapped with the next, indented otherwise, or left out."""
    lines: list[ast.stmt] = getattr(holder, branch)
    above, line, below = lines[:place], lines[place], lines[place + 1 :]

    def ending_in(rest: list[ast.stmt]) -> Replacements:
        return {holder: changed(holder, **{branch: [*above, *rest]})}

    if is_docstring(line):
        return
    if below:
        yield Edit(ending_in([below[0], line, *below[1:]]), Change.SWAPS, [line, below[0]])
    if isinstance(line, Block):
        for move in moves_of_block(line, below):
            yield Edit(ending_in(move.lines), Change.MOVES, move.suspects)
        return
    if below and isinstance(loop := below[0], ast.For | ast.While):  # it is needed on each turn
        longer = changed(loop, body=[line, *loop.body])
        yield Edit(ending_in([longer, *below[1:]]), Change.MOVES, [line])
    yield Edit(ending_in([nothing_for(line), *below]), Change.REMOVES, [line])


def moves_of_block(block: Block, below: list[ast.stmt]) -> Iterator[Move]:
    if isinstance(block, ast.If):
        yield from other_chains(block, below)
    for shorter, last, suspect in without_last_line(block):  # that line was indented too far
        yield Move([shorter, last, *below], [suspect])
    if isinstance(block, ast.For | ast.While) and len(block.body) > 1:
        first, *others = block.body  # it starts again on each turn, and should do so only once
        yield Move([first, changed(block, body=others), *below], [first])
    if below:  # the next line was not indented
        following, *rest = below
        yield Move([changed(block, body=[*block.body, following]), *rest], [following])
    if block.orelse:  # the `else` is one too many
        yield Move([changed(block, orelse=[]), *block.orelse, *below], [block.orelse[0]])
    elif below and isinstance(block, ast.If):  # an `else` was left out, or `if` is for `elif`
        yield Move([changed(block, orelse=below[:1]), *below[1:]], [below[0]])


def other_chains(first: ast.If, below: list[ast.stmt]) -> Iterator[Move]:
    """Yield three or more `if`s as one chain of `elif`s, or such a chain as separate `if`s."""
    run = [first, *takewhile(lambda line: isinstance(line, ast.If), below)]
    if len(run) > 2 and not any(getattr(line, "orelse", []) for line in run[:-1]):
        chain = run[-1]
        for line in reversed(run[:-1]):
            chain = changed(line, orelse=[chain])
        yield Move([chain, *below[len(run) - 1 :]], [*run[1:]])
    links = links_of(first)
    if len(links) > 2:
        separate = [changed(link, orelse=[]) for link in links[:-1]]
        yield Move([*separate, links[-1], *below], [*links[1:]])


def links_of(chain: ast.If) -> list[ast.If]:
    """Return an `if`, and each of its `elif`s."""
    links = [chain]
    while len(links[-1].orelse) == 1 and isinstance(following := links[-1].orelse[0], ast.If):
        links.append(following)
    return links


def without_last_line(block: Block) -> Iterator[tuple[ast.stmt, ast.stmt, ast.stmt]]:
    """Yield the block less the last line of one of its branches, that line, and the suspect.

    If nothing is left under an `if`, its test decides nothing. Then the fault is in the test.
    """
    for branch in BRANCHES:
        match getattr(block, branch):
            case [ast.If() as an_elif] if branch == "orelse":
                for shorter, last, suspect in without_last_line(an_elif):
                    yield changed(block, orelse=[shorter]), last, suspect
            case [_] if branch == "body" and block.orelse:
                continue  # nobody would leave an `if` with only its `else`
            case [*others, last]:
                is_the_test = not others and not block.orelse and isinstance(block, ast.If)
                shorter = changed(block, **{branch: others or [nothing_for(last)]})
                yield shorter, last, block if is_the_test else last
