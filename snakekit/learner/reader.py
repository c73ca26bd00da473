"""The one reader: from a learner's cells to their answer, for checking, saving and grading alike.

An answer is the last definition of its name, with all that it uses as that stood at the last
`check` below it, or at the end if there is none. A name that is still unbound there takes its next
binding. Later scratch work changes nothing.
"""

import ast
import builtins
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from snakekit.learner.answer import Answer, Block, kept_apart
from snakekit.learner.cells import Statement, statements_in
from snakekit.learner.changes import ChangeTracker, is_lambda
from snakekit.learner.names import DEFINITIONS, EVERYTHING, root_of

MOST_NEEDS = 200_000
TOO_TANGLED = "This answer depends on too much of the notebook. Put it in fewer code cells."


class Need(NamedTuple):
    """A variable, as it stood before the statement at `place`."""

    name: str
    place: int
    called_at: int  # where any function in it runs, and so looks up its own variables
    early: int = 0  # how many times over this was fetched from further down
    may_wait: bool = True  # whether a later binding will do, if it has none yet


class Program:
    """The statements of some cells: in a kernel those that ran, and in a file top to bottom.

    A stub of one of `stubs_to_skip` is left out if it stands below a written answer.
    """

    def __init__(self, cells: Iterable[str], stubs_to_skip: Collection[str] = ()) -> None:
        self.cells = list(cells)
        self.statements = without_later_stubs(statements_in(self.cells), stubs_to_skip)
        self.setters: dict[str, list[int]] = defaultdict(list)
        self.holders_of_code: set[str] = set()
        tracker = ChangeTracker()
        for index, statement in enumerate(self.statements):
            names = statement.names
            touched = tracker.changed_by(statement) | names.bound
            for name in touched:
                self.setters[name].append(index)
            if names.read_later or names.read & self.holders_of_code:
                self.holders_of_code |= touched

    def defines(self, name: str) -> bool:
        return bool(self.bindings(name)) or any(self.checks_of(name))

    def has_written(self, name: str) -> bool:
        """Return whether the answer called `name` is more than a stub, or a `recall`."""
        variable, place = self.last_checked(name)
        made_by = (self.statements[i] for i in self.bindings(variable) if i < place)
        return any(is_written(each) and not is_recall(each.tree) for each in made_by)

    def answer(self, name: str) -> Answer:
        """Return the answer that a file holds."""
        return self.saved_at(name, *self.last_checked(name))

    def saved_at(self, name: str, variable: str, place: int) -> Answer:
        """Return the answer that `variable` holds before the statement at `place`, in a file."""
        answer = self.gather(name, variable, self.before_recall(variable, place))
        return answer._replace(lazy_annotations=True)

    def latest(self, name: str, variable: str, as_graded: bool = False) -> Answer:
        """Return the answer that `variable` holds after the last cell, as a check there sees it."""
        end = len(self.statements)
        return self.gather(name, variable, self.before_recall(variable, end) if as_graded else end)

    def before_recall(self, name: str, place: int) -> int:
        """The grader has no saved work, so there a `recall` gives the definition above."""
        earlier = [index for index in self.bindings(name) if index < place]
        while len(earlier) > 1 and is_recall(self.statements[earlier[-1]].tree):
            place = earlier.pop()
        return place

    def bindings(self, name: str) -> list[int]:
        return [i for i in self.setters[name] if name in self.statements[i].names.bound]

    def definitions(self, name: str) -> list[int]:
        """Return the bindings that make `name` a function or class, unlike `for turn in ...`."""
        return [i for i in self.bindings(name) if self.is_definition(self.statements[i].tree)]

    def is_definition(self, tree: ast.stmt | None) -> bool:
        match tree:
            case ast.Assign([ast.Name()], ast.Name(other)):
                made_by = (self.statements[index].tree for index in self.bindings(other))
                return any(isinstance(each, DEFINITIONS) for each in made_by)
            case ast.If() | ast.Try() | ast.With():
                return any(isinstance(each, DEFINITIONS) for each in tree.body)
        return isinstance(tree, DEFINITIONS) or is_lambda(tree)

    def last_checked(self, name: str) -> tuple[str, int]:
        """Return the variable that holds the answer, and the place at which to take it."""
        definitions = self.definitions(name)
        last = definitions[-1] if definitions else -1
        is_a_stub = last < 0 or not is_written(self.statements[last])
        checks = [(variable, place) for variable, place in self.checks_of(name) if place > last]
        rebindings = [index for index in self.bindings(name) if index > last]
        if checks and not (is_a_stub and rebindings and rebindings[-1] > checks[-1][1]):
            return checks[-1]
        # With no check, what takes the name after a real definition is scratch work.
        scratch = [] if is_a_stub else rebindings
        return name, scratch[0] if scratch else len(self.statements)

    def last_check(self, name: str) -> tuple[str, int] | None:
        return max(self.checks_of(name), key=lambda check: check[1], default=None)

    def checks_of(self, name: str) -> Iterable[tuple[str, int]]:
        return [(each, place) for call, place in self.calls for each in checked_by(call, name)]

    @cached_property
    def calls(self) -> list[tuple[ast.Call, int]]:
        """The calls that may be checks, each with its place."""
        return [
            (node, place)
            for place, statement in enumerate(self.statements)
            if "check" in statement.text and not isinstance(statement.tree, DEFINITIONS)
            for node in ast.walk(statement.tree or ast.Pass())
            if isinstance(node, ast.Call)
        ]

    def gather(self, name: str, variable: str, place: int) -> Answer:
        """Return `variable` as it stood at `place`, with the statements that it needs."""
        if not self.setters[variable]:
            return Answer(name)
        chosen: set[tuple[int, int, int]] = set()  # where each runs, how early, and its own place
        seen = {Need(variable, place, place)}
        waiting = list(seen)
        for need in waiting:
            for position, early, index in self.makers(need, variable):
                chosen.add((position, -early, index))
                more = set(self.needs_of(index, position, early, need)) - seen
                waiting += more
                seen |= more
            if len(waiting) > MOST_NEEDS:
                return Answer(name, errors=(TOO_TANGLED,))
        futures = [s for s in self.statements if s.text.startswith("from __future__ ")]
        statements = [*futures[:1], *(self.statements[index] for *_, index in sorted(chosen))]
        blocks = [Block(each.text, each.line) for each in statements]
        if name != variable and any(name in each.names.bound for each in statements):
            blocks = kept_apart(Answer(name, tuple(blocks)).source, variable, name)
        elif name != variable:
            blocks.append(Block(f"{name} = {variable}"))
        errors = tuple(each.error for each in statements if each.error)
        return Answer(name, tuple(blocks), errors, len(self.definitions(variable)))

    def makers(self, need: Need, answer: str) -> list[tuple[int, int, int]]:
        """Return the statement that last set a variable, with where it must run and how early."""
        setters = self.setters[need.name]
        split = bisect_left(setters, need.place)
        for back in range(split - 1, -1, -1):
            if not self.is_scratch(setters[back], need.name, answer):
                return [(setters[back], 0, setters[back])]
        if stars := [index for index in self.setters[EVERYTHING] if index < need.place]:
            return [(index, 0, index) for index in stars]
        if not need.may_wait or hasattr(builtins, need.name) or need.early > len(self.setters):
            return []
        later = [i for i in setters[split:] if i > need.place]
        later = [i for i in later if not self.is_scratch(i, need.name, answer)]
        again = [i for i in later[1:] if need.name in self.statements[i].names.replaced]
        return [(need.place, need.early + 1, i) for i in later if not again or i < again[0]]

    def is_scratch(self, index: int, name: str, answer: str) -> bool:
        """A call of the answer may fill a cache, but it is no part of the answer."""
        names = self.statements[index].names
        return answer in names.read and name not in names.bound | names.altered

    def needs_of(self, index: int, position: int, early: int, need: Need) -> Iterable[Need]:
        names = self.statements[index].names
        for name in names.read:
            yield Need(name, position, position, early)
            if name in self.holders_of_code:
                yield Need(name, position, need.called_at, early)
        for name in names.read_later:
            yield Need(name, need.called_at, need.called_at, early)
        if need.name not in names.replaced and EVERYTHING not in names.bound and not early:
            called_at = need.called_at if need.name in self.holders_of_code else position
            yield Need(need.name, position, called_at, may_wait=False)


