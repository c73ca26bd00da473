"""The one reader: from a learner's cells to their answer, for checking, saving and grading alike.

An answer is the last definition of its name, with all that it uses as that stood at the last
`check` below it, or at the end if there is none. Later scratch work changes nothing. This file
chooses that variable and that place, and `slicing.py` finds the rest.
"""

import ast
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from snakekit.language import recorded
from snakekit.runtime.answer import Answer, Block, kept_apart
from snakekit.source.cells import Statement, statements_in
from snakekit.source.definitions import is_recall, is_written, makes_code
from snakekit.source.names import IMPORTS, Names, root_of
from snakekit.source.scope import Definition, Scope
from snakekit.source.slicing import Slicer, TooTangled

TOO_TANGLED = recorded(
    "This answer depends on too much of the notebook. Put it in fewer code cells."
)

Modules = Mapping[str, Sequence[str]]


class Point(NamedTuple):
    """A variable, as it stood before the statement at `place`."""

    variable: str
    place: int


class Program:
    """The statements of some cells: in a kernel those that ran, and in a file top to bottom.

    A stub of one of `stubs_to_skip` is left out if it stands below a written answer. The answer to
    a test file is a module of several names, which `modules` lists under the exercise's.
    """

    def __init__(
        self,
        cells: Iterable[str],
        stubs_to_skip: Collection[str] = (),
        modules: Modules | None = None,
    ) -> None:
        self.cells, self.modules = list(cells), modules or {}
        skipped = [part for name in stubs_to_skip for part in self.parts_of(name)]
        self.statements = without_later_stubs(statements_in(self.cells), skipped)
        self.slicer = Slicer(self.statements)
        self.end = len(self.statements)

    @property
    def variables(self) -> list[str]:
        return [name for name, places in self.slicer.setters.items() if places]

    def parts_of(self, name: str) -> Sequence[str]:
        return self.modules.get(name, [name])

    def defines(self, name: str) -> bool:
        return bool(self.bindings(name) or self.checks_of(name))

    def has_written(self, name: str) -> bool:
        """Return whether the answer called `name` is more than a stub, or a `recall`."""
        point = self.answer_point(name)
        above = (place for place in self.bindings(point.variable) if place < point.place)
        statements = [self.statements[place] for place in above]
        if name in self.modules:  # its stub may have an import that the tests patch
            statements = [each for each in statements if not isinstance(each.tree, IMPORTS)]
        return any(is_written(each) and not is_recall(each.tree) for each in statements)

    def answer(self, name: str) -> Answer:
        """Return the answer that a file holds."""
        return self.saved_at(name, self.answer_point(name))

    def saved_at(self, name: str, point: Point) -> Answer:
        """Return what a file has at `point`, as the answer called `name`."""
        return self.gather(name, self.before_recall(point))._replace(lazy_annotations=True)

    def latest(self, name: str, variable: str, as_graded: bool = False) -> Answer:
        """Return the answer that `variable` holds after the last cell, as a check there sees it."""
        point = Point(variable, self.end)
        return self.gather(name, self.before_recall(point) if as_graded else point)

    def before_recall(self, point: Point) -> Point:
        """The grader has no saved work, so there a `recall` gives the definition above."""
        above = [place for place in self.bindings(point.variable) if place < point.place]
        while len(above) > 1 and is_recall(self.statements[above[-1]].tree):
            point = point._replace(place=above.pop())
        return point

    def bindings(self, name: str) -> list[int]:
        parts = self.parts_of(name)
        setters = {place for part in parts for place in self.slicer.setters[part]}
        return [place for place in sorted(setters) if self.binds(place, parts)]

    def binds(self, place: int, names: Iterable[str]) -> bool:
        return not self.statements[place].names.bound.isdisjoint(names)

    def definitions(self, name: str) -> list[int]:
        """Return the bindings that make `name` a function or class, unlike `for turn in ...`."""
        places = self.bindings(name)
        return [place for place in places if self.is_definition(self.statements[place].tree)]

    def is_definition(self, tree: ast.stmt | None) -> bool:
        match tree:
            case ast.Assign([ast.Name()], ast.Name(other)):
                made_by = (self.statements[place].tree for place in self.bindings(other))
                return any(isinstance(each, Definition) for each in made_by)
            case ast.If() | ast.Try() | ast.With():
                return any(isinstance(each, Definition) for each in tree.body)
        return makes_code(tree)

    def answer_point(self, name: str) -> Point:
        """Return the variable that holds the answer, and the place at which to take it."""
        last = max(self.definitions(name), default=-1)
        checks = [check for check in self.checks_of(name) if check.place > last]
        if name in self.modules:  # any of its names may be a constant, set after the last check
            last = max(self.bindings(name), default=-1)
            return checks[-1] if checks and checks[-1].place > last else Point(name, self.end)
        rebindings = [place for place in self.bindings(name) if place > last]
        if last >= 0 and is_written(self.statements[last]):
            # With no check, what takes the name after a real definition is scratch work.
            return checks[-1] if checks else Point(name, min(rebindings, default=self.end))
        # After a stub, whatever takes the name last may be the answer, as an import would be.
        if checks and checks[-1].place >= max(rebindings, default=-1):
            return checks[-1]
        return Point(name, self.end)

    def checks_of(self, name: str) -> list[Point]:
        """Return what each `check` of the exercise `name` was given, in order."""
        if name in self.modules:
            titles = [name, *self.modules[name]]
            return [Point(name, place) for call, place in self.calls if checks_any(call, titles)]
        found = ((checked_by(call, name), place) for call, place in self.calls)
        return [Point(variable, place) for variable, place in found if variable]

    @cached_property
    def calls(self) -> list[tuple[ast.Call, int]]:
        """The calls that may be checks, each with its place."""
        calls = []
        for place, statement in enumerate(self.statements):
            tree = statement.tree
            if tree and "check" in statement.text and not isinstance(tree, Definition):
                calls += [(call, place) for call in Scope(tree).find(ast.Call)]
        return calls

    def gather(self, name: str, point: Point) -> Answer:
        """Return the slice for `point`, as the answer called `name`."""
        variable = point.variable
        parts = [part for part in self.parts_of(variable) if self.slicer.setters[part]]
        if not parts:
            return Answer(name)
        try:
            if name in self.modules:
                needed = self.module_at(name, point.place)
            else:
                needed = self.slicer.slice(variable, point.place)
        except TooTangled:
            return Answer(name, errors=(TOO_TANGLED,))
        futures = [each for each in self.future_imports() if each not in needed]
        statements = futures + needed
        errors = tuple(each.error for each in statements if each.error)
        blocks = under_name(name, variable, statements)
        places = self.definitions(variable)
        repeats = max(sum(self.binds(place, [part]) for place in places) for part in parts)
        return Answer(name, tuple(blocks), errors, repeats)

    def module_at(self, name: str, end: int) -> list[Statement]:
        """Return what importing the answer to a test file would run.

        That is the whole of each cell that last set one of its names, and so all of a .py file: a
        statement that binds nothing may still register a function. A main block is not run.
        """
        unrun = Statement("", 0, None, Names())
        imported = [unrun if each.is_guarded else each for each in self.statements[:end]]
        cell_of = {part: each.cell for each in imported for part in each.names.bound}
        cells = {cell_of[part] for part in self.modules[name] if part in cell_of}
        checks = {place for call, place in self.calls if self.checks_a_module(call)}
        places = {place for place, each in enumerate(imported) if each.text and each.cell in cells}
        return Slicer(imported).with_needs(places - checks, end)

    def checks_a_module(self, call: ast.Call) -> bool:
        return any(checks_any(call, [name, *parts]) for name, parts in self.modules.items())

    def future_imports(self) -> list[Statement]:
        """One is enough, as the only one that still does anything is `annotations`."""
        return [each for each in self.statements if each.text.startswith("from __future__ ")][:1]


