"""Edits that bring in a line or a part of one, for what is more than a little wrong.

It comes from the solution, or from elsewhere in the learner's function. None is ever shown.
"""

import ast
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property

from snakekit.checker.advice.edits import Change, Code, Edit, Node, changed
from snakekit.checker.advice.model import head, model_in_their_terms, substituted
from snakekit.checker.exercise import Exercise
from snakekit.source.scope import FunctionNode, Scope

LIKENESS = 0.87  # of two spellings, from 0 to 1
STEPS = ast.Assign | ast.AugAssign | ast.Expr | ast.Delete
WORKING = (ast.Call, ast.Subscript, ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp)
PIECES = (ast.Attribute, ast.Tuple, *WORKING)
MAX_PIECES = 40


class Lender:
    """Has the solution's code for one function, put into the learner's variables."""

    def __init__(self, exercise: Exercise, function: FunctionNode) -> None:
        self.function = function
        self.theirs = Scope(*function.body)
        self.model = Scope(*model_in_their_terms(exercise, function))
        self.unknown = set(self.model.writes) - {*self.theirs.writes, *Scope(function).parameters}

    @cached_property
    def lines(self) -> list[ast.stmt]:
        """Those that need no variable but the learner's, once the solution's are spelt out."""
        lines = map(self.spelt_out, self.model.find(ast.stmt))
        return [line for line in lines if not self.lacks(head(line))]

    @cached_property
    def renamed_lines(self) -> list[ast.stmt]:
        """Those with one variable that the learner lacks, with each of theirs in its place."""
        lines = []
        for line in self.model.find(ast.stmt):
            if len(lacking := self.lacks(head(line))) == 1:
                for name in self.theirs.writes:
                    lines.append(substituted(line, {lacking[0]: ast.Name(name, ast.Load())}))
        return lines

    def lacks(self, code: Code) -> list[str]:
        scope = Scope(code)
        updated = Scope(*(each.target for each in scope.find(ast.AugAssign))).variables
        return sorted(self.unknown.intersection([*scope.reads, *updated]))

    def spelt_out(self, code: Node) -> Node:
        return substituted(code, self.values) if self.values else code

    @cached_property
    def values(self) -> dict[str, ast.expr]:
        """What each variable that only the solution has stands for, if it is set only once."""
        stores = [each.id for each in self.model.find(ast.Name) if isinstance(each.ctx, ast.Store)]
        values: dict[str, ast.expr] = {}
        for line in self.model.find(ast.Assign):
            for name, value in values_set_by(line):
                if name in self.unknown and stores.count(name) == 1:
                    values[name] = substituted(value, values)
        return values


def values_set_by(line: ast.Assign) -> Iterator[tuple[str, ast.expr]]:
    """A new list or dict is left out: it is there to be changed, so no copy stands for it."""
    match line.targets, line.value:
        case [ast.Name(name)], ast.Name() | ast.Attribute() | ast.BinOp() | ast.Compare():
            yield name, line.value
        case [ast.Name(name)], ast.Subscript() | ast.Tuple() | ast.Call(args=[_, *_]):
            yield name, line.value
        case [ast.Tuple(parts)], ast.Name() | ast.Attribute() as whole:
            for place, part in enumerate(parts):
                if isinstance(part, ast.Name):
                    yield part.id, ast.Subscript(whole, ast.Constant(place), ast.Load())


def rewritten_lines(nodes: list[Code], lines: list[ast.stmt], lender: Lender) -> Iterator[Edit]:
    """Yield edits that put one of `lines` in the place of a statement among `nodes`."""
    for statement in nodes:
        if not isinstance(statement, ast.stmt):
            continue
        for line in lines:
            other = rewritten(statement, line)
            if other and not drops_a_value(head(statement), head(other), lender):
                yield Edit({statement: other}, Change.REWRITES, [statement])


def drops_a_value(old: Code, new: Code, lender: Lender) -> bool:
    """Code that does without one of the learner's values may only get round a fault in that."""
    no_longer_read = set(Scope(old).reads) - set(Scope(new).variables)
    return not no_longer_read.isdisjoint(lender.theirs.writes)


def rewritten(statement: ast.stmt, line: ast.stmt) -> ast.stmt | None:
    """Return what would stand for a statement, if the line is one with the same purpose."""
    match statement, line:
        case (ast.If(), ast.If(test)) | (ast.While(), ast.While(test)):
            return changed(statement, test=test)
        case ast.For(), ast.For(iter=items):
            return changed(statement, iter=items)
        case ast.Return(), ast.Return():
            return line
    return line if has_same_effect(statement, line) else None


def has_same_effect(one: ast.stmt, other: ast.stmt) -> bool:
    """Return whether two lines set or call the same thing, however well they spell it."""
    if isinstance(one, ast.Expr) != isinstance(other, ast.Expr):
        return False
    if set(Scope(one).attributes_written) & set(Scope(other).attributes_written):
        return isinstance(one, STEPS) and isinstance(other, STEPS)
    known = changed_by(other)
    return any(get_close_matches(code, known, cutoff=LIKENESS) for code in changed_by(one))


