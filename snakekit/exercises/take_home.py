"""`take_home`: a learner's whole game, as one Python file."""

import itertools
import sys
from pathlib import Path
from typing import Any

from snakekit.checker.judge.findings import Status
from snakekit.exercises.cards import Shown, message
from snakekit.language import N_, gettext, ngettext
from snakekit.language.documents import translated_code
from snakekit.runtime.problem import retold_problem
from snakekit.saved.inlining import with_saved_work
from snakekit.saved.store import write_whole
from snakekit.source.history import cells_run, variable_for
from snakekit.source.reader import Program
from snakekit.source.stubs import unfinished

# Without -i, the game would go on using the file's functions after the notebook's are edited.
OPENING = N_("My game of Snake. To play, put %run -i and this file's name in a code cell.")
NOT_SAVED = N_("Not saved")
NO_CODE = N_("It could not be saved, since no code cell defines it.")


def take_home(game: Any) -> Shown:
    """Write the function `game`, with all that it uses, to a file that runs it. Show the file."""
    if not callable(game):
        raise TypeError(gettext("take_home needs your function's name, with no brackets after it."))
    if names := unfinished(game):
        advice = gettext("Write {names} first.").format(names=", ".join(names))
        return message(gettext("Not saved yet"), [(advice, "")], Status.NOT_STARTED)
    caller = sys._getframe(1)
    name = variable_for(game, "", caller.f_globals) or ""
    answer = Program(cells_run(caller)).latest(name, name)
    if answer.errors or not answer.blocks:
        errors = "\n".join(map(retold_problem, answer.errors))
        return message(gettext(NOT_SAVED), [(gettext(NO_CODE), errors)], Status.ERROR)
    opening = translated_code(f'"""{OPENING}"""')
    ending = f'if __name__ == "__main__":\n    {name}()\n'
    text = f"{opening}\n\n{with_saved_work(answer).source}\n\n{ending}"
    try:
        path = write_new(name, text.encode("utf-8"))
    except OSError as error:
        why = gettext("It could not be saved: {error}.").format(error=error)
        return message(gettext(NOT_SAVED), [(why, "")], Status.ERROR)
    lines = len(text.splitlines())
    advice = ngettext(
        "It has {count} line. To play it in any notebook, run `%run -i {path}`.",
        "It has {count} lines. To play it in any notebook, run `%run -i {path}`.",
        lines,
    ).format(count=lines, path=path)
    return message(gettext("Saved as {path}").format(path=path), [(advice, text)], Status.PASSED)


def write_new(name: str, contents: bytes) -> Path:
    """Write to the first free name. A file that is there may have been edited, so it stays."""
    numbered = (Path(f"{name}_{number}.py") for number in itertools.count(2))
    paths = itertools.chain([Path(f"{name}.py")], numbered)
    path = next(path for path in paths if not path.exists() or path.read_bytes() == contents)
    write_whole(path, contents)
    return path
