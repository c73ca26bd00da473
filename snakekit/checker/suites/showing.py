"""A failed test as an example: its lines, what it expected and got, and the answer's objects."""

import ast
from functools import cached_property
from typing import NamedTuple

from snakekit.checker.advice.brief import brief
from snakekit.checker.advice.panels import MAX_DRAWN, shortened, structures_in, text_of
from snakekit.checker.explanation import Example, Panel, Role
from snakekit.checker.judge.failure import Failure
from snakekit.checker.observe.evidence import capture_in, returned_in
from snakekit.checker.suites.excerpt import Place, excerpt, place_at
from snakekit.checker.suites.sides import Assertion, assertion_in, is_fixed
from snakekit.checker.suites.suite import Scene, Spot, Test
from snakekit.language import N_, gettext
from snakekit.source.cells import parsed
from snakekit.source.scope import Scope
from snakekit.visuals.structures import draw

# Translators: a comment under a test, on what a variable held.
WITH_VALUE = N_("{name} is {value}")
LONGEST_LABEL = 60  # characters of code


class Operand(NamedTuple):
    code: str
    value: object
    is_fixed: bool  # whether the test alone decides it


class Sides(NamedTuple):
    expected: object
    actual: object
    code: str  # that gave `actual`


class FailedTest:
    """What the evidence and the test's source tell between them."""

    def __init__(self, failure: Failure) -> None:
        assert failure.key.plan.suite, "only an exercise with a test file has tests"
        self.failure, self.suite = failure, failure.key.plan.suite
        self.test = Test(*failure.key.plan.case(failure.case))
        self.scene = Scene(*capture_in(failure.observation.state).values or ([], {}, []))
        self.under_way = [place_at(self.suite, Spot(*spot)) for spot in self.scene.spots]
        self.functions = [place_at(self.suite, Spot(*spot)) for spot in self.test.functions]

    @property
    def message(self) -> str:
        """That of the assertion, if one failed."""
        return "" if self.failure.problem else str(returned_in(self.failure.actual).result)

    @cached_property
    def assertion(self) -> Assertion | None:
        if self.failure.problem or not self.under_way:
            return None
        return assertion_in(self.under_way[-1].statement)

    @cached_property
    def operands(self) -> list[Operand]:
        if not self.assertion:
            return []
        place, values = self.under_way[-1], returned_in(self.failure.actual).arguments
        given = self.fixed_variables(place)
        return [
            Operand(
                ast.unparse(code),
                value,
                bool(place.function and is_fixed(code, place.function, given)),
            )
            for code, value in zip(self.assertion.operands, values, strict=False)
        ]

    def fixed_variables(self, place: Place) -> list[str]:
        """Return the file's tables of plain values, and for a test, what `parametrize` gives it."""
        tree = parsed(self.suite.sources[place.module])
        tables = [each for each in tree.body if isinstance(each, ast.Assign)]
        names = [name for each in tables if not Scope(each).reads for name in Scope(each).writes]
        if place.function and place.function is self.functions[-1].function:
            marks = Scope(*place.function.decorator_list).find(ast.Constant)
            words = " ".join(str(each.value) for each in marks).replace(",", " ").split()
            names += [name for name in self.scene.variables if name in words]
        return names

    @cached_property
    def sides(self) -> Sides | None:
        """What was expected and what came, if it is certain which is which."""
        if not self.assertion or not self.operands:
            return None
        if self.assertion.wants:
            return Sides(self.assertion.wants[0], self.operands[0].value, self.operands[0].code)
        if self.assertion.is_equality and sum(each.is_fixed for each in self.operands) == 1:
            expected, actual = sorted(self.operands, key=lambda each: not each.is_fixed)
            return Sides(expected.value, actual.value, actual.code)
        return None

    def example(self) -> Example:
        lines = [excerpt(self.suite, self.functions, self.under_way), *self.varying_values()]
        panels = [shortened(panel) for panel in self.panels() if panel.text or panel.pictures]
        return Example(
            call="\n".join(lines),
            panels=panels,
            printed=self.failure.observation.printed,
            problem=self.failure.problem,
            is_hidden=self.failure.case >= self.failure.key.visible,
        )

    def varying_values(self) -> list[str]:
        """The lines of a test do not say what its parameters and its loops' variables held."""
        function = self.under_way[0].function if self.under_way else None
        if function is None:
            return []
        scope = Scope(function)
        targets = Scope(*(loop.target for loop in scope.find(ast.For)))
        names = [name for name in [*scope.parameters, *targets.writes] if name != "_"]
        variables = self.scene.variables
        return [
            "# " + gettext(WITH_VALUE).format(name=name, value=brief(variables[name]))
            for name in names
            if name in variables
        ]

    def panels(self) -> list[Panel]:
        if self.sides:
            values = [
                Panel(Role.EXPECTED, text_of(self.sides.expected)),
                Panel(Role.YOURS, text_of(self.sides.actual)),
            ]
        else:
            unknown = [each for each in self.operands if each.code != brief(each.value)]
            lines = [f"{label_of(each)}: {brief(each.value)}" for each in unknown]
            values = [Panel(Role.VALUES, "\n".join(lines))]
        return [*values, Panel(Role.OBJECTS, "", self.pictures())]

    def pictures(self) -> tuple[str, ...]:
        """Draw the objects that the test has in variables, or else those that it compared."""
        if inside := self.failure.observation.inside:
            named = dict(zip(self.scene.labels, inside.snapshot.roots, strict=False))
            return (draw(inside.snapshot, named).svg,) if len(inside.text) <= MAX_DRAWN else ()
        labels = ["" if each.is_fixed else label_of(each) for each in self.operands]
        return structures_in(returned_in(self.failure.actual), ["", *labels]) if labels else ()


def label_of(operand: Operand) -> str:
    is_long = len(operand.code) > LONGEST_LABEL
    return f"...{operand.code[-LONGEST_LABEL:]}" if is_long else operand.code
