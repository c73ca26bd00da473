"""Checking some source against an exercise that a test has made for itself."""

import textwrap

from snakekit.checker.judge.key import key_of
from snakekit.checker.pipeline import result_for_source
from snakekit.source.reader import Program


def result_of(exercise, source):
    answer = Program([textwrap.dedent(source)]).answer(exercise.name)
    result, _ = result_for_source(key_of(exercise), answer)
    return result
