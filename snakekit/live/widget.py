"""`play`: Snake, live in a notebook, on the learner's own parts."""

import asyncio
from collections.abc import Collection, Iterable
from functools import partial
from itertools import islice
from typing import Any

from IPython.display import display

from snakekit.engine.errors import BadOption
from snakekit.engine.mode import Mode
from snakekit.engine.parts import Part
from snakekit.engine.presets import Preset, preset_named
from snakekit.engine.setup import checked_mode
from snakekit.language import N_, gettext, nrecorded, recorded
from snakekit.live.credits import credits
from snakekit.live.keys import KeyMap, Keys
from snakekit.live.match import Match
from snakekit.live.parts import choose_parts
from snakekit.live.recipe import Recipe
from snakekit.live.screen import Screen
from snakekit.live.session import LiveGame
from snakekit.source.stubs import is_unwritten, unfinished
from snakekit.visuals.look import LOOKS

GAME_OPTIONS = ("width", "height", "cells", "direction", "foods")
FASTEST_MS, SLOWEST_MS = 5, 10_000
MAX_SIDE = 200  # cells; with more, a cell would be too small to see

BAD_PACE = recorded("tick_ms is in milliseconds, from {least} to {most}, not {value!r}.")
BAD_LOOK = recorded("There is no look called {name!r}. Choose from: {looks}.")
# Translators: "players" is the name of an option, and stays as it is.
BAD_PLAYERS = recorded("players must be 1 or 2, not {value!r}.")
BAD_PILOT = recorded(
    "pilot= needs a function, not {value!r}. Give its name with no brackets after it."
)
NO_NOTEBOOK = N_(
    "play() needs a notebook: run `snakekit start` to open one. Game() works anywhere."
)

_open_games: list[LiveGame] = []


def play(
    preset: str | Preset = "classic",
    *,
    tick_ms: float | None = None,
    look: str | None = None,
    players: int = 1,
    keys: Keys = None,
    structure: bool = False,
    pilot: Part | None = None,
    mode: Mode | None = None,
    saved: bool = True,
    seed: int | None = None,
    **options_and_parts: Any,
) -> LiveGame:
    """Show a game of Snake that starts when you click on it.

    It runs on the parts that you give, as in `play(move=move)`; then on your saved parts, unless
    `saved` is False; and on ours for the rest. It takes all the options of `Game`, and these:

    tick_ms    how long a tick lasts, in milliseconds
    look       "canvas", "terminal" or "ascii"
    players    1 or 2
    keys       other keys for up, left, down and right, such as "ijkl" or {"i": UP}
    structure  True shows the body beside the board, with the work of each move
    pilot      a function that is given the game and returns a direction, in place of keys
    mode       a `Mode`, which adds a new rule
    """
    preset = preset if isinstance(preset, Preset) else preset_named(preset)
    look = preset.look if look is None else str(look).strip().lower()
    check_options(tick_ms, look, players, pilot)
    key_map = KeyMap(players, keys)
    check_mode(mode, players, key_map)
    options = {name: rereadable(name, options_and_parts.pop(name, None)) for name in GAME_OPTIONS}
    check_side(options["width"] or preset.width, options["height"] or preset.height)
    lineup = choose_parts(options_and_parts, saved)
    if pilot and is_unwritten(pilot):
        pilot = None
        lineup.notes.append(gettext("Your pilot is not written yet, so you steer with the keys."))
    recipe = Recipe(preset, options, lineup.parts, pilot, structure, mode, lineup.saved)
    for name in unfinished(*recipe.additions().values()) if mode else ():
        note = gettext("Your {name} is not written yet, and this game needs it.")
        lineup.notes.append(note.format(name=name))
    new_match = partial(Match, recipe, players, seed)
    match = new_match()

    require_notebook()
    close_removed_games()
    screen = Screen(match, credits(recipe, lineup.notes), look, None if pilot else key_map)
    live = LiveGame(match, new_match, screen, key_map, tick_ms)
    _open_games.append(live)
    display(live)
    return live


def rereadable(name: str, option: Any) -> Any:
    """Return an option as each restart will need it. Foods that may never end stay unread."""
    if name not in ("cells", "foods") or not isinstance(option, Iterable):
        return option
    if isinstance(option, Collection):
        return list(option)
    return iter(option) if name == "foods" else list(islice(option, MAX_SIDE**2 + 1))


def check_mode(mode: object, players: int, key_map: KeyMap) -> None:
    if mode is None:
        return
    key_map.check_free(checked_mode(mode).keys)
    if players > 1:
        raise BadOption(recorded("A game with a mode is for one player."))


def check_options(tick_ms: object, look: str, players: object, pilot: object) -> None:
    if tick_ms is not None and not (
        isinstance(tick_ms, int | float) and FASTEST_MS <= tick_ms <= SLOWEST_MS
    ):
        raise BadOption(BAD_PACE.format(least=FASTEST_MS, most=SLOWEST_MS, value=tick_ms))
    if look not in LOOKS:
        raise BadOption(BAD_LOOK.format(name=look, looks=", ".join(LOOKS)))
    if not isinstance(players, int) or players not in (1, 2):
        raise BadOption(BAD_PLAYERS.format(value=players))
    if pilot is not None and not callable(pilot):
        raise BadOption(BAD_PILOT.format(value=pilot))


def check_side(*sides: object) -> None:
    for side in sides:
        if isinstance(side, int) and side > MAX_SIDE:
            message = nrecorded(
                "A live board has {count} cell along a side at most, not {side}.",
                "A live board has {count} cells along a side at most, not {side}.",
                MAX_SIDE,
            )
            raise BadOption(message.format(count=MAX_SIDE, side=side))


def require_notebook() -> None:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        raise RuntimeError(gettext(NO_NOTEBOOK)) from None


def close_removed_games() -> None:
    """Each run of a code cell makes a new canvas, and the page would keep them all."""
    for live in [live for live in _open_games if live.screen.keeper.removed]:
        _open_games.remove(live)
        live.close()
