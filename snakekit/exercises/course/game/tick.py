"""`tick`, one step of the game, made of the rules."""

from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from snakekit import DOWN, LEFT, PRESETS, RIGHT, UP, Board, Exercise, Game, Mistakes, Rules
from snakekit.bodies import Cell, CountedDeque
from snakekit.engine.directions import Direction
from snakekit.engine.tick import tick
from snakekit.exercises.course.snakes import BODIES, BODY_ERRORS, WAYS, any_snake, winding
from snakekit.language import recorded

WIDTH, HEIGHT = 4, 3
# Translators: where the food is, after a meal.
NEW_FOOD = recorded("on a new free cell")
RETURNED = recorded("returned")
# Translators: "drawn" is picked at random. game.rng is code, so it stays as it is.
USES_RNG = recorded("drawn with game.rng")
# No preset has both, but a `tick` must heed each by itself.
GAMES = PRESETS | {"wrap and tail": replace(PRESETS["wrap"], tail_kills=True)}
SQUARE = [(1, 1), (1, 2), (2, 2), (2, 1)]


def one_tick(
    answer: Any, preset: str, cells: Any, direction: Direction, food: Cell, level: int
) -> dict[str, Any]:
    """Run the answer on a new game, and return what every right `tick` would agree on."""
    start = {"cells": list(cells), "direction": direction, "foods": [food]}
    body = CountedDeque if type(cells) is list else type(cells)
    game = Game(GAMES[preset], seed=1, width=WIDTH, height=HEIGHT, body=body, **start)
    game.level, game.score = level, len(cells) - 1
    rng_before = game.rng.getstate()
    seen = {RETURNED: answer(game, game.rules), "score": game.score}
    if seen[RETURNED] != "dead":  # a dead snake may be left before or after its last move
        has_moved = game.food not in (food, None, *game.cells)  # any free cell is as good
        seen |= {"snake": game.cells, "food": NEW_FOOD if has_moved else game.food}
        if has_moved and len(cells) < 5:  # there is a real choice to make
            seen[USES_RNG] = game.rng.getstate() != rng_before
    return seen | {"_board": (game.cells, game.food)}


def ticks() -> list[tuple[str, list[Cell], Direction, Cell, int]]:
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
        ("wrap and tail", SQUARE, RIGHT, far, 1),
        ("terminal", [(0, 1)], LEFT, far, 1),
        ("levels", two, DOWN, (1, 2), 3),
        ("classic", winding(10), RIGHT, (2, 2), 1),
        ("classic", winding(11), RIGHT, far, 1),
    ]


def any_tick(rng: Random) -> tuple[object, ...]:
    """Return a case on any kind of body, often with the food just ahead."""
    cells = any_snake(rng, WIDTH, HEIGHT, most=10)
    x, y = cells[0]
    direction = rng.choice([(dx, dy) for dx, dy in WAYS if (x + dx, y + dy) not in cells[1:2]])
    free = [cell for cell in product(range(WIDTH), range(HEIGHT)) if cell not in cells]
    ahead = [cell for cell in free if cell == ((x + direction[0]) % WIDTH, y + direction[1])]
    preset, food = rng.choice(["classic", "wrap", "terminal"]), rng.choice(free + ahead * 5)
    return preset, rng.choice(BODIES)(cells), direction, food, rng.randint(1, 3)


def tell_tick(preset: str, cells: list[Cell], direction: Direction, food: Cell, level: int) -> str:
    game = Game(GAMES[preset], width=WIDTH, height=HEIGHT)
    # Translators: each name that starts with "game." is code, so it stays as it is.
    state = recorded(
        "game.direction is {direction}, game.score is {score}, game.points is {points}"
    ).format(direction=direction, score=len(cells) - 1, points=level)
    # Translators: each name that starts with "game." is code, so it stays as it is.
    rules = recorded("game.wraps is {wraps}, game.tail_kills is {tail_kills}").format(
        wraps=game.wraps, tail_kills=game.tail_kills
    )
    return f"tick(game, rules)\n# {state}\n# {rules}"


def draw_tick(
    seen: Any, preset: str, cells: list[Cell], direction: Direction, food: Cell, level: int
) -> Board:
    if seen is not None:
        cells, food = seen["_board"]
    return Board(cells, WIDTH, HEIGHT, food, direction)