def without_later_stubs(statements: list[Statement], names: Collection[str]) -> list[Statement]:
    kept, written = [], set[str]()
    for statement in statements:
        own = statement.names.bound.intersection(names)
        is_code = isinstance(statement.tree, DEFINITIONS) or is_lambda(statement.tree)
        if own and is_written(statement) and (is_code or statement.error):
            written |= own
        elif is_code and own & written:
            continue
        kept.append(statement)
    return kept


def checked_by(node: ast.AST, name: str) -> list[str]:
    """Return the variable, if `node` checks one as the exercise `name`."""
    match node:
        case ast.Call(ast.Name("check") | ast.Attribute(attr="check"), [answer, *rest], keywords):
            given = [*rest, *(keyword.value for keyword in keywords)]
            titles = [str(getattr(each, "value", "")).partition(".")[0] for each in given]
            if isinstance(answer, ast.Name) and name in titles:
                return [answer.id]
            if isinstance(answer, ast.Name | ast.Attribute) and root_of(answer) == [name]:
                return [name]
    return []


def is_recall(tree: ast.stmt | None) -> bool:
    match tree:
        case ast.Assign([ast.Name()], ast.Call(ast.Name("recall"), [ast.Constant(str())])):
            return True
    return False


def is_written(statement: Statement) -> bool:
    """Return whether there is more to a statement than a stub has."""
    if statement.tree is None:
        return True
    return not is_filler(statement.tree)


def is_filler(node: ast.stmt) -> bool:
    if isinstance(node, DEFINITIONS):
        return all(map(is_filler, node.body))
    match node:
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
    is_constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_constant or isinstance(node, ast.Pass)
