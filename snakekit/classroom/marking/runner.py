"""The process that runs a student's code. It sees cases, but never a right answer.

`sandbox.py` starts it with the arguments `fork|once system|hook MODULE...`.
"""

import gc
import json
import os
import pickle
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import IO, Any, NoReturn

import snakekit
from snakekit.checker.observe import measuring  # noqa: F401 (loaded once, and not for each job)
from snakekit.checker.observe.encoding import evidence_data
from snakekit.checker.observe.trial import try_source
from snakekit.classroom.marking import confinement
from snakekit.learner.answer import Answer, show_nothing
from snakekit.learner.ownership import TheirCode

# These only show things, and nobody is watching.
FOR_SHOW = ("play", "check", "hint", "solution", "quiz", "progress", "show", "step_through")

NOWHERE = os.open(os.devnull, os.O_RDWR)  # opened while that is still allowed

NO_CONFINEMENT = "Grading stopped, because the system would no longer confine code: {cause}"


def examine(answer: Answer, plan: bytes, only: str | None) -> tuple[list[str], object]:
    """Return the problems of the answer's source, and the evidence if that defines it."""
    value, _, problems, evidence = try_source(answer, pickle.loads(plan), only)
    for namespace in TheirCode(value).namespaces.values():
        namespace.clear()  # what this answer hoarded must not leave the next short of memory
    return problems, evidence_data(evidence) if evidence else None


def recall(name: str) -> Any:
    """A student's saved answers are not here, and the instructor's must not stand in for them."""
    from snakekit.exercises.registry import exercise_named

    return exercise_named(name).solution


def serve(requests: IO[bytes], replies: IO[bytes], confine: Callable[[], None]) -> NoReturn:
    """Do one job, and end."""
    try:
        for standard_stream in (0, 1, 2):
            os.dup2(NOWHERE, standard_stream)
        try:
            confine()
            greeting = str(os.getpid())
        except OSError as error:
            greeting = NO_CONFINEMENT.format(cause=error)
        replies.write(f"{greeting}\n".encode())
        replies.flush()
        if greeting.isdigit():
            lines = [json.dumps(examine(*each)) for each in pickle.load(requests)]
            replies.write("\n".join(lines).encode())
            replies.flush()
    finally:
        os._exit(0)


def serve_forks(confine: Callable[[], None]) -> None:
    """Fork for each socket that arrives. No job passes through this process, to linger in it."""
    control = socket.socket(fileno=0)
    gc.freeze()  # collecting old objects would make each child copy their memory
    child = None
    while True:
        sockets: list[int] = []
        with suppress(ConnectionError):
            sockets = socket.recv_fds(control, 1, 1)[1]
        if child:  # only now is its process id free for another to take
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
        if not sockets:
            return
        control.send(b".")
        child = os.fork()
        if child == 0:
            serve(os.fdopen(sockets[0], "rb"), os.fdopen(sockets[0], "wb"), confine)
        os.close(sockets[0])


def main(mode: str, enforcer: str, *modules: str) -> None:
    for module in modules:
        import_module(module)
    vars(snakekit).update(dict.fromkeys(FOR_SHOW, show_nothing), recall=recall)
    sys.dont_write_bytecode = True
    confine = prepared(enforcer)
    if mode == "fork":
        serve_forks(confine)
    else:
        serve(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), confine)


def prepared(enforcer: str) -> Callable[[], None]:
    try:
        return confinement.prepare(by_system=enforcer == "system")
    except Exception as error:  # the two libraries raise many kinds
        return partial(refuse, str(error))


def refuse(cause: str) -> NoReturn:
    raise OSError(cause)


if __name__ == "__main__":
    main(*sys.argv[1:])
