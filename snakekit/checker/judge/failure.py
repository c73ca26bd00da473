"""A case that went wrong, seen at the step where it first did."""

from typing import NamedTuple

from snakekit.checker.judge.comparing import same
from snakekit.checker.judge.correctness import Fault
from snakekit.checker.judge.key import Key, Mistake
from snakekit.checker.observe.evidence import Effect, Observation, returned_in
from snakekit.runtime.problem import Problem


class Failure(NamedTuple):
    key: Key
    case: int
    observation: Observation
    fault: Fault
    culprit: str | None = None  # the method of a class that is to blame, if one is
    mistake: Mistake | None = None  # the known one that fits

    @property
    def method(self) -> str:
        """The one whose call showed the fault: the last, if that is in the object afterwards."""
        names = self.key.step_names[self.case]
        return names[min(self.fault.step, len(names) - 1)]

    @property
    def has_results(self) -> bool:
        """Whether the solution's `method` ever returns anything."""
        return self.method in self.key.methods_with_results

    @property
    def is_in_a_call(self) -> bool:
        """Whether a call went wrong. If not, the fault is in the object that the calls left."""
        return self.fault.step < len(self.observation.steps)

    @property
    def is_at_the_end(self) -> bool:
        return self.fault.step >= len(self.key.step_names[self.case]) - 1

    @property
    def expected(self) -> Effect:
        return self.key.expected(self.case).effect_at(self.fault.step)

    @property
    def actual(self) -> Effect:
        return self.observation.effect_at(self.fault.step)

    @property
    def problem(self) -> Problem | None:
        """The error that is the fault, if it is one."""
        found = self.actual if self.is_in_a_call else self.observation.state
        if isinstance(found, Problem) and not self.fault.objection:
            return found
        return None

    @property
    def arguments_before(self) -> list[object]:
        """Those of a function. A method's are not kept."""
        return returned_in(self.key.before(self.case).steps[0]).arguments

    def arguments_changed_by(self, effect: Effect) -> list[int]:
        """Return the places of the arguments that a call of a function changed."""
        pairs = zip(self.arguments_before, returned_in(effect).arguments, strict=False)
        return [place for place, (old, new) in enumerate(pairs) if not same(old, new)]
