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
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import IO, Any, NoReturn

import snakekit
from snakekit.checker.observe import measuring  # noqa: F401 (loaded once, and not for each job)
from snakekit.classroom.marking import confinement, jobs  # noqa: F401 (the same)
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speak
from snakekit.runtime.answer import show_nothing

# These only show things, and nobody is watching.
FOR_SHOW = ("play", "check", "hint", "solution", "quiz", "progress", "show", "step_through")

THREAD_STACK = 2**19  # bytes. At the usual 8 MB, a hundred threads would pass the limit on memory.
NOWHERE = os.open(os.devnull, os.O_RDWR)  # opened while that is still allowed

NO_CONFINEMENT = "Grading stopped, because the system would no longer confine code: {cause}"


def recall(name: str) -> Any:
    """A student's saved answers are not here, and the instructor's must not stand in for them."""
    from snakekit.exercises.registry import exercise_named

    return exercise_named(name).solution


def serve(requests: IO[bytes], replies: IO[bytes], confine: Callable[[], None]) -> NoReturn:
    """Do each job that comes, until the line is closed or this process is ended."""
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
        while greeting.isdigit():
            job = pickle.load(requests)
            replies.write(f"{json.dumps(job())}\n".encode())
            replies.flush()
    finally:
        os._exit(0)  # a student's threads must not keep it alive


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
    speak(ENGLISH)  # whatever folder the instructor is in
    for module in modules:
        import_module(module)
    vars(snakekit).update(dict.fromkeys(FOR_SHOW, show_nothing), recall=recall)
    sys.dont_write_bytecode = True
    threading.stack_size(THREAD_STACK)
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
