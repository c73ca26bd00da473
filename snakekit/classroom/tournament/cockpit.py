"""The confined process in which one pilot flies. It hears of each food, but never of a seed.

It reads a pickled answer, and says whether that made a pilot. Then for each pickled food it
writes a line of JSON with the moves. `heats.py` starts it with the argument `system` or `hook`.
"""

import json
import os
import pickle
import sys
from typing import IO

import snakekit
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.observe.plan import limits_for
from snakekit.classroom.marking.runner import FOR_SHOW, NO_CONFINEMENT, NOWHERE, prepared, recall
from snakekit.exercises.course.tournament import MOST_LINES, MOST_LINES_IN_ALL, SIDE
from snakekit.exercises.guarded_seat import GuardedSeat
from snakekit.learner.answer import load, show_nothing
from snakekit.learner.outside import writes_printed
from snakekit.learner.stubs import is_unwritten


def fly(requests: IO[bytes], replies: IO[bytes]) -> None:
    def say(value: object) -> None:
        replies.write(f"{json.dumps(value)}\n".encode())
        replies.flush()

    try:
        prepared(sys.argv[1])()
    except OSError as error:
        return say(NO_CONFINEMENT.format(cause=error))
    say(os.getpid())
    answer = pickle.load(requests)
    with seeded_random(answer.source), writes_printed():
        pilot, _, _, problems = load(answer, limits_for(MOST_LINES_IN_ALL))
        say([callable(pilot), is_unwritten(pilot), list(map(str, problems[:3]))])
        seat = GuardedSeat(pilot, SIDE, MOST_LINES)
        while True:
            say(seat.leg_to(*pickle.load(requests)))


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for standard_stream in (0, 1, 2):
        os.dup2(NOWHERE, standard_stream)
    vars(snakekit).update(dict.fromkeys(FOR_SHOW, show_nothing), recall=recall)
    sys.dont_write_bytecode = True
    try:
        fly(requests, replies)
    finally:
        os._exit(0)  # a pilot's threads must not keep it alive


if __name__ == "__main__":
    main()
