"""The cases of an exercise as plain tests, for a peer: no guard, snapshot, cost or advice."""

import pickle
from base64 import b64encode

from snakekit.checker.calls import Calls, steps_of, take_step

TEST = """import base64, pickle
from snakekit.exercises.catalog import course_exercise
from tests.benchmarks.plain_tests import results_of
exercise = course_exercise("{name}")
for case, expected in pickle.loads(base64.b64decode({data})):
    results = results_of(exercise, {name}, pickle.loads(case))
    assert expected is None or results == expected"""


def results_of(exercise, answer, case):
    if not isinstance(case, Calls):
        result = exercise.run(answer, *case) if exercise.run else answer(*case)
        return [result, *case]
    making, *steps = steps_of(case)
    make = exercise.make or (lambda kind, *arguments: kind(*arguments))
    thing, results = make(answer, *making.arguments, **making.keywords), []
    for step in steps:
        if not any(isinstance(argument, Calls) for argument in step.arguments or ()):
            try:
                results.append(take_step(thing, step))
            except tuple(exercise.raises) as error:
                results.append(type(error).__name__)
    return results


def plain_test(exercise, cases):
    """Where many results are right, the test only runs the case. That favours the peer."""
    pairs = []
    for case in cases:
        results = results_of(exercise, exercise.solution, pickle.loads(case))
        is_comparable = not exercise.accept and results == pickle.loads(pickle.dumps(results))
        pairs.append((case, results if is_comparable else None))
    return TEST.format(name=exercise.name, data=b64encode(pickle.dumps(pairs)))
