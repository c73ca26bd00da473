"""What the live game says."""

import re
from collections.abc import Sequence

from snakekit.live.frames import Frame
from snakekit.live.keys import KeyMap, sign
from snakekit.live.match import Match
from snakekit.visuals.pages import render

GO_ON = "Click the board to go on."
CELL = re.compile(r"(\(-?\d+,) (-?\d+\))")
HOW_TO_STOP = "Space pauses. Escape leaves."
PAUSES = {
    "asked": ["Press Space or click the board to go on.", "R starts again."],
    "away": ["The notebook has the keyboard again.", GO_ON],
    "stopped": ["You pressed the stop button.", GO_ON],
    "busy": ["Python was busy, so the snake waited.", GO_ON],
    "undone": ["Python lost touch with this page, so unseen ticks were undone.", GO_ON],
    "lost": ["Python lost touch with this page.", GO_ON],
}


def banner(title: str, lines: Sequence[str]) -> str:
    """Return the strip under a board, as HTML."""
    return render("live/banner.html", title=title, lines=lines)


def report(
    problem: object = None,
    tick: int | None = None,
    symptoms: Sequence[str] = (),
    printed: Sequence[str] = (),
) -> str:
    """Return what went wrong, what looks wrong and what was printed, as HTML."""
    return render(
        "live/report.html", problem=problem, tick=tick, symptoms=symptoms, printed=printed
    )


def announcement(match: Match, keys: KeyMap | None, reviewing: bool) -> tuple[str, list[str]]:
    """Return a title and lines for the banner. `keys` is None when a pilot steers."""
    extra_keys = [f"{sign(key)}: {words}." for key, words in match.recipe.mode_keys.items()]
    how_to_stop = " ".join([*extra_keys, HOW_TO_STOP])
    if match.state == "playing":
        return "", [how_to_stop]
    if match.state == "broken":
        return "Stopped", ["The reason is under the buttons."]
    if reviewing and match.state == "over":
        return "", ["Click the board to play again."]
    if reviewing:
        return "", [f"Click the board to go on from tick {match.last}."]
    if match.state == "paused":
        return "Paused", PAUSES[match.pause_reason]
    if match.state == "ready":
        return "Click to play", [steering(len(match.players), keys), how_to_stop]
    return result(match)


def result(match: Match) -> tuple[str, list[str]]:
    scores = [frame.score for frame in match.frames]
    again = "Click the board to play again."
    if len(scores) == 1:
        return ending(match.frames[0]), [f"Score {scores[0]} · Best {match.best}", again]
    title = "A draw" if scores[0] == scores[1] else f"Player {scores.index(max(scores)) + 1} wins!"
    return title, [f"{scores[0]} to {scores[1]}", again]


def ending(frame: Frame) -> str:
    if frame.status != "won":
        return "Game over"
    return "Time is up" if frame.extras.is_out_of_time else "You win!"


def steering(players: int, keys: KeyMap | None) -> str:
    if keys is None:
        return "The pilot steers."
    if players == 1:
        return f"Steer with {keys.describe(0)}"
    return f"Player 1: {keys.describe(0)} · Player 2: {keys.describe(1)}"


def with_whole_cells(text: str) -> str:
    """Return `text`, so that no line can break inside a cell such as (4, 5)."""
    return CELL.sub("\\1\N{NO-BREAK SPACE}\\2", text)


def moment(match: Match) -> str:
    """Return the tick in view in words, for reading coordinates off and for screen readers."""
    if match.state == "playing":
        return ""
    boards = [
        f"head {frame.cells[0] if frame.cells else None}, "
        f"length {len(frame.cells)}{f', food {frame.food}' if frame.food else ''}"
        for frame in match.frames
    ]
    return f"Tick {match.viewing} of {match.last}: {' · '.join(boards)}"
