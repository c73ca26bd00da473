"""More cases, to see what an object of the exercise's own class does when a call gives one back.

Two objects are alike if the same calls get the same results: this is observational equivalence.
The calls, or probes, are only those that the author's cases make. For each object that the solution
returns, or is given, a new case goes as far as that call, follows the object, and probes it.
"""

from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

from snakekit.checker.calls import (
    BESIDE,
    FOLLOW,
    FUNCTION,
    GENERATED,
    MAKE,
    Calls,
    Lead,
    Step,
    Turn,
    calls_of,
    steps_of,
)
from snakekit.checker.exercise import Exercise
from snakekit.checker.observe.case_pickles import pickled, unpickled
from snakekit.checker.observe.evidence import Effect
from snakekit.checker.observe.nesting import nested_in
from snakekit.checker.observe.observer import Generator, Observer
from snakekit.checker.observe.plan import Plan
from snakekit.runtime.problem import Problem
from snakekit.runtime.snapshot import Record

CLOSELY_PROBED = 6  # objects from each method; the rest get one case each, with every query in it
MAX_QUERIES = 20  # different calls of one method
MAX_CHAINS = 4

NOTHING_TO_SEE = (
    "`{method}` gives back an object of the class {name}, but no case shows what such an object "
    "does, so a wrong one would pass. Add a Calls with a method that returns a plain value and "
    "works on that object; or say with state= what to compare."
)
NO_WAY_THERE = (
    "`{method}` gives back an object of the class {name} in a set or as a key, where it cannot be "
    "told from the others. Write that case as a function that returns plain values."
)

Script = list[Step]


class CannotFollow(Exception):
    """The message tells the author what to change."""


class Probes(NamedTuple):
    queries: list[Script]  # for each method that gives plain values, its different calls
    others: list[Script]  # one call of each other method, and the longest whole cases


class Sighting(NamedTuple):
    """An own object, and the steps that lead to it."""

    steps: Script
    lead: Lead

    @property
    def method(self) -> str:
        last = self.steps[-1]
        return last.arguments[0].__name__ if last.name == FUNCTION and last.arguments else last.name


def following_cases(exercise: Exercise, plan: Plan, start: int = 0) -> list[bytes]:
    """Return the cases that follow the objects in those of the plan, from `start` on."""
    if not plan.class_names or start == len(plan.cases):
        return []
    if plan.state:
        return [pickled(case, plan.code) for case in ending_on_arguments(plan, start)]
    follower = Follower(exercise, plan)
    with follower.observer.guard:
        return follower.cases_from(start)


def ending_on_arguments(plan: Plan, start: int) -> Iterator[Calls]:
    """With `state` no probe is needed: it is applied to results, and to what a case ends on.

    `__eq__` is left out, since records know the course's exercises by the cases that they have.
    """
    for case in map(plan.case, range(start, len(plan.cases))):
        script = steps_of(case) if isinstance(case, Calls) else []
        for place, step in enumerate(script):
            if step.name not in (MAKE, BESIDE, FUNCTION, "__eq__", *plan.ruled_on):
                for argument in range(len(nested_in(step).scripts)):
                    yield as_calls(with_follow(Sighting(script[: place + 1], Lead(argument))))


def as_calls(script: Script) -> Calls:
    return calls_of([(name, arguments, keywords) for name, arguments, keywords in script])


