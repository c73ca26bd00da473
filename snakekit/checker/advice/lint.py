"""Rules for a line that looks like a slip. It is named only if it bears on the failing case.

`slips.py` finds such lines. The best evidence is that the case passes once the slip is mended.
"""

import ast

from snakekit.checker.advice.clues import Clues
from snakekit.checker.advice.pointing import part_of
from snakekit.checker.advice.slips import Slip
from snakekit.checker.advice.workbench import lines_of
from snakekit.checker.wording import listing
from snakekit.language import N_, gettext
from snakekit.source.scope import Scope

NEVER_CHANGES = N_("Nothing inside the loop `while {code}` changes {names}.")


def mended_slip(clues: Clues) -> str | None:
    """One slip is often made twice, so those of a kind are also mended together."""
    slips = clues.slips
    for slip in slips:
        if is_proved(slip, clues):
            return words_for(slip, clues)
    for template in dict.fromkeys(slip.template for slip in slips):
        alike = [slip for slip in slips if slip.template == template and slip.mends]
        mends: dict[ast.AST, ast.AST] = {slip.node: slip.mends[0] for slip in alike}
        if len(alike) > 1 and clues.is_mended_by(mends):
            return words_for(alike[0], clues)
    return None


def is_proved(slip: Slip, clues: Clues) -> bool:
    """A mend that changes several lines can do more by luck, so it must leave nothing wrong."""
    if slip.mend_elsewhere:
        return clues.is_mended_by(slip.mend_elsewhere, wholly=True)
    return any(clues.is_mended_by({slip.node: mend}) for mend in slip.mends)


def certain_slip(clues: Clues) -> str | None:
    """A line that is wrong in any code may be one of two faults, so that no mend can prove it."""
    for slip in clues.slips:
        if slip.is_certain and bears_on_failure(slip, clues):
            return words_for(slip, clues)
    return None


def words_for(slip: Slip, clues: Clues) -> str:
    code = part_of(slip.node, clues.source.split("\n"))
    return gettext(slip.template).format(code=code.removesuffix(":"))


def bears_on_failure(slip: Slip, clues: Clues) -> bool:
    lines, function, problem = lines_of(slip.node), clues.facts.function, clues.failure.problem
    if clues.clears(lines):
        return False
    if problem:
        return slip.error is not None and slip.error in problem.summary
    is_in_the_culprit = function is not None and slip.node.lineno in lines_of(function)
    return is_in_the_culprit or clues.is_repaired_at(lines)


def endless_loop(clues: Clues) -> str | None:
    """The answer was stopped in a `while` that does nothing to the variables in its test."""
    problem = clues.failure.problem
    if not problem or problem.kind != "endless":
        return None
    source_lines = clues.source.split("\n")
    stopped_at = {line.text for line in problem.lines}
    for loop in Scope(clues.tree).find(ast.While):
        if source_lines[loop.lineno - 1].strip() in stopped_at and (names := idle_in_test(loop)):
            if clues.clears(lines_of(loop)[:1]):
                return None
            return gettext(NEVER_CHANGES).format(
                code=ast.unparse(loop.test), names=listing(names, "or")
            )
    return None


def idle_in_test(loop: ast.While) -> list[str]:
    """Return the variables of a loop's test, unless the loop may change one of them."""
    test, whole = Scope(loop.test), Scope(loop)
    names = [name for name in test.variables if name not in test.calls]
    touched = set(whole.writes)
    for node in whole.nodes:
        match node:
            case ast.Call(ast.Name("len" | "print")):
                pass
            case ast.Call(callee, arguments):
                touched.update(Scope(callee).variables)
                touched.update(each.id for each in arguments if isinstance(each, ast.Name))
            case ast.Attribute(owner, ctx=context) | ast.Subscript(owner, ctx=context):
                if not isinstance(context, ast.Load):
                    touched.update(Scope(owner).variables)
    return names if touched.isdisjoint(names) else []
