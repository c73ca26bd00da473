"""A pilot that fills the board. A pilot is a function that takes a game and returns a direction.

A cycle is a round trip that visits every cell once. A snake that lies along a cycle and follows
it cannot hit itself, but it is slow: the food is half a lap away, on average.

So before each step this pilot tries to change the part of the cycle that the snake is not on. It
cuts out a detour just ahead of the head, and joins it on again somewhere else. What comes out is
still a cycle with the snake along it, so the snake is as safe as before. A change is kept only
if it does not put the food further away, so the snake always gets there.
"""

from weakref import WeakKeyDictionary

from snakekit.bodies import Cell
from snakekit.engine.directions import DIRECTIONS, Direction
from snakekit.engine.game import Game
from snakekit.engine.rules import next_head

Cycle = list[Cell]  # each cell is beside the next, and the last is beside the first

# The cycle that each game is following. An entry goes away when its game does.
_cycles: WeakKeyDictionary[Game, Cycle] = WeakKeyDictionary()


def autopilot(game: Game) -> Direction:
    """Return the way to go. Once the snake lies along a cycle, this cannot lose.

    A snake that starts along none takes the cycle with the most room, and is on it within its
    own length. Only a coiled start, or a tiny board with a meal at every step, can stop that.
    """
    cycle = starting_at(game.body[0], _cycles.get(game) or plain_cycles(game)[0])
    if not is_following(game, cycle):  # the game is new, or someone has stepped it back
        cycle = max([cycle, *plain_cycles(game)], key=lambda choice: spare_steps(game, choice))
    # A learner's own `place_food` may put the food under the snake, or even off the board.
    if is_following(game, cycle) and game.food in cycle and game.food not in game.body:
        cycle = best_shortcut(game, cycle, game.food)
    _cycles[game] = cycle
    return direction_to(cycle[0], cycle[1])


def direction_to(cell: Cell, neighbour: Cell) -> Direction:
    """Return the direction of one step from `cell` to `neighbour`."""
    return (neighbour[0] - cell[0], neighbour[1] - cell[1])


def distance(cell: Cell, other: Cell) -> int:
    """Return how many steps apart two cells are on an empty board."""
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


def starting_at(cell: Cell, cycle: Cycle) -> Cycle:
    """Return the same cycle, listed from `cell`."""
    start = cycle.index(cell)
    return cycle[start:] + cycle[:start]


def reverses(game: Game, cell: Cell) -> bool:
    """Return whether a step to `cell` is a reversal, which the game would ignore."""
    return next_head(cell, game.direction) == game.body[0]


def is_following(game: Game, cycle: Cycle) -> bool:
    """Return whether the snake lies along `cycle`, which starts at its head, and can go on."""
    behind_head = game.cells[1:]
    return cycle[::-1][: len(behind_head)] == behind_head and not reverses(game, cycle[1])


# Getting onto a cycle


def make_cycle(width: int, height: int) -> Cycle:
    """Return every cell once, in the order of a round trip. The height must be even."""
    cycle = []
    for y in range(height):
        row = []
        for x in range(1, width):  # column 0 is kept for the way home
            row.append((x, y))
        if y % 2 == 1:
            row.reverse()
        cycle.extend(row)
    for y in range(height - 1, -1, -1):
        cycle.append((0, y))
    return cycle


def plain_cycles(game: Game) -> list[Cycle]:
    """Return `make_cycle`'s round trip turned, mirrored and reversed, each listed from the head."""
    width, height = game.width, game.height
    if min(width, height) < 2 or width * height % 2 == 1:
        raise ValueError(
            f"The autopilot needs a round trip through every cell, and a {width}×{height} board "
            "has none. Make both sides 2 or more, and at least one of them even."
        )
    cycles = []
    if height % 2 == 0:
        cycles.append(make_cycle(width, height))
    if width % 2 == 0:
        cycles.append([(x, y) for y, x in make_cycle(height, width)])
    cycles += [[(width - 1 - x, y) for x, y in cycle] for cycle in cycles]
    cycles += [[(x, height - 1 - y) for x, y in cycle] for cycle in cycles]
    cycles += [cycle[::-1] for cycle in cycles]
    return [starting_at(game.body[0], cycle) for cycle in cycles]


def spare_steps(game: Game, cycle: Cycle) -> int:
    """Return by how many steps the head would miss the body, at the closest, on `cycle`."""
    if reverses(game, cycle[1]):
        return -len(cycle)
    arrives = {cell: steps for steps, cell in enumerate(cycle[1:] + cycle[:1], start=1)}
    return min(arrives[cell] - leaves for leaves, cell in enumerate(game.cells[::-1], start=1))


# Making the way to the food shorter


def best_shortcut(game: Game, cycle: Cycle, food: Cell) -> Cycle:
    """Return `cycle`, changed if that gives a first step nearer to the food, or a shorter way."""
    tail_index = len(cycle) - len(game.body) + 1
    ahead, snake = cycle[:tail_index], cycle[tail_index:]
    choices = [ahead]
    for direction in DIRECTIONS:
        cell = next_head(ahead[0], direction)
        if cell in ahead[2:] and not reverses(game, cell):
            choices.append(with_shortcut(ahead, cell))
    no_longer = [path for path in choices if path.index(food) <= ahead.index(food)]
    return min(no_longer, key=lambda path: (distance(path[1], food), path.index(food))) + snake


def with_shortcut(path: list[Cell], cell: Cell) -> list[Cell]:
    """Return `path` with `cell` as its first step, or as it is if that would leave cells out.

    Here the head H goes straight to C. It skips the detour a b c d, and visits it after P:

        b → c   Q →         b → c → Q →
        ↑   ↓   ↑           ↑
        a   d   P           a ← d ← P
        ↑   ↓   ↑                   ↑
        H   C → ·           H → C → ·
    """
    cut = path.index(cell)
    detour, rest = path[1:cut], path[cut:]
    if distance(detour[0], detour[-1]) > 1:
        return path  # only a detour that closes into a cycle can be entered anywhere
    before = dict(zip(detour, detour[-1:] + detour[:-1], strict=True))
    for join in range(len(rest) - 1, 0, -1):  # as late as we can, to be after the food
        for direction in DIRECTIONS:
            way_in = next_head(rest[join - 1], direction)
            if way_in in before and distance(before[way_in], rest[join]) == 1:
                return path[:1] + rest[:join] + starting_at(way_in, detour) + rest[join:]
    return path
