"""What lies outside an answer: files, programs and the network. The grader gives it none."""

import errno
import os
import site
import sys
import sysconfig
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from snakekit.language import recorded
from snakekit.runtime.budget import Reason, budget_at_work
from snakekit.runtime.stand_ins import stop_for
from snakekit.runtime.watchdog import is_inside

WRITING = (os.O_WRONLY, os.O_RDWR, os.O_CREAT, os.O_TRUNC, os.O_APPEND)

# Python reports each such step to an audit hook, under a name that starts with one of these.
OUTSIDE_EVENTS = (
    *("os.", "shutil.", "subprocess.", "_posixsubprocess.", "pty.", "signal.", "resource."),
    *("socket.bind", "socket.connect", "socket.send", "socket.get", "socket.sethostname"),
    *("ctypes.", "_winapi.", "winreg.", "msvcrt.", "fcntl.", "sqlite3.", "syslog.", "webbrowser."),
)
READING_EVENTS = ("open", "os.listdir", "os.scandir")
HARMLESS_EVENTS = ("os.walk", "os.putenv", "os.unsetenv", "os.add_dll_directory")
FREQUENT_EVENTS = {"builtins.id", "object.__getattr__", "object.__setattr__", "sys._getframe"}

NO_FILE = recorded(
    "Your code needs the file {name}, but the grader will have only this notebook. Put it all in "
    "here."
)
NO_OUTSIDE = recorded("Your code reaches outside Python ({name}), which the grader will not allow.")
NO_WRITING = recorded(
    "Your code writes to the file {name}. A check runs it many times, so it may change no file."
)
NO_CHANGE = recorded(
    "Your code would change something outside Python ({name}). A check runs it many times, so it "
    "may not."
)

refusing = threading.local()  # the rules that hold on this thread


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


def changes_outside(event: str, arguments: tuple[Any, ...]) -> bool:
    if event in READING_EVENTS:
        return event == "open" and bool(arguments[2] & sum(WRITING))
    return event.startswith(OUTSIDE_EVENTS) and event not in HARMLESS_EVENTS


def reaches_outside(event: str, arguments: tuple[Any, ...]) -> bool:
    """Return whether an audit event is one that the grader refuses."""
    if changes_outside(event, arguments):
        return True
    return event in READING_EVENTS and not is_library_file(arguments[0])


@contextmanager
def refusing_too(rule: str) -> Iterator[None]:
    listen()
    outer = getattr(refusing, rule, False)
    setattr(refusing, rule, True)
    try:
        yield
    finally:
        setattr(refusing, rule, outer)


def harmlessly() -> AbstractContextManager[None]:
    """Stop guarded code that would change anything outside. It may still read."""
    return refusing_too("changes")


def as_the_grader_would() -> AbstractContextManager[None]:
    """Stop guarded code that reaches outside, and tell its writer that the grader would too."""
    return refusing_too("reading")


def is_like_grading() -> bool:
    return getattr(refusing, "reading", False)


def is_answer_running() -> bool:
    """Return whether this thread runs an answer's code, other than to import a library for it."""
    if not budget_at_work() and not getattr(refusing, "is_answers_thread", False):
        return False
    return not is_inside("_find_and_load", sys._getframe())


@cache  # a hook cannot be taken away again, so there is only ever one
def listen() -> None:
    readable_prefixes()
    sys.addaudithook(refuse)


def refuse(event: str, arguments: tuple[Any, ...]) -> None:
    if event in FREQUENT_EVENTS:
        return
    if is_like_grading() and reaches_outside(event, arguments):
        words = NO_FILE if event == "open" else NO_OUTSIDE
    elif getattr(refusing, "changes", False) and changes_outside(event, arguments):
        words = NO_WRITING if event == "open" else NO_CHANGE
    else:
        return
    if not is_answer_running():
        return
    if words == NO_FILE and not changes_outside(event, arguments):
        refuse_as_the_sandbox_would(arguments[0])
    name = arguments[0] if event == "open" else event
    raise stop_for(Reason("outside", words.format(name=name)))


def refuse_as_the_sandbox_would(path: Any) -> None:
    """Raise the plain error, where code may rightly expect one and go on."""
    if is_inside("updatecache", sys._getframe()):  # a traceback wants a line of source
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)
    if not isinstance(path, int) and not os.path.exists(path):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path)