MISTAKES = Mistakes()


@MISTAKES.add
def never_wraps(game: Game, rules: Rules) -> str:
    """In this game `game.wraps` is True, but your snake dies at the wall. It should come back in on
    the other side."""
    game.wraps = False
    return tick(game, rules)


@MISTAKES.add
def always_wraps(game: Game, rules: Rules) -> str:
    """In this game `game.wraps` is False, so the wall should kill. Your snake comes back in on the
    other side."""
    game.wraps = True
    return tick(game, rules)


@MISTAKES.add
def tail_never_kills(game: Game, rules: Rules) -> str:
    """In this game `game.tail_kills` is True, and the head goes to the cell that the tail is
    leaving. That should kill. After the move, the body no longer shows where the tail was."""
    game.tail_kills = False
    return tick(game, rules)


@MISTAKES.add
def tail_always_kills(game: Game, rules: Rules) -> str:
    """In this game `game.tail_kills` is False, so the head may follow right behind the tail."""
    game.tail_kills = True
    return tick(game, rules)


@MISTAKES.add
def passes_through_itself(game: Game, rules: Rules) -> str:
    """Your snake runs into itself, and lives. A bite shows in the body only after the move, and
    then the result must be "dead"."""
    return tick(game, Rules(hits_self=lambda body: False))


@MISTAKES.add
def always_one_point(game: Game, rules: Rules) -> str:
    """Your score goes up by 1, but this meal is worth more. `game.points` says how much."""
    game.level = 1
    return tick(game, rules)


@MISTAKES.add
def food_stays(game: Game, rules: Rules) -> str:
    """The snake ate, but `game.food` is the same as before. It must become the cell that
    `place_food` returns."""
    return tick(game, Rules(place_food=lambda *_: game.food))


@MISTAKES.add
def own_dice(game: Game, rules: Rules) -> str:
    """The new food was not drawn with `game.rng`. `place_food` needs that one, so that the same
    seed gives the same game."""
    place_food = rules.place_food
    return tick(game, Rules(place_food=lambda *board: place_food(*board[:3], Random(1))))


@MISTAKES.add
def never_wins(game: Game, rules: Rules) -> str:
    """The snake fills the board, so there is no place for food. That is a win."""
    return tick(game, rules).replace("won", "playing")


@MISTAKES.add
def never_scores(game: Game, rules: Rules) -> str:
    """The snake ate, but `game.score` has not changed. A meal adds `game.points` to it."""
    score = game.score
    status = tick(game, rules)
    game.score = score
    return status


@MISTAKES.add
def food_before_the_move(game: Game, rules: Rules) -> str:
    """The new food is on the cell that the head has just moved to. Its cell must be chosen from
    those that are free after the move."""
    before: Any = list(game.body)
    return tick(game, Rules(place_food=lambda _, *board: rules.place_food(before, *board)))


@MISTAKES.add
def new_tail_kills(game: Game, rules: Rules) -> str:
    """Your snake dies as if its head were compared with its tail after the move. The cell that
    kills is the one where the tail was before the move."""
    tail_kills, game.tail_kills = game.tail_kills, False
    status = tick(game, rules)
    return "dead" if tail_kills and game.body[0] == game.body[-1] else status


@MISTAKES.add
def tail_never_kills_in_a_wrap(game: Game, rules: Rules) -> str:
    """In this game `game.wraps` and `game.tail_kills` are both True, and the tail's cell does not
    kill your snake. It must, whether the game wraps or not."""
    game.tail_kills = game.tail_kills and not game.wraps
    return tick(game, rules)


@MISTAKES.add
def never_grows(game: Game, rules: Rules) -> str:
    """The snake ate, and did not grow. `rules.move` must be told of the meal, so that has to be
    known before the move."""
    return tick(game, Rules(move=lambda body, head, grow: rules.move(body, head, False)))


EXERCISE = Exercise(
    tick,
    cases=ticks,
    generate=any_tick,
    hidden=lambda rng: [any_tick(rng) for _ in range(12)],
    run=one_tick,
    state=lambda preset, cells, *others: (preset, list(cells), *others),
    describe=tell_tick,
    picture=draw_tick,
    errors=BODY_ERRORS,
    mistakes=MISTAKES,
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
