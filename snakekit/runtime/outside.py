"""What lies outside an answer: files, programs and the network. The grader gives it none."""

import builtins
import io
import os
import site
import sys
import sysconfig
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from snakekit.runtime.guard import this_thread

WRITING = (os.O_WRONLY, os.O_RDWR, os.O_CREAT, os.O_TRUNC, os.O_APPEND)

# Python reports each such step to an audit hook, under a name that starts with one of these.
OUTSIDE_EVENTS = (
    *("os.", "shutil.", "subprocess.", "_posixsubprocess.", "pty.", "signal.", "resource."),
    *("socket.bind", "socket.connect", "socket.send", "socket.get", "socket.sethostname"),
    *("ctypes.", "_winapi.", "winreg.", "msvcrt.", "fcntl.", "sqlite3.", "syslog.", "webbrowser."),
)
READING_EVENTS = ("open", "os.listdir", "os.scandir")
HARMLESS_EVENTS = ("os.walk", "os.putenv", "os.unsetenv", "os.add_dll_directory")
TRACING_EVENTS = {"builtins.id", "object.__getattr__"}  # the guard causes these at every call

NO_FILE = "Your code needs {name}, but the grader will have only this notebook. Put it all in here."
NO_OUTSIDE = "Your code reaches outside Python ({event}), which the grader will not allow."

refusing = threading.local()


def readable_folders() -> list[str]:
    """Return the folders that hold Python, its packages and the libraries that they load."""
    folders: list[str | Path] = [
        Path(__file__).parents[1],
        *(sysconfig.get_path(name) for name in ("stdlib", "platstdlib")),
        *site.getsitepackages()[sys.platform == "win32" :],  # Windows lists the prefix first
        *filter(None, [site.getusersitepackages()]),  # in a browser, a user has no such folder
        *(Path(sys.base_prefix, name) for name in ("lib", "DLLs")),
        *("/lib", "/lib64", "/usr/lib", "/usr/lib64"),
    ]
    return [os.path.realpath(folder) for folder in folders if os.path.isdir(folder)]


@cache
def readable_prefixes() -> tuple[str, ...]:
    return tuple(os.path.normcase(folder + os.sep) for folder in readable_folders())


def is_library_file(path: Any) -> bool:
    if path is None or isinstance(path, int):
        return False
    real = os.path.realpath(os.fsdecode(path))
    return os.path.normcase(real + os.sep).startswith(readable_prefixes())


def reaches_outside(event: str, arguments: tuple[Any, ...]) -> bool:
    """Return whether an audit event is one that the grader refuses."""
    if event in READING_EVENTS:
        writes = event == "open" and arguments[2] & sum(WRITING)
        return bool(writes) or not is_library_file(arguments[0])
    return event.startswith(OUTSIDE_EVENTS) and event not in HARMLESS_EVENTS


@contextmanager
def as_the_grader_would() -> Iterator[None]:
    """Stop guarded code that reaches outside, and tell its writer that the grader would too."""
    listen()
    outer, refusing.now = getattr(refusing, "now", False), True
    try:
        yield
    finally:
        refusing.now = outer


def is_like_grading() -> bool:
    return getattr(refusing, "now", False)


@cache  # a hook cannot be taken away again, so there is only ever one
def listen() -> None:
    readable_prefixes()
    sys.addaudithook(refuse)


def refuse(event: str, arguments: tuple[Any, ...]) -> None:
    if event in TRACING_EVENTS or not is_like_grading():
        return
    tracer = getattr(this_thread, "tracer", None)
    if tracer and not (tracer.finished or tracer.importing) and reaches_outside(event, arguments):
        if event == "open":
            raise tracer.stopped("outside", NO_FILE.format(name=f"the file {arguments[0]}"))
        raise tracer.stopped("outside", NO_OUTSIDE.format(event=event))


class PrintedFile(io.TextIOBase):
    """A file whose text is printed, and so shown with the case that made it."""

    def write(self, text: Any) -> int:
        sys.stdout.write(text if isinstance(text, str) else repr(text))
        return len(text)


@contextmanager
def writes_printed() -> Iterator[None]:
    """Print what guarded code writes to a file. A debugging file then costs no mark, and running
    an answer again can never empty a file of the learner's."""
    real_open = builtins.open

    def open_unless_writing(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        tracer = getattr(this_thread, "tracer", None)
        if tracer and not (tracer.finished or tracer.importing) and set(mode) & set("wax"):
            return PrintedFile()
        return real_open(file, mode, *more, **named)

    builtins.open = io.open = open_unless_writing
    try:
        yield
    finally:
        builtins.open = io.open = real_open
