"""Words for where the repairs are. The learner is shown the place, and never the edit."""

import ast
from typing import NamedTuple

from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.doubts import deciding_if, function_round
from snakekit.checker.advice.edits import Change, Code, Edit, suspect_lines
from snakekit.checker.advice.missing_steps import step_added_by
from snakekit.checker.advice.rivals import likeliest, may_correct_its_neighbour
from snakekit.checker.advice.workbench import lines_of
from snakekit.checker.calls import MAKE
from snakekit.checker.wording import joined
from snakekit.language import N_, gettext, ngettext
from snakekit.source.scope import Scope

# Translators: {line} is a line of code in backticks, or such as "the second `x += 1`".
IN_A_LINE = N_("Look at `{part}`, in {line}. One small change there would put this right.")
# Translators: {line} is a line of code in backticks, or such as "the second `x += 1`".
A_WHOLE_LINE = N_("Look at {line}. One small change to that line, or to its place, would do.")
ITS_PLACE = N_("Look at when {line} runs. In another place, the same code would put this right.")
REWRITE = N_("Look at {line}. A change to that line alone would put this right.")
# Translators: each placeholder is a line of code in backticks, or such as "the second `x += 1`".
ORDER = N_("Look at the order of {first} and {second}.")
TWICE = N_("Look at {first} and {second}. The same small change to both would put this right.")
DISAGREE = N_(
    "Look at how {first} and {second} use `{owner}` together. A change to one of the two would put "
    "this right."
)
# Translators: each placeholder is a line of code in backticks, or such as "the second `x += 1`".
REACHES = N_("Here your code reaches {line}, under {test}. Should it, with these values?")
REPEATED = N_("`{line}` is there twice. A change to one of the two would put this right.")
NEEDLESS_ELSE = N_("Look at the `else` of {test}. Should what is under it ever be skipped?")
MISSING_UNDER = N_("Is something missing under {line}?")
MISSING_UNDER_ELSE = N_("Is something missing under the `else` of {line}?")
MISSING_IN = N_("Is something missing in `{name}`?")
A_STEP = N_("One more step there would put this right.")
CHANGING = N_("One more step there, to change `{name}`, would put this right.")
LEAVING = N_("One more step there, to leave the loop, would put this right.")
RETURNING = N_("One more step there, a `return` at its very end, would put this right.")
TESTING = N_("One more step there, with a test of its own, would put this right.")
ONLY_PASSES = N_(
    "Here your code reaches `pass`, under {line}. That does nothing, and ends nothing."
)
IN_INIT = N_("That is in `__init__`, whose tick says only that it made an object.")
ORDINALS = (
    # Translators: one of several equal lines of code. It stands inside a sentence.
    N_("the first `{code}`"),
    N_("the second `{code}`"),
    N_("the third `{code}`"),
    N_("the fourth `{code}`"),
    N_("the fifth `{code}`"),
    N_("the sixth `{code}`"),
)


class Purpose(NamedTuple):
    """What a missing step would be for."""

    words: str
    name: str = ""  # of the variable that it changes


def where_to_look(clues: Clues) -> str | None:
    """What `__init__` stores is seen only through other methods, so it may have a tick."""
    words = place_of_the_repairs(clues)
    functions = [function_round(edit.suspects[0], clues.bench) for edit in clues.repairs]
    is_in_init = all(function and function.name == MAKE for function in functions)
    has_a_tick = MAKE in clues.failure.key.plan.methods and clues.failure.culprit not in (
        MAKE,
        None,
    )
    return joined(words, gettext(IN_INIT)) if words and is_in_init and has_a_tick else words


def place_of_the_repairs(clues: Clues) -> str | None:
    """If repairs in several places would do, say only what holds for them all."""
    if not clues.repairs:
        return None
    if words := calls_that_disagree(clues):
        return words
    repairs = likeliest(clues.repairs, clues.bench)
    if all(edit.change is Change.ADDS_TO for edit in repairs):
        return what_is_missing(repairs, clues)
    common = set.intersection(*map(suspect_lines, repairs))
    if len(common) == 1 and any(edit.change is Change.SWAPS for edit in repairs):
        only_moves = all(
            edit.change is Change.SWAPS and suspect_lines(edit) != common for edit in repairs
        )
        words = gettext(ITS_PLACE if only_moves else A_WHOLE_LINE)
        return words.format(line=quoted(min(common), clues))
    edit = next((each for each in repairs if suspect_lines(each) == common), None)
    if edit is None:
        return repeated_code(repairs, clues)
    if test := deciding_if(edit, clues.bench):
        return gettext(REACHES).format(
            line=quoted(test.body[0].lineno, clues), test=quoted(test.lineno, clues)
        )
    if test := if_that_loses_its_else(edit, clues):
        return gettext(NEEDLESS_ELSE).format(test=quoted(test.lineno, clues))
    return pointing_at(edit, clues)


def if_that_loses_its_else(edit: Edit, clues: Clues) -> ast.If | None:
    """The `else` is then the fault, though it is no statement and so cannot be the suspect."""
    line = edit.suspects[0]
    test = clues.bench.parents.get(line)
    if not isinstance(test, ast.If) or line not in test.orelse or isinstance(line, ast.If):
        return None
    edited = Scope(*edit.replacements.values()).find(ast.If)
    return test if any(each.test is test.test and not each.orelse for each in edited) else None


