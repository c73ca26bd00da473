"""Run jobs in a confined process, and bring back what each returns, as JSON.

The process starts from a fresh Python (`runner.py`), never from ours, so its memory holds no
instructor's solution, expected value or other student's work. Where there is `fork`, that
Python starts once and forks for each process.
"""

import os
import pickle
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, NoReturn

import psutil

from snakekit.classroom.errors import Refused
from snakekit.classroom.marking.confinement import MAX_CPU_SECONDS, MAX_MEMORY
from snakekit.language import nrecorded, recorded

CAN_FORK = sys.platform != "win32"
STATUS_IS_TRUE = sys.platform == "linux"  # elsewhere a process that waits is called "running"
MAX_REPLY = 20_000_000  # bytes
MAX_IDLE_SECONDS = 5
MAX_SECONDS = 300  # for a wait that looks like work; a busy machine comes nowhere near it
POLL_SECONDS = 0.05

# What Python needs in order to start. Other variables may hold the instructor's secrets.
KEPT_VARIABLES = (
    *("PATH", "HOME", "LD_LIBRARY_PATH", "PYTHONPATH", "SYSTEMROOT", "APPDATA"),
    "SNAKEKIT_MAX_MEMORY",
)
HASH_SEED = "0"
FIXED_VARIABLES = {
    "PYTHONHASHSEED": HASH_SEED,
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
}

TOO_SLOW = nrecorded(
    "Your code was still running after {count} second of processor time.",
    "Your code was still running after {count} seconds of processor time.",
    MAX_CPU_SECONDS,
).format(count=MAX_CPU_SECONDS)
TOO_BIG = recorded("Your code used more than {size:g} GB of memory.").format(
    size=MAX_MEMORY / 10**9
)
TOO_LOUD = recorded("Your code gave back far more data than any answer needs.")
WAITS = recorded("Your code waited for something that never came.")
ENDED = recorded("Your code ended or crashed Python itself.")


Job = Callable[[], object]  # a function of `jobs.py`, with its arguments


class Stopped(Exception):
    """The process gave no reply. The message tells the student why."""


class Sandbox:
    """Gives one process at a time. `by_system` asks Linux to confine them, not an audit hook."""

    def __init__(self, by_system: bool, modules: list[str]) -> None:
        self.arguments = ["system" if by_system else "hook", *modules]
        self.server: subprocess.Popen[bytes] | None = None

    @contextmanager
    def channel(self) -> Iterator["Channel"]:
        """Start a process, and end it when the block does."""
        with (
            suppress(BrokenPipeError),  # on closing, if the process ended with a job unread
            self.forked() if CAN_FORK else self.spawned() as (requests, replies),
        ):
            greeting = replies.readline()  # sent once confined, before any student's code is read
            if not greeting.strip().isdigit():
                raise Refused(greeting.decode("utf-8") or "The sandbox could not start.")
            with Watchdog(int(greeting)) as watchdog:
                yield Channel(requests, replies, watchdog)

    @contextmanager
    def forked(self) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
        if self.server is None:
            self.control, theirs = socket.socketpair()
            with theirs:
                self.server = self.start("fork", stdin=theirs.fileno(), stdout=subprocess.DEVNULL)
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self.control, [b"."], [theirs.fileno()])
            self.control.recv(1)  # macOS loses a socket that is closed while on its way
        with ours, ours.makefile("wb") as requests, ours.makefile("rb") as replies:
            yield requests, replies

    @contextmanager
    def spawned(self) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
        with self.start("once", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdin and process.stdout
            yield process.stdin, process.stdout

    def start(self, mode: str, stdin: int, stdout: int) -> "subprocess.Popen[bytes]":
        kept = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
        return subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-m",
                "snakekit.classroom.marking.runner",
                mode,
                *self.arguments,
            ],
            stdin=stdin,
            stdout=stdout,
            env=kept | FIXED_VARIABLES,
            start_new_session=True,  # away from the terminal and its Ctrl+C
        )

    def close(self) -> None:
        if self.server:
            self.control.close()
            self.server.wait()
            self.server = None


class Channel:
    """The line to one process. Its limits are for all its jobs together."""

    def __init__(self, requests: IO[bytes], replies: IO[bytes], watchdog: "Watchdog") -> None:
        self.requests, self.replies, self.watchdog = requests, replies, watchdog
        self.stopped_by: str | None = None  # why it takes no more jobs

    def ask(self, job: Job) -> bytes:
        if self.stopped_by:
            self.stop(self.stopped_by)
        reply = b""
        with suppress(OSError):
            pickle.dump(job, self.requests)
            self.requests.flush()
            reply = self.replies.readline(MAX_REPLY + 1)
        if len(reply) > MAX_REPLY:
            self.stop(TOO_LOUD)
        if not reply.endswith(b"\n"):
            self.stop(self.watchdog.reason or ENDED)
        return reply

    def stop(self, reason: str) -> NoReturn:
        self.stopped_by = reason
        raise Stopped(reason)


class Watchdog(threading.Thread):
    """Ends a process that passes a limit, and in any case when the `with` block ends."""

    def __init__(self, pid: int) -> None:
        super().__init__(daemon=True)
        self.process = psutil.Process(pid)
        self.finished = threading.Event()
        self.reason = ""

    def __enter__(self) -> "Watchdog":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.finished.set()
        self.join()

    def run(self) -> None:
        with suppress(psutil.Error):  # it has ended by itself
            self.reason = self.watch()
            self.process.kill()

    def watch(self) -> str:
        """Wait for the job to finish, or return the limit that it passed."""
        started, idle_polls, cpu_before = time.monotonic(), 0, 0.0
        while not self.finished.wait(POLL_SECONDS):
            cpu = sum(self.process.cpu_times()[:2])
            # Only Linux tells a wait from a turn that has not come on a busy machine.
            is_queuing = STATUS_IS_TRUE and self.process.status() != psutil.STATUS_SLEEPING
            is_idle = cpu == cpu_before and not is_queuing
            idle_polls, cpu_before = idle_polls + 1 if is_idle else 0, cpu
            if cpu > MAX_CPU_SECONDS:
                return TOO_SLOW
            if self.process.memory_info().rss > MAX_MEMORY:
                return TOO_BIG
            if idle_polls * POLL_SECONDS > MAX_IDLE_SECONDS:
                return WAITS
            if time.monotonic() - started > MAX_SECONDS:
                return WAITS
        return ""
