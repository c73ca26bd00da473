"""Making a generated case smaller while it still fails.

It is the random numbers behind the case that shrink, and the author's own `generate` makes each new
case from them. So every case that is tried is one that the author allows.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from snakekit.checker.correctness import fault_in
from snakekit.checker.evidence import Evidence
from snakekit.checker.exercise import Exercise
from snakekit.checker.key import Key
from snakekit.checker.observer import Observer
from snakekit.checker.plan import as_case, frozen, listed, plan_of

MOST_TRIES = 80


class Replay(Random):
    """Gives the numbers in `script`, as far as they go, and notes all that it gives."""

    def __init__(self, seed: str, script: list[int] | None = None) -> None:
        super().__init__(seed)
        self.script = iter(script or [])
        self.given: list[int] = []

    def getrandbits(self, bits: int) -> int:
        by_chance = super().getrandbits(bits)
        self.given.append(next(self.script, by_chance) % (1 << bits))
        return self.given[-1]


def with_smaller_case(key: Key, answer: Any, evidence: Evidence, case: int) -> Key | None:
    """Return a key with a smaller failing case in place of the generated ones, if there is one."""
    exercise, seed, seen = key.exercise, key.layout.seeds.get(case), evidence.seen[case]
    if not (exercise.generate and seed and seen) or (seen.problem and seen.problem.is_stop):
        return None
    smallest, size = None, len(key.plan.cases[case])
    exercise.generate(rng := Replay(seed))
    tries, scripts = 0, smaller_scripts(rng.given)
    while tries < MOST_TRIES and (script := next(scripts, None)) is not None:
        candidate = as_case(exercise, exercise.generate(trying := Replay(seed, script)))
        new_size = len(frozen(candidate, []))
        tries += 0.2 if new_size > size else 1  # type: ignore[assignment]
        if (new_size, sum(trying.given)) < (size, sum(rng.given)) and fails(key, answer, candidate):
            smallest, size, rng = candidate, new_size, trying
            scripts = smaller_scripts(rng.given)
    if smallest is None:
        return None
    return key_for(exercise, [*listed(exercise, exercise.cases, "cases"), smallest])


def smaller_scripts(script: list[int]) -> Iterator[list[int]]:
    """Yield the script with one number made smaller, or left out. The first ones set the sizes."""
    for place, number in enumerate(script):
        for smaller in dict.fromkeys([0, number // 2, number * 3 // 4, number - 1]):
            if 0 <= smaller < number:
                yield [*script[:place], smaller, *script[place + 1 :]]
        yield [*script[:place], *script[place + 1 :]]


def key_for(exercise: Exercise, cases: list[Any]) -> Key:
    changed = replace(exercise, cases=cases, generate=None, hidden=())
    return Key(changed, *plan_of(changed, hidden=False))


def fails(key: Key, answer: Any, case: Any) -> bool:
    alone = key_for(key.exercise, [case])
    alone.give_results = key.give_results
    seen = Observer(answer, alone.plan).see(0)
    is_usable = seen and not (seen.problem and seen.problem.is_stop)
    return bool(seen and is_usable and fault_in(alone, 0, seen))
