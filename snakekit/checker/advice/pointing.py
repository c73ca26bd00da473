"""Words for where the repairs are. The learner is shown the place, and never the edit."""

import ast

from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.doubts import deciding_if, is_as_in_the_solution
from snakekit.checker.advice.edits import Change, Code, Edit
from snakekit.checker.advice.repair import suspect_lines
from snakekit.checker.advice.workbench import lines_of

IN_A_LINE = "Look at `{part}`, in {line}. One small change there would put this right."
A_WHOLE_LINE = "Look at {line}. One small change to that line, or to its place, would do."
REWRITE = "Look at {line}. A change to that line alone would put this right."
ORDER = "Look at the order of {first} and {second}."
TWICE = "Look at {first} and {second}. The same small change to both would put this right."
REACHES = "Here your code reaches {line}, under {test}. Should it, with these values?"
REPEATED = "`{line}` is there twice. A change to one of the two would put this right."
MISSING_IN = "Is something missing in `{name}`? One more step there would put this right."
MISSING_UNDER = "Is something missing under {line}? One more step there would put this right."
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def where_to_look(clues: Clues) -> str | None:
    """If repairs in several places would do, say only what holds for them all."""
    repairs, lines = clues.repairs, clues.source.split("\n")
    if not repairs:
        return None
    if all(edit.change is Change.ADDS_TO for edit in repairs):
        return what_is_missing(repairs, clues)
    common = set.intersection(*map(suspect_lines, repairs))
    if len(common) == 1 and any(edit.change is Change.SWAPS for edit in repairs):
        return A_WHOLE_LINE.format(line=quoted(min(common), clues))
    edit = next((each for each in repairs if suspect_lines(each) == common), None)
    edit = edit or likelier_of_two(repairs, clues)
    if edit is None:
        return repeated_line(repairs, lines)
    if test := deciding_if(edit, clues.bench):
        return REACHES.format(
            line=quoted(test.body[0].lineno, clues), test=quoted(test.lineno, clues)
        )
    return pointing_at(edit, clues)


def likelier_of_two(repairs: list[Edit], clues: Clues) -> Edit | None:
    """An edit of either line would do, so one is right. Only the solution can tell which."""
    if len(repairs) != 2 or any(edit.change is not Change.ALTERS for edit in repairs):
        return None
    unlike = [edit for edit in repairs if not is_as_in_the_solution(edit, clues.bench)]
    return unlike[0] if len(unlike) == 1 else None


def repeated_line(repairs: list[Edit], lines: list[str]) -> str | None:
    numbers = set.union(*map(suspect_lines, repairs))
    texts = {lines[number - 1] for number in numbers}
    if len(numbers) != 2 or len(texts) != 1:
        return None
    return REPEATED.format(line=texts.pop().strip())


def pointing_at(edit: Edit, clues: Clues) -> str:
    first, *others = sorted(edit.suspects, key=lambda suspect: suspect.lineno)
    line = quoted(first.lineno, clues)
    if len(suspect_lines(edit)) > 1:
        words = ORDER if edit.change is Change.SWAPS else TWICE
        return words.format(first=line, second=quoted(others[0].lineno, clues))
    if edit.change is Change.REWRITES or others or leaves_only_self(edit):
        return REWRITE.format(line=line)
    lines = clues.source.split("\n")
    part, text = part_of(first, lines), line_of(first, lines)
    if isinstance(first, ast.stmt) or text.count(part) != 1 or part == text:
        return A_WHOLE_LINE.format(line=line)
    return IN_A_LINE.format(part=part, line=line)


def leaves_only_self(edit: Edit) -> bool:
    """If `self[i]` would do for `self.slots[i]`, the fault may as well be in the index."""
    others = edit.replacements.values()
    return any(isinstance(other, ast.Name) and other.id == "self" for other in others)


def what_is_missing(repairs: list[Edit], clues: Clues) -> str | None:
    """Name the block if there is one, or else the function."""
    holders = [edit.suspects[0] for edit in repairs]
    match holders:
        case [ast.If(orelse=[]) | ast.For() | ast.While() as block]:
            return MISSING_UNDER.format(line=quoted(block.lineno, clues))
    names = {
        function.name
        for function in clues.functions
        if any(holder.lineno in lines_of(function) for holder in holders)
    }
    return MISSING_IN.format(name=names.pop()) if len(names) == 1 else None


def quoted(number: int, clues: Clues) -> str:
    """Quote a line. If its function or class has others just like it, say which one it is."""
    texts = dict(enumerate(map(str.strip, clues.source.split("\n")), 1))
    whole = next(lines_of(each) for each in clues.tree.body if number <= lines_of(each)[-1])
    alike = [other for other in whole if texts[other] == texts[number]]
    if number in alike and 1 < len(alike) <= len(ORDINALS):
        return f"the {ORDINALS[alike.index(number)]} `{texts[number]}`"
    return f"`{texts[number]}`"


def line_of(node: Code, lines: list[str]) -> str:
    return lines[node.lineno - 1].strip()


def part_of(node: Code, lines: list[str]) -> str:
    """Return a node's own text, or its first line if it has several."""
    if node.end_lineno != node.lineno:
        return line_of(node, lines)
    return lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].decode()
