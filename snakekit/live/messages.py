"""What the live game says."""

import re
from collections.abc import Sequence

from snakekit.language import N_, gettext, pgettext
from snakekit.live.frames import Frame
from snakekit.live.keys import KeyMap, sign
from snakekit.live.match import Match
from snakekit.runtime.problem import Problem
from snakekit.visuals.pages import render

CELL = re.compile(r"(\(-?\d+,) (-?\d+\))")

# Translators: a title in large letters, under the board. Keep it to two or three words.
CLICK_TO_PLAY = N_("Click to play")
GO_ON = N_("Click the board to go on.")
PLAY_AGAIN = N_("Click the board to play again.")
HOW_TO_STOP = N_("Space pauses. Escape leaves.")
PAUSES = {
    # Translators: keep it within 50 letters, or the buttons move when the game is paused.
    "asked": [N_("Press Space or click the board to go on."), N_("R starts again.")],
    "away": [N_("The notebook has the keyboard again."), GO_ON],
    "stopped": [N_("You pressed the stop button."), GO_ON],
    "busy": [N_("Python was busy, so the snake waited."), GO_ON],
    "undone": [N_("Python lost touch with this page, so unseen ticks were undone."), GO_ON],
    "lost": [N_("Python lost touch with this page."), GO_ON],
}


def banner(title: str, lines: Sequence[str]) -> str:
    """Return the strip under a board, as HTML."""
    return render("live/banner.html", title=title, lines=lines)


def report(
    problem: Problem | str | None = None,
    tick: int | None = None,
    symptoms: Sequence[str] = (),
    printed: Sequence[str] = (),
) -> str:
    """Return what went wrong, what looks wrong and what was printed, as HTML."""
    told = problem.told() if isinstance(problem, Problem) else problem
    return render("live/report.html", problem=told, tick=tick, symptoms=symptoms, printed=printed)


def announcement(match: Match, keys: KeyMap | None, reviewing: bool) -> tuple[str, list[str]]:
    """Return a title and lines for the banner. `keys` is None when a pilot steers."""
    extra_keys = [
        # Translators: a key, and what it does, as in "U: Undo."
        gettext("{key}: {action}.").format(key=sign(key), action=words)
        for key, words in match.recipe.mode_keys.items()
    ]
    how_to_stop = " ".join([*extra_keys, gettext(HOW_TO_STOP)])
    if match.state == "playing":
        return "", [how_to_stop]
    if match.state == "broken":
        return stopped(), [gettext("The reason is under the buttons.")]
    if reviewing and match.state == "over":
        return "", [gettext(PLAY_AGAIN)]
    if reviewing:
        return "", [gettext("Click the board to go on from tick {tick}.").format(tick=match.last)]
    if match.state == "paused":
        return paused(), [gettext(line) for line in PAUSES[match.pause_reason]]
    if match.state == "ready":
        return gettext(CLICK_TO_PLAY), [steering(len(match.players), keys), how_to_stop]
    return result(match)


def paused() -> str:
    return pgettext("title under the board", "Paused")


def stopped() -> str:
    return pgettext("title under the board", "Stopped")


def final_score(score: int) -> str:
    return gettext("Score: {score}").format(score=score)


def result(match: Match) -> tuple[str, list[str]]:
    scores = [frame.score for frame in match.frames]
    if len(scores) == 1:
        line = gettext("Score {score} · Best {best}").format(score=scores[0], best=match.best)
        return ending(match.frames[0]), [line, gettext(PLAY_AGAIN)]
    first, second = scores
    if first == second:
        title = pgettext("neither player wins", "A draw")
    else:
        title = gettext("Player {player} wins!").format(player=1 if first > second else 2)
    line = pgettext("two players' scores", "{first} to {second}").format(first=first, second=second)
    return title, [line, gettext(PLAY_AGAIN)]


def ending(frame: Frame) -> str:
    if frame.status != "won":
        return gettext("Game over")
    return gettext("Time is up") if frame.extras.is_out_of_time else gettext("You win!")


def steering(players: int, keys: KeyMap | None) -> str:
    if keys is None:
        return gettext("The pilot steers.")
    if players == 1:
        return gettext("Steer with {keys}").format(keys=keys.describe(0))
    # Translators: each placeholder is a player's keys, such as W A S D.
    both = gettext("Player 1: {first} · Player 2: {second}")
    return both.format(first=keys.describe(0), second=keys.describe(1))


def with_whole_cells(text: str) -> str:
    """Return `text`, so that no line can break inside a cell such as (4, 5)."""
    return CELL.sub("\\1\N{NO-BREAK SPACE}\\2", text)


def moment(match: Match) -> str:
    """Return the tick in view in words, for reading coordinates off and for screen readers."""
    if match.state == "playing":
        return ""
    boards = " · ".join(map(in_words, match.frames))
    # Translators: {boards} is as in "head (3, 4), length 5".
    line = gettext("Tick {tick} of {last}: {boards}")
    return line.format(tick=match.viewing, last=match.last, boards=boards)


def in_words(frame: Frame) -> str:
    if frame.food:
        words = gettext("head {head}, length {length}, food {food}")
    else:
        words = gettext("head {head}, length {length}")
    head = frame.cells[0] if frame.cells else None
    return words.format(head=head, length=len(frame.cells), food=frame.food)
