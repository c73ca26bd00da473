"""The process that runs a student's code. It sees cases, but never a right answer.

`sandbox.py` starts it with the arguments `fork|once system|hook MODULE...`.
"""

import gc
import linecache
import os
import pickle
import random
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from math import inf
from types import ModuleType
from typing import IO, Any, NoReturn

import snakekit
from snakekit.classroom.marking import confinement
from snakekit.exercises.observing import CHECK_LIMITS, Evidence, Plan, dump, observe
from snakekit.learner.guard import guarded
from snakekit.learner.problem import Problem

# The same count of lines as `check`, more processor time, and no clock for a busy machine to trip.
LIMITS = CHECK_LIMITS._replace(cpu_seconds=3, seconds=inf)

# These only show things, and nobody is watching.
FOR_SHOW = ("play", "check", "hint", "solution", "quiz", "progress", "show", "step_through")

NOWHERE = os.open(os.devnull, os.O_RDWR)  # opened while that is still allowed

NO_CONFINEMENT = (
    "Nothing was graded, because Linux cannot confine the students' code here: {cause}. That needs "
    "Landlock (Linux 5.13 or later) and the libseccomp2 package. To go on with only Python's audit "
    "hook, add --weak-sandbox."
)


def examine(name: str, statements: list[str], plan: Plan) -> tuple[list[str], Evidence | None]:
    """Return the problems of the statements, and the evidence on `name` if they define it."""
    notebook = sys.modules["notebook"] = ModuleType("notebook")
    namespace = vars(notebook)
    namespace["display"] = do_nothing
    random.seed(0)  # so that a regrade gives the same marks
    problems = run_all(statements, namespace)
    if any(problem.kind == "NameError" for problem in problems):
        problems = run_all(statements, namespace)  # the code cells may be out of order
    answer = namespace.get(name)
    evidence = observe(answer, plan, LIMITS) if callable(answer) else None
    namespace.clear()  # what this answer hoarded must not leave the next short of memory
    return list(map(str, problems)), evidence


def run_all(statements: list[str], namespace: dict[str, Any]) -> list[Problem]:
    problems = [run(text, f"cell {n}", namespace) for n, text in enumerate(statements, 1)]
    return [problem for problem in problems if problem]


def run(text: str, filename: str, namespace: dict[str, Any]) -> Problem | None:
    linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
    return guarded(lambda: exec(compile(text, filename, "exec"), namespace), limits=LIMITS).problem


def do_nothing(*_: object, **__: object) -> None:
    pass


def recall(name: str) -> Any:
    """Return the notebook's own answer, as `check` would have saved it, or else ours."""
    from snakekit.exercises.registry import exercise_named

    return vars(sys.modules["notebook"]).get(name) or exercise_named(name).solution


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
            replies.write(dump([examine(*request) for request in pickle.load(requests)]))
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
    vars(snakekit).update(dict.fromkeys(FOR_SHOW, do_nothing), recall=recall)
    time.sleep = lambda seconds: None  # a loop that sleeps meets the same limits as any other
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
