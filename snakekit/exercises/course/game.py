"""Lesson 09: `direction_for` and `tick`."""

import string
from random import Random
from typing import Any

from snakekit.bodies import Cell
from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP, Direction, direction_for
from snakekit.engine.game import Game
from snakekit.engine.parts import Rules
from snakekit.engine.tick import tick
from snakekit.exercises.exercise import Exercise
from snakekit.exercises.plain import Aside
from snakekit.exercises.snakes import winding
from snakekit.exercises.trial import Case, Trial
from snakekit.visuals.board import Board

ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
OTHER_KEYS = ["x", "Q", " ", "Enter", "Shift", "Alt", "Delete", "PageUp", "PageDown", "1", "wa", ""]


def no_letters(key: str) -> Direction | None:
    """The arrows work. W, A, S and D should steer too."""
    return direction_for(key) if key in ARROWS else None


def no_capitals(key: str) -> Direction | None:
    """With Caps Lock on, the key's name is a capital letter, and yours ignores it."""
    return None if key.isupper() else direction_for(key)


def no_arrows(key: str) -> Direction | None:
    """The letters work, but the arrows do not. If you make the key lower case, what does
    "ArrowUp" turn into?"""
    return None if key in ARROWS else direction_for(key)


def y_goes_up(key: str) -> Direction | None:
    """Up and down are the wrong way round. On the board, y grows downward."""
    direction = direction_for(key)
    return direction and (direction[0], -direction[1])


def fails_on_other_keys(key: str) -> Direction | None:
    """Square brackets raise KeyError for a key that is not in the dict. Which method of a dict
    gives None for it?"""
    if direction_for(key) is None:
        raise KeyError(key)
    return direction_for(key)


DIRECTION_FOR = Exercise(
    direction_for,
    cases=[*ARROWS, *"wasdWASD", *OTHER_KEYS],
    hidden=[*string.ascii_letters[::3], "Escape", "Space", "AltGraph", "Dead", "F1", "Tab"],
    mistakes=[no_letters, no_capitals, no_arrows, y_goes_up, fails_on_other_keys],
    hints=[
        "A dict can pair each key's name with its direction. Its `get` gives None for any other.",
        "Make a dict from the eight names, in lower case, to UP, DOWN, LEFT and RIGHT. Look up "
        "`key.lower()` in it with `get`, and return that.",
    ],
    why="The dict is the whole rule, written as data. `lower` makes Caps Lock harmless.",
)

WIDTH, HEIGHT = 4, 3
NEW_FOOD = "on a new free cell"
SQUARE = [(1, 1), (1, 2), (2, 2), (2, 1)]


def one_tick(
    answer: Any, preset: str, cells: list[Cell], direction: Direction, food: Cell, level: int
) -> dict[str, Any]:
    game = Game(
        preset, seed=1, width=WIDTH, height=HEIGHT, cells=cells, direction=direction, foods=[food]
    )
    game.level, game.score = level, 5
    chance = game.rng.getstate()
    seen = {"returned": answer(game, game.rules), "score": game.score}
    if seen["returned"] != "dead":  # a dead snake may be left before or after its last move
        seen |= {"snake": game.cells, "food": fate_of(food, game)}
    if seen.get("food") == NEW_FOOD and len(cells) < 5:  # there is a real choice to make
        seen["drawn with game.rng"] = game.rng.getstate() != chance
    return seen | {"board": Aside((game.cells, game.food))}


def fate_of(old_food: Cell, game: Game) -> str:
    """Say where the food is in words, since any free cell is a right place for a new one."""
    if game.food is None:
        return "none"
    if game.food in game.cells:
        return "under the snake"
    return "where it was" if game.food == old_food else NEW_FOOD


def ticks() -> list[Case]:
    two, far = [(1, 1), (0, 1)], (3, 2)
    return [
        ("classic", [(1, 1)], RIGHT, far, 1),
        ("classic", two, UP, far, 1),
        ("classic", two, RIGHT, (2, 1), 1),
        ("classic", [(3, 1)], RIGHT, far, 1),
        ("classic", [(1, 0), (1, 1)], UP, far, 1),
        ("classic", [(1, 2), (1, 1)], DOWN, far, 1),
        ("classic", [(1, 1), (2, 1)], LEFT, far, 1),
        ("classic", [*SQUARE, (2, 0)], RIGHT, far, 1),
        ("wrap", [*SQUARE, (2, 0)], RIGHT, far, 1),
        ("wrap", [(3, 1), (2, 1)], RIGHT, far, 1),
        ("wrap", [(3, 0)], UP, far, 1),
        ("terminal", SQUARE, RIGHT, far, 1),
        ("classic", SQUARE, RIGHT, far, 1),
        ("terminal", [(0, 1)], LEFT, far, 1),
        ("levels", two, DOWN, (1, 2), 3),
        ("classic", winding(10), RIGHT, (2, 2), 1),
        ("classic", winding(11), RIGHT, far, 1),
    ]