def calls_that_disagree(clues: Clues) -> str | None:
    """As `append` and `pop` on one deque. Neither is wrong by itself."""
    match [edit.suspects for edit in clues.repairs]:
        case [[ast.Attribute(ast.Name(owner)) as one], [ast.Attribute(ast.Name(other)) as two]]:
            if owner == other and {one, two} <= Scope(clues.tree).callees:
                first, second = quoted(one.lineno, clues), quoted(two.lineno, clues)
                return gettext(DISAGREE).format(first=first, second=second, owner=owner)
    return None


def repeated_code(repairs: list[Edit], clues: Clues) -> str | None:
    numbers = set.union(*map(suspect_lines, repairs))
    if len(numbers) != 2:
        return None
    lines = clues.source.split("\n")
    texts = {lines[number - 1].strip() for number in numbers}
    if len(texts) > 1:
        texts = {part_of(suspect, lines) for edit in repairs for suspect in edit.suspects}
        is_a_sum = all(isinstance(edit.suspects[0], ast.BinOp) for edit in repairs)
        if len(texts) > 1 or not is_a_sum:
            return None
    return gettext(REPEATED).format(line=texts.pop())


def pointing_at(edit: Edit, clues: Clues) -> str:
    first, *others = sorted(edit.suspects, key=lambda suspect: suspect.lineno)
    line = quoted(first.lineno, clues)
    if len(suspect_lines(edit)) > 2:
        count = len(suspect_lines(edit)) - 1
        return ngettext(
            "Look at {line}, and at the {count} line like it. The same small change to each would "
            "put this right.",
            "Look at {line}, and at the {count} lines like it. The same small change to each would "
            "put this right.",
            count,
        ).format(line=line, count=count)
    if len(suspect_lines(edit)) > 1:
        words = gettext(ORDER if edit.change is Change.SWAPS else TWICE)
        return words.format(first=line, second=quoted(others[-1].lineno, clues))
    if edit.change is Change.REWRITES or others or leaves_only_self(edit):
        return gettext(REWRITE).format(line=line)
    lines = clues.source.split("\n")
    part, text = part_of(first, lines), line_of(first, lines)
    is_a_part = not isinstance(first, ast.stmt) and text.count(part) == 1 and part != text
    if not is_a_part or may_correct_its_neighbour(edit, clues.bench):
        return gettext(A_WHOLE_LINE).format(line=line)
    return gettext(IN_A_LINE).format(part=part, line=line)


def leaves_only_self(edit: Edit) -> bool:
    """If `self[i]` would do for `self.slots[i]`, the fault may as well be in the index."""
    others = edit.replacements.values()
    return any(isinstance(other, ast.Name) and other.id == "self" for other in others)


def what_is_missing(repairs: list[Edit], clues: Clues) -> str | None:
    if test := if_with_only_a_pass(repairs[0], clues):
        return gettext(ONLY_PASSES).format(line=quoted(test.lineno, clues))
    question = question_on_the_place(repairs, clues)
    purposes = {purpose_of(step_added_by(edit)) for edit in repairs}
    words, name = purposes.pop() if len(purposes) == 1 else Purpose(A_STEP)
    return joined(question, gettext(words).format(name=name)) if question else None


def if_with_only_a_pass(repair: Edit, clues: Clues) -> ast.If | None:
    """If a step is missing, and the failing case took an empty branch, that is where."""
    function = function_round(repair.suspects[0], clues.bench)
    for test in Scope(function).find(ast.If) if function else []:
        match test.body:
            case [ast.Pass() as line] if line.lineno > test.lineno:
                if clues.may_have_run([line.lineno]):
                    return test
    return None


def question_on_the_place(repairs: list[Edit], clues: Clues) -> str | None:
    """Name the smallest block that holds each place where it would do, or else the function."""
    paths = [clues.bench.path_to(edit.suspects[0]) for edit in repairs]
    for holder in paths[0]:
        if not all(holder in path for path in paths):
            continue
        match holder, repairs:
            case ast.If(orelse=[]) | ast.For() | ast.While(), _:
                return gettext(MISSING_UNDER).format(line=quoted(holder.lineno, clues))
            case ast.If(), [only] if only.suspects[0] is holder:
                is_first = step_added_by(only) in getattr(only.replacements[holder], "body", [])
                words = gettext(MISSING_UNDER if is_first else MISSING_UNDER_ELSE)
                return words.format(line=quoted(holder.lineno, clues))
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name), _:
                return gettext(MISSING_IN).format(name=name)
    return None


def purpose_of(step: ast.stmt) -> Purpose:
    match step:
        case ast.Break():
            return Purpose(LEAVING)
        case ast.Return():
            return Purpose(RETURNING)
        case ast.If(body=[ast.AugAssign() as only]):
            return purpose_of(only)
        case ast.If():
            return Purpose(TESTING)
        case ast.AugAssign(target) | ast.Assign([target]) if not Scope(target).has(ast.Subscript):
            return Purpose(CHANGING, ast.unparse(target))
    return Purpose(A_STEP)


def quoted(number: int, clues: Clues) -> str:
    """Quote a line. If its function or class has others just like it, say which one it is."""
    texts = dict(enumerate(map(str.strip, clues.source.split("\n")), 1))
    whole = next(lines_of(each) for each in clues.tree.body if number <= lines_of(each)[-1])
    alike = [other for other in whole if texts[other] == texts[number]]
    if number in alike and 1 < len(alike) <= len(ORDINALS):
        return gettext(ORDINALS[alike.index(number)]).format(code=texts[number])
    return f"`{texts[number]}`"


def line_of(node: Code, lines: list[str]) -> str:
    return lines[node.lineno - 1].strip()


def part_of(node: Code, lines: list[str]) -> str:
    """Return a node's own text, or its first line if it has several."""
    if node.end_lineno != node.lineno:
        return line_of(node, lines)
    return lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].decode()
