"""Words for where the repairs are. The learner is shown the place, and never the edit."""

import ast

from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.edits import Change, Code, Edit
from snakekit.checker.advice.repair import suspect_lines
from snakekit.checker.advice.workbench import lines_of

IN_A_LINE = "Look at `{part}`, in `{line}`. One small change there would put this right."
A_WHOLE_LINE = "Look at `{line}`. One small change to that line, or to its place, would do."
REWRITE = "Look at `{line}`. A change to that line alone would put this right."
ORDER = "Look at the order of `{first}` and `{second}`."
TWICE = "Look at `{first}` and `{second}`. The same small change to both would put this right."
EITHER = (
    "`{first}` and `{second}` do not fit together. A change to one or the other would put this "
    "right."
)
MISSING_IN = "Is something missing in `{name}`? One more step there would put this right."
MISSING_UNDER = "Is something missing under `{line}`? One more step there would put this right."


def where_to_look(clues: Clues) -> str | None:
    """If repairs in several places would do, say only what holds for them all."""
    repairs, lines = clues.repairs, clues.source.split("\n")
    if not repairs:
        return None
    if all(edit.change is Change.ADDS_TO for edit in repairs):
        return what_is_missing(repairs, lines, clues)
    common = set.intersection(*map(suspect_lines, repairs))
    if len(common) == 1 and any(edit.change is Change.SWAPS for edit in repairs):
        return A_WHOLE_LINE.format(line=lines[min(common) - 1].strip())
    for edit in repairs:
        if suspect_lines(edit) == common:
            return pointing_at(edit, lines)
    every = sorted(set.union(*map(suspect_lines, repairs)))
    if len(every) != 2:
        return None
    first, second = (lines[number - 1].strip() for number in every)
    return EITHER.format(first=first, second=second)


def pointing_at(edit: Edit, lines: list[str]) -> str:
    first, *others = sorted(edit.suspects, key=lambda suspect: suspect.lineno)
    line = line_of(first, lines)
    if len(suspect_lines(edit)) > 1:
        words = ORDER if edit.change is Change.SWAPS else TWICE
        return words.format(first=line, second=line_of(others[0], lines))
    if edit.change is Change.REWRITES or others:
        return REWRITE.format(line=line)
    part = part_of(first, lines)
    if isinstance(first, ast.stmt) or line.count(part) != 1 or part == line:
        return A_WHOLE_LINE.format(line=line)
    return IN_A_LINE.format(part=part, line=line)


def what_is_missing(repairs: list[Edit], lines: list[str], clues: Clues) -> str | None:
    """Name the block if there is one, or else the function."""
    holders = [edit.suspects[0] for edit in repairs]
    match holders:
        case [ast.If(orelse=[]) | ast.For() | ast.While() as block]:
            return MISSING_UNDER.format(line=line_of(block, lines))
    names = {
        function.name
        for function in clues.functions
        if any(holder.lineno in lines_of(function) for holder in holders)
    }
    return MISSING_IN.format(name=names.pop()) if len(names) == 1 else None


def line_of(node: Code, lines: list[str]) -> str:
    return lines[node.lineno - 1].strip()


def part_of(node: Code, lines: list[str]) -> str:
    """Return a node's own text, or its first line if it has several."""
    if node.end_lineno != node.lineno:
        return line_of(node, lines)
    return lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].decode()