def changed_by(line: ast.stmt) -> set[str]:
    """Return the code of what a line sets, or of the method or function that it calls."""
    match line:
        case ast.Assign(targets) | ast.Delete(targets):
            return set(map(ast.unparse, targets))
        case ast.AugAssign(target) | ast.Expr(ast.Call(target)):
            return {ast.unparse(target)}
    return set()


def rewritten_pieces(nodes: list[Code], lender: Lender, in_like_settings: bool) -> Iterator[Edit]:
    """Yield edits that put another expression for one, the smallest first."""
    own = pieces_in(lender.theirs)
    borrowed = pieces_to_borrow(lender)
    in_the_model = {(ast.dump(piece), setting) for piece, setting in borrowed.items()}
    settings = settings_in(lender.theirs)
    values = [node for node in nodes if isinstance(node, ast.expr) and node in settings]
    for node in sorted(values, key=size_of):
        if (ast.dump(node), settings[node]) in in_the_model or not is_read(node):
            continue
        others = {each: where for each, where in borrowed.items() if may_take(node, each, lender)}
        others |= own_pieces_for(node, own, lender)
        fitting = [each for each in others if (others[each] == settings[node]) == in_like_settings]
        for piece in {ast.dump(each): each for each in fitting}.values():
            yield Edit({node: piece}, Change.REWRITES, [node])


def own_pieces_for(node: ast.expr, own: dict[Code, object], lender: Lender) -> dict[Code, object]:
    """A plain name or number may stand where the learner meant an expression of their own."""
    if not isinstance(node, ast.Name | ast.Constant | ast.Attribute):
        return {}
    return {each: own[each] for each in own if not is_a_test_as_a_number(node, each, lender)}


def pieces_to_borrow(lender: Lender) -> dict[Code, object]:
    """Return the solution's expressions that can be written with the learner's names."""
    borrowed: dict[Code, object] = {}
    for piece, setting in pieces_in(lender.model).items():
        if not lender.lacks(spelt_out := lender.spelt_out(piece)):
            borrowed[spelt_out] = setting
    return borrowed


def may_take(node: ast.expr, piece: Code, lender: Lender) -> bool:
    """A `return` that only hands values over is right, if the lines that made them are."""
    for line in lender.theirs.find(ast.Return):
        scope = Scope(line)
        if node in scope.nodes and not scope.has(*WORKING) and Scope(piece).has(*WORKING):
            return False
    if is_a_test_as_a_number(node, piece, lender):
        return False
    is_kept = any(line.value is node for line in lender.theirs.find(ast.Assign))
    if is_kept and ast.dump(node) in map(ast.dump, Scope(piece).nodes[1:]):
        return False  # what more is done to the value could as well be done where it is used
    return not drops_a_value(node, piece, lender)


def is_a_test_as_a_number(node: ast.expr, piece: Code, lender: Lender) -> bool:
    """As 0 or 1, a test could smuggle a whole branch in."""
    return isinstance(piece, ast.Compare | ast.BoolOp) and node in numbers_in(lender.theirs)


def numbers_in(scope: Scope) -> list[ast.AST]:
    """Return what stands as an index, as a bound of a slice, or in a sum."""
    numbers: list[ast.AST] = [each.slice for each in scope.find(ast.Subscript)]
    signed = [each for each in scope.find(ast.UnaryOp) if isinstance(each.op, ast.USub)]
    for holder in [*scope.find(ast.Slice), *scope.find(ast.BinOp), *signed]:
        numbers += ast.iter_child_nodes(holder)
    return numbers


def pieces_in(scope: Scope) -> dict[Code, object]:
    """Return the expressions of some code, and what it assigns to, each with its setting."""
    pieces = [each for each in settings_in(scope).items() if is_a_piece(each[0])]
    return {as_read(piece): setting for piece, setting in pieces[:MAX_PIECES]}


def is_a_piece(node: ast.expr) -> bool:
    """One with no variable is only data, and other data can pass by luck, above all in a test."""
    scope = Scope(node)
    return isinstance(node, PIECES) and not set(scope.variables) <= set(scope.calls)


def is_read(node: ast.expr) -> bool:
    return isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


def as_read(node: ast.expr) -> ast.expr:
    if is_read(node):
        return node
    if isinstance(node, ast.Tuple):
        return ast.Tuple(list(map(as_read, node.elts)), ast.Load())
    return changed(node, ctx=ast.Load())


def settings_in(scope: Scope) -> dict[ast.expr, object]:
    """Return each expression of some code, with what is done with its value."""
    settings: dict[ast.expr, object] = {}
    for parent in scope.nodes:
        if isinstance(parent, ast.Expr | ast.Attribute | ast.Raise | ast.Await):
            continue
        called = ast.unparse(parent.func).split(".")[-1] if isinstance(parent, ast.Call) else ""
        for place, node in enumerate(ast.iter_child_nodes(parent)):
            if isinstance(node, ast.expr) and node not in scope.callees:
                settings[node] = type(parent), called, place
    return settings


def size_of(code: Code) -> int:
    return len(Scope(code).nodes)
