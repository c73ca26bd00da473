"""`take_home`: a learner's whole game, as one Python file."""

import itertools
import sys
from pathlib import Path
from typing import Any

from snakekit.exercises import cards
from snakekit.exercises.cards import Shown
from snakekit.learner.source import NoSource, source_of
from snakekit.learner.unfinished import unfinished

# Without -i, the game would go on using the file's functions after the notebook's are edited.
OPENING = '"""My game of Snake. To play, put %run -i and this file\'s name in a code cell."""\n\n'


def take_home(game: Any) -> Shown:
    """Write the function `game`, with all that it uses, to a file that runs it. Show the file."""
    if not callable(game):
        raise TypeError("take_home needs your function's name, with no brackets after it.")
    if names := unfinished(game):
        return told("not started", "Not saved yet", f"Write {', '.join(names)} first.")
    name = game.__name__
    try:
        source = source_of(game, name, sys._getframe(1).f_globals)
        text = f'{OPENING}{source}\n\nif __name__ == "__main__":\n    {name}()\n'
        path = write_new(name, text.encode("utf-8"))
    except (NoSource, OSError) as error:
        return told("error", "Not saved", f"It could not be saved: {error}.")
    advice = (
        f"It has {len(text.splitlines())} lines. To play it in any notebook, run `%run -i {path}`."
    )
    return told("passed", f"Saved as {path}", advice, text)


def write_new(name: str, contents: bytes) -> Path:
    """Write to the first free name. A file that is there may have been edited, so it stays."""
    numbered = (Path(f"{name}_{number}.py") for number in itertools.count(2))
    paths = itertools.chain([Path(f"{name}.py")], numbered)
    path = next(path for path in paths if not path.exists() or path.read_bytes() == contents)
    path.write_bytes(contents)
    return path


def told(status: str, heading: str, words: str, code: str = "") -> Shown:
    listing = f'<div style="max-height:30em;overflow:auto">{cards.code(code)}</div>' if code else ""
    body = cards.paragraph(words) + listing
    return Shown(f"{heading}\n{words}\n{code}".strip(), cards.card(status, heading, body))