def hidden_ticks() -> list[Case]:
    return [
        (preset, [(0, 0), (0, 1), (1, 1), (1, 0)], direction, (3, 0), 2)
        for preset in ("arcade", "wrap", "terminal")
        for direction in (UP, LEFT, RIGHT)
    ]


def tell_tick(preset: str, cells: list[Cell], direction: Direction, food: Cell, level: int) -> str:
    game = Game(preset, width=WIDTH, height=HEIGHT)
    return (
        f"tick(game, rules)\n# game.direction is {direction}, game.score is 5, game.points is "
        f"{level}\n# game.wraps is {game.wraps}, game.tail_kills is {game.tail_kills}"
    )


def draw_tick(
    seen: Any, _: str, cells: list[Cell], direction: Direction, food: Cell, __: int
) -> Any:
    cells, food = seen["board"].data if seen else (cells, food)
    return Board(cells, WIDTH, HEIGHT, food, direction)


def never_wraps(game: Game, rules: Rules) -> str:
    """In this game `game.wraps` is True, so the head should be wrapped before the wall test."""
    game.wraps = False
    return tick(game, rules)


def always_wraps(game: Game, rules: Rules) -> str:
    """In this game `game.wraps` is False, so the wall should kill."""
    game.wraps = True
    return tick(game, rules)


def tail_never_kills(game: Game, rules: Rules) -> str:
    """In this game `game.tail_kills` is True, and the head goes to the cell that the tail is
    leaving. After the move that cell has been dropped, so when must you look at it?"""
    game.tail_kills = False
    return tick(game, rules)


def tail_always_kills(game: Game, rules: Rules) -> str:
    """In this game `game.tail_kills` is False, so the head may follow right behind the tail."""
    game.tail_kills = True
    return tick(game, rules)


def passes_through_itself(game: Game, rules: Rules) -> str:
    """Your snake runs through itself. Does `hits_self` look at the body after the move?"""
    return tick(game, Rules(hits_self=lambda body: False))


def always_one_point(game: Game, rules: Rules) -> str:
    """On higher levels a meal is worth more than 1. `game.points` says how much."""
    game.level = 1
    return tick(game, rules)


def food_stays(game: Game, rules: Rules) -> str:
    """The snake ate, but the food did not move. Is what `place_food` returns kept in the game?"""
    return tick(game, Rules(place_food=lambda *_: game.food))


def own_dice(game: Game, rules: Rules) -> str:
    """Give `game.rng` to `place_food`. With any other, the same seed gives different games."""
    place_food = rules.place_food
    return tick(game, Rules(place_food=lambda *board: place_food(*board[:3], Random(1))))


def never_wins(game: Game, rules: Rules) -> str:
    """The snake fills the board, so there is no place for food. That is a win."""
    return tick(game, rules).replace("won", "playing")


TICK = Exercise(
    tick,
    trials=[Trial(ticks, hidden_ticks, one_tick, describe=tell_tick, picture=draw_tick)],
    mistakes=[
        never_wraps,
        always_wraps,
        tail_never_kills,
        tail_always_kills,
        passes_through_itself,
        always_one_point,
        food_stays,
        own_dice,
        never_wins,
    ],
    hints=[
        "Each step is one call to a rule that you know. The order is what matters: which tests "
        "need the body as it was before the move, and which as it is after?",
        "Find the next head, and wrap it if the game wraps. Die on a wall, or on the tail's cell "
        "if that kills. See if the snake eats, and move it. Die if it has hit itself. If it ate, "
        "add the points and place new food; no place for food is a win.",
    ],
    why="The wall and the leaving tail are judged before the move, and the rest of the body after "
    "it. Food is placed last, so that it cannot land under the new head.",
)

EXERCISES = [DIRECTION_FOR, TICK]
