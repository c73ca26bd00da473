"""An exercise: its solution, cases, known mistakes and hints, all in one place."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from types import FunctionType
from typing import Any

from snakekit.exercises import listing
from snakekit.exercises.judging import Judge
from snakekit.exercises.observing import Batch, Evidence, Plan, Seen, observe_case
from snakekit.exercises.plain import brief
from snakekit.exercises.result import Result
from snakekit.exercises.trial import TOGETHER, Case, Cases, Trial

REPEATED_CASES = 3


class Exercise:
    """Something for a learner to write. The solution's name and docstring say what it is.

    `cases` are the arguments to try, smallest first, and `hidden` are more for grading alone.
    `mistakes` are wrong answers, each with the advice for it as its docstring; an answer that goes
    wrong in the same way gets that advice. `hints` are a nudge and then the plan in words; for a
    class they may be a dict with those for each method. `why` says why the solution works.

    `picture`, and `trials` for whatever needs more than a call, are described in `Trial`.
    `off_limits` are functions or classes of the kit that, like the solution, an answer cannot use.
    """

    def __init__(
        self,
        solution: Callable[..., Any],
        cases: Cases = (),
        *,
        hidden: Cases = (),
        mistakes: Sequence[Callable[..., Any]] = (),
        hints: Sequence[str] | Mapping[str, Sequence[str]] = (),
        why: str = "",
        picture: Callable[..., Any] | None = None,
        trials: Sequence[Trial] = (),
        off_limits: Sequence[Callable[..., Any]] = (),
    ) -> None:
        self.solution = solution
        self.name: str = solution.__name__
        self.task = inspect.getdoc(solution) or ""
        self.mistakes = mistakes
        self.hints = hints
        self.why = why
        self.off_limits = off_limits
        self.trials = [Trial(cases, hidden, picture=picture), *trials] if cases else list(trials)
        if not self.trials:
            raise ValueError(f"The exercise {self.name} has no cases, so anything would pass.")
        named = dict.fromkeys(trial.method for trial in self.trials)
        self.methods = tuple(name for name in named if name not in ("", TOGETHER)) or ("",)
        self._plans: dict[bool, Plan] = {}
        self._known: dict[tuple[Any, ...], Seen] = {}

    @cached_property
    def source(self) -> str:
        """The solution as a learner would write it."""
        return listing.plain_source(self.solution)

    @property
    def stub(self) -> str:
        """What a learner starts from."""
        return listing.stub_of(self.source)

    def plan(self, hidden: bool = False) -> Plan:
        """Return all that a check tries, with no right answers in it."""
        if hidden not in self._plans:
            batches = [self._batch(trial, hidden) for trial in self.trials]
            forbidden = frozenset(
                (each.__module__, name)
                for each in [self.solution, *self.off_limits]
                for name in code_names(each)
            )
            self._plans[hidden] = Plan(batches, self.methods, forbidden, hidden)
        return self._plans[hidden]

    def judge(self, plan: Plan, evidence: Evidence) -> Result:
        """Return the result that the evidence earns."""
        return Judge(self, plan, evidence).result()

    def expected(self, plan: Plan, trial: int, case: int) -> Seen:
        """Return what the solution does with a case, given by its place in the plan."""
        seen = self.behaviour_of(self.solution, plan, trial, case)
        if seen.problem:
            arguments = brief(plan.batches[trial].cases[case])
            raise ValueError(f"The solution of {self.name} fails on {arguments}. {seen.problem}")
        return seen

    def behaviour_of(self, known: Any, plan: Plan, trial: int, case: int) -> Seen:
        """Return what the solution or a mistake does with a case. Each is run only once."""
        key = (known, trial, case)  # the hidden cases come last, so both plans agree on places
        if key not in self._known:
            batch = plan.batches[trial]
            self._known[key] = observe_case(known, batch.scenario, batch.cases[case])
        return self._known[key]

    def sealed(self) -> dict[str, Any]:
        """Return what a student's `check` needs, as literals, with no solution or hidden case."""
        if len(self.trials) > 1 or self.trials[0].scenario or self.trials[0].flaw:
            raise ValueError(f"{self.name} cannot be handed out: it must have plain `cases` only.")
        plan = self.plan()
        examples = []
        for place, case in enumerate(self._listed(self.trials[0].cases)):
            expected = self.expected(plan, 0, place)
            example = (case, expected.value, expected.arguments)
            examples.append(listing.as_literal(example, self.name))
        return {"stub": self.stub, "hints": list(self.hints), "examples": examples}

    def _batch(self, trial: Trial, hidden: bool) -> Batch:
        cases = self._listed(trial.cases, trial.scenario)
        if not trial.scenario:
            cases += cases[:REPEATED_CASES]  # an answer that remembers its calls now differs
        if hidden:
            cases += self._listed(trial.hidden, trial.scenario)
        return Batch(trial.method, trial.scenario, cases)

    def _listed(self, cases: Cases, scenario: object = None) -> list[Case]:
        """Return the cases as tuples. For a function of one parameter, that tuple is optional."""
        takes_one = not scenario and len(inspect.signature(self.solution).parameters) == 1
        return [
            case if type(case) is tuple and (len(case) == 1 or not takes_one) else (case,)
            for case in (cases() if callable(cases) else cases)
        ]

    def __repr__(self) -> str:
        return f"<Exercise {self.name}>"


def code_names(thing: Any) -> set[str]:
    """Return the name that a function has in a traceback, or those of a class's methods."""
    members = vars(thing).values() if isinstance(thing, type) else [thing]
    return {each.__code__.co_qualname for each in members if isinstance(each, FunctionType)}