class Follower:
    def __init__(self, exercise: Exercise, plan: Plan) -> None:
        self.name = exercise.name
        self.plan = plan
        self.observer = Observer(exercise.solution, plan.for_the_author())
        self.known: dict[bytes, tuple[Effect, ...]] = {}
        self.followed: Counter[str] = Counter()  # how many results of each method

    def cases_from(self, start: int) -> list[bytes]:
        cases = map(self.plan.case, range(len(self.plan.cases)))
        scripts = [steps_of(case) for case in cases if isinstance(case, Calls)]
        sightings = [each for script in scripts[start:] for each in self.sightings_in(script)]
        if not sightings:
            return []
        probes = self.probes_in(scripts)
        made: list[Script] = []
        while sightings:
            distinct = {self.pickle_of(with_follow(each)): each for each in sightings}
            new = [script for each in distinct.values() for script in self.probed(each, probes)]
            made += new
            # A zipper's `up` gives an object only after a `left`. So a probe may be the first to.
            sightings = [
                each
                for script in new
                for each in self.sightings_in(script)
                if each.lead.argument is None and each.method not in self.followed
            ]
        return list(dict.fromkeys(map(self.pickle_of, made)))

    def pickle_of(self, script: Script) -> bytes:
        return pickled(as_calls(script), self.plan.code)

    def effects_of(self, script: Script) -> tuple[Effect, ...]:
        """Return what the solution does, up to any step that it fails on."""
        case = self.pickle_of(script)
        if case not in self.known:
            limits = self.plan._replace(cases=[case]).limits(0)
            self.observer.start_afresh()
            effects = self.observer.observe(unpickled(case, self.plan.code), limits).steps
            self.known[case] = effects[:-1] if self.observer.ends_the_case(effects[-1]) else effects
        return self.known[case]

    def sightings_in(self, script: Script) -> Iterator[Sighting]:
        for place, (step, effect) in enumerate(zip(script, self.effects_of(script), strict=False)):
            if step.name == BESIDE:
                return  # the rest is another case over again
            if not place or step.name in self.plan.ruled_on or isinstance(effect, Problem):
                continue
            steps = script[: place + 1]
            if self.holds_an_object(effect):
                for path in paths_to(self.name, effect.result):
                    if path is None:
                        method = Sighting(steps, Lead()).method
                        raise CannotFollow(NO_WAY_THERE.format(method=method, name=self.name))
                    yield Sighting(steps, Lead(path=path))
            if step.name != FUNCTION:
                for argument in range(len(nested_in(step).scripts)):
                    yield Sighting(steps, Lead(argument))

    def holds_an_object(self, effect: Effect) -> bool:
        if isinstance(effect, Problem) or self.name not in effect.text:
            return False
        return any(self.name in entry.kinds for entry in effect.snapshot.entries)

    def is_telling(self, effect: Effect) -> bool:
        """Return whether an effect shows more than that some object came back."""
        if isinstance(effect, Problem):
            return True
        return effect.has_result and not self.holds_an_object(effect)

    def probes_in(self, scripts: list[Script]) -> Probes:
        calls: dict[str, dict[bytes, Step]] = {}
        telling, chains = set(), []
        for script in scripts:
            if any(step.name in (BESIDE, FOLLOW, FUNCTION) for step in script):
                continue
            chains.append(script[1:])
            for step, effect in zip(script[1:], self.effects_of(script)[1:], strict=False):
                calls.setdefault(step.name, {})[self.pickle_of([step])] = step
                if self.is_telling(effect):
                    telling.add(step.name)
        by_method = {name: list(steps.values())[:MAX_QUERIES] for name, steps in calls.items()}
        longest = sorted((each for each in chains if len(each) > 1), key=len, reverse=True)
        others = [steps for name, steps in by_method.items() if name not in telling]
        return Probes(
            queries=[steps for name, steps in by_method.items() if name in telling],
            others=[steps[:1] for steps in others] + longest[:MAX_CHAINS],
        )

    def probed(self, sighting: Sighting, probes: Probes) -> list[Script]:
        """With one method to a case, a fault in it does not hide the object from the others."""
        is_a_result = sighting.lead.argument is None
        if is_a_result:
            self.followed[sighting.method] += 1
        chosen = [[step for query in probes.queries for step in query]]
        if is_a_result and self.followed[sighting.method] <= CLOSELY_PROBED:
            chosen = probes.queries + probes.others
        start = with_follow(sighting)
        scripts = [self.without_failures(start, probe) for probe in chosen]
        scripts = [script for script in scripts if len(script) > len(start)]
        seen = (effect for script in scripts for effect in self.effects_of(script)[len(start) :])
        if is_a_result and not any(map(self.is_telling, seen)):
            raise CannotFollow(NOTHING_TO_SEE.format(method=sighting.method, name=self.name))
        return scripts

    def without_failures(self, start: Script, probe: Script) -> Script:
        """A call that the solution fails on is not meant for this object."""
        script = start + probe
        while len(start) <= (failing := len(self.effects_of(script))) < len(script):
            del script[failing]
        return script if failing == len(script) else start


def with_follow(sighting: Sighting) -> Script:
    return [*sighting.steps, Step(FOLLOW, sighting.lead.stored(), {})]


def paths_to(class_name: str, result: object) -> Iterator[tuple[Turn, ...] | None]:
    """Yield the way to each own object in a rebuilt result, or None if there is no way."""
    waiting: deque[tuple[object, tuple[Turn, ...] | None]] = deque([(result, ())])
    met = set()
    while waiting:
        value, path = waiting.popleft()
        if type(value) is Record and class_name in value.__entry__.kinds:
            yield path
        elif id(value) not in met:
            met.add(id(value))
            for turn, part in parts_of(value):
                waiting.append((part, None if path is None or turn is None else (*path, turn)))


def parts_of(value: object) -> list[tuple[Turn | None, object]]:
    if isinstance(value, list | tuple | deque):
        return [(Turn(index), item) for index, item in enumerate(value)]
    if isinstance(value, set | frozenset):
        return [(None, item) for item in value]
    if isinstance(value, dict):
        items = [(None if type(key) is Record else Turn(key), value[key]) for key in value]
        return [*items, *((None, key) for key in value)]
    if type(value) is Record and value.__entry__.kinds == (Generator.__name__,):
        return [(Turn(GENERATED, is_attribute=True), vars(value)["items"])]
    if type(value) is Record:
        return [(Turn(name, is_attribute=True), item) for name, item in vars(value).items()]
    return []