def under_name(name: str, variable: str, statements: list[Statement]) -> list[Block]:
    """Return code that gives `name` what the statements give `variable`."""
    blocks = [Block(each.text, each.line) for each in statements]
    if name == variable:
        return blocks
    if any(name in each.names.bound for each in statements):  # they need the name for themselves
        return kept_apart(Answer(name, tuple(blocks)).source, variable, name)
    return [*blocks, Block(f"{name} = {variable}")]


def without_later_stubs(statements: list[Statement], names: Collection[str]) -> list[Statement]:
    kept, written = [], set[str]()
    for statement in statements:
        own = statement.names.bound.intersection(names)
        if own and (statement.error or makes_code(statement.tree)):
            if is_written(statement):
                written |= own
            elif own & written:
                continue
        kept.append(statement)
    return kept


def checks_any(call: ast.Call, titles: Collection[str]) -> bool:
    """Return whether `call` is `check(Stack)` or `check("stack")`, for one of these titles."""
    match call:
        case ast.Call(ast.Name("check") | ast.Attribute(attr="check"), [first, *_]):
            return getattr(first, "id", getattr(first, "value", None)) in titles
    return False


def checked_by(call: ast.Call, name: str) -> str | None:
    """Return the variable, if `call` checks one as the exercise `name`."""
    match call:
        case ast.Call(ast.Name("check") | ast.Attribute(attr="check"), [answer, *rest], keywords):
            given = [*rest, *(keyword.value for keyword in keywords)]
            titles = [str(getattr(each, "value", "")).partition(".")[0] for each in given]
            if isinstance(answer, ast.Name) and name in titles:
                return answer.id
            if isinstance(answer, ast.Name | ast.Attribute) and root_of(answer) == name:
                return name
    return None
