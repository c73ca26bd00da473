"""The ready-made questions that a handout carries for an instructor's own exercises."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.own_files import own_file
from snakekit.classroom.handing_out.practice import practice_for
from snakekit.exercises.practising.packing import unpacked_tasks

OWN = '''
from snakekit import Drill, Exercise

def evens(numbers):
    """Return the even ones, in order."""
    return [secret for secret in numbers if secret % 2 == 0]

EVENS = Exercise(evens, generate=lambda rng: rng.sample(range(50), 6), hidden=[[7778]], {options})
{drill}
'''


def packed_for(options="", drill=""):
    file = Path("mine.py").resolve()
    file.write_text(OWN.format(options=options, drill=drill))
    return practice_for([SimpleNamespace(file=file, exercise=own_file(file).exercises["evens"])])


def test_they_are_right_and_hold_no_code_and_no_hidden_case():
    tasks = unpacked_tasks(packed_for())
    assert len({task.given for task in tasks}) == 20
    for task in tasks:
        assert task.result[0].items == [each for each in task.given[0].items if int(each) % 2 == 0]
    assert "secret" not in repr(tasks) and "7778" not in repr(tasks)


def test_only_a_declared_drill_that_gives_no_question_stops_a_handout():
    many_results = "accept=lambda result, numbers: True"
    assert packed_for(many_results) == ""
    with pytest.raises(Refused, match="mine.py: evens gives no question: `accept` allows"):
        packed_for(many_results, "BY_HAND = Drill(EVENS)")
    with pytest.raises(Refused, match="mine.py, line 9: NameError"):
        packed_for(drill="BY_HAND = Drill(EVENS, view=lambda result, numbers: oops)")
