"""What lesson 13 calls to play a bug and to read its code."""

from typing import Any

from IPython.display import Code

from snakekit import is_unwritten, play, source_of
from snakekit.engine.parts import Part
from snakekit.exercises.course.bug_hunt.faulty_parts import BUGS, Bug, ring_with
from snakekit.language import N_, gettext
from snakekit.language.documents import translated_code

# What `show_bug` shows can have no marker in it, so its one comment is offered to translators here.
COMMENT_IN_BUG_3 = N_("the nearest cells are too close to be hit")


def bug_numbered(number: int) -> Bug:
    if number not in BUGS:
        message = gettext("The bugs are numbered 1 to {last}, so there is no {number!r}.")
        raise ValueError(message.format(last=len(BUGS), number=number))
    return BUGS[number]


def game_for(number: int, fix: Part | None = None) -> dict[str, Any]:
    """Return the options for `play` that show a bug, or the same game on its fix."""
    bug = bug_numbered(number)
    if fix is not None and not callable(fix):
        message = gettext("A fix is a function, not {fix!r}. Give its name with no brackets.")
        raise TypeError(message.format(fix=fix))
    if is_unwritten(fix):
        print(gettext("Your fix is not written yet, so this game still has the bug."))
        fix = None
    code = fix or bug.code
    if bug.part == "grow":  # a method of the body, and no part of the game by itself
        return bug.game | {"body": ring_with(code)}
    return bug.game | {bug.part: code}


def play_bug(number: int, fix: Part | None = None) -> Any:
    """Show the game that has this bug. With `fix`, the same game runs on that function."""
    return play(**game_for(number, fix), saved=False)


def show_bug(number: int) -> Code:
    """Show the code that has this bug."""
    return Code(translated_code(source_of(bug_numbered(number).code)), language="python")
