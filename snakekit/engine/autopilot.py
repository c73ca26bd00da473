"""A pilot that fills the board. A pilot is a function that takes a game and returns a direction.

A cycle is a round trip that visits every cell once. A snake that lies along a cycle and follows
it cannot hit itself, but it is slow: the food is half a lap away, on average.

So this pilot searches for a short route to the food, with A*. It allows a step only if it can
mend the cycle to go that way (shortcuts.py shows how). The snake is always along some cycle, so
it is as safe as before. Steps beside a wall or the body cost less than steps in the open. That
keeps the free cells together, so that the next meal is easy to reach too.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from weakref import WeakKeyDictionary

from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.engine.game import Game
from snakekit.engine.rules import next_head
from snakekit.engine.shortcuts import Cycle, across, starting_at, with_step_to
from snakekit.language import recorded

Route = list[Cycle]  # the cycle at each step: the head is on its first cell, and goes to its second

OPEN_SIDE_COST = 4  # what a step costs extra for each side on which it leaves a free cell
MAX_WORK = 360_000  # cells reached by one search, times cells on the board: it must fit in a tick
PATIENCE = 5  # the fewest steps to take after a search that failed, before the next search

# The food that each game is heading for, and its route. An entry goes away when its game does.
_plans: WeakKeyDictionary[Game, tuple[Cell | None, Route]] = WeakKeyDictionary()


def autopilot(game: Game) -> Direction:
    """Return the way to go. Once the snake lies along a cycle, this cannot lose.

    A snake that starts along none takes the cycle with the most room, and is on it within its
    own length. Only a coiled start, or a tiny board with a meal at every step, can stop that.
    """
    food, route = _plans.get(game) or (None, plain_cycles(game)[:1])
    steps_left = [cycle for cycle in route[:2] if is_following(game, cycle)]
    if food == game.food and steps_left:
        route = steps_left + route[2:]
    else:
        route = new_route(game, starting_at(game.body[0], route[0]))
    _plans[game] = (game.food, route)
    return direction_to(route[0][0], route[0][1])


def new_route(game: Game, cycle: Cycle) -> Route:
    """Return the next steps to take, given the cycle that the snake was last on."""
    if not is_following(game, cycle):  # the game is new, or someone has stepped it back
        cycle = max([cycle, *plain_cycles(game)], key=lambda choice: spare_steps(game, choice))
    # A learner's own `place_food` may put the food under the snake, or even off the board.
    if is_following(game, cycle) and game.food in cycle and game.food not in game.body:
        return route_to(game.food, game, cycle)
    return [cycle]


def direction_to(cell: Cell, neighbour: Cell) -> Direction:
    """Return the direction of one step from `cell` to `neighbour`."""
    return (neighbour[0] - cell[0], neighbour[1] - cell[1])


def distance(cell: Cell, other: Cell) -> int:
    """Return how many steps apart two cells are on an empty board."""
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


def reverses(game: Game, cell: Cell) -> bool:
    """Return whether a step to `cell` is a reversal, which the game would ignore."""
    return next_head(cell, game.direction) == game.body[0]


def is_following(game: Game, cycle: Cycle) -> bool:
    """Return whether `cycle` starts at the head, with the snake along it and able to go on."""
    if cycle[0] != game.body[0] or reverses(game, cycle[1]):
        return False
    behind_head = game.cells[1:]
    return cycle[::-1][: len(behind_head)] == behind_head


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
        message = recorded(
            "The autopilot needs a round trip through every cell, and a {width}×{height} board "
            "has none. Make both sides 2 or more, and at least one of them even."
        )
        raise ValueError(message.format(width=width, height=height))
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


# Finding a short way to the food


def route_to(food: Cell, game: Game, cycle: Cycle) -> Route:
    """Return a route to `food`, or else some steps that bring it nearer along the cycle."""
    unfinished = []
    for estimate, route in explore(food, game, cycle):
        if route[-1][0] == food:
            return route
        unfinished.append((estimate, route))
    # The body is in the way, or the food is far. Go part of the way, and then search again.
    longest = cycle.index(food)
    choices = []
    for estimate, route in unfinished:
        steps_left = route[-1].index(food)
        if len(route) - 1 + steps_left <= longest:  # or else we might never get there
            choices.append((estimate + steps_left, route))
    _, route = min(choices)
    while len(route) < PATIENCE:
        route.append(starting_at(route[-1][1], route[-1]))
    return route


def explore(food: Cell, game: Game, cycle: Cycle) -> Iterator[tuple[int, Route]]:
    """Search towards `food` with A*. Yield the estimate and the route of each cell reached."""
    free_count = len(cycle) - len(game.body)
    most_cells = max(MAX_WORK // len(cycle), PATIENCE)
    # Guess that each step to come has one open side. A big board leaves less time to look
    # around, so there we guess higher, which sends the search straight for the food.
    step_guess = max(1 + OPEN_SIDE_COST, len(cycle) // 200)
    dx, dy = game.direction
    reached = {next_head(cycle[0], (-dx, -dy))}  # the game would ignore a reversal
    heap = [(step_guess * distance(cycle[0], food), 0, 0, [cycle])]
    while heap and len(reached) <= most_cells:
        estimate, _, cost, route = heappop(heap)
        cycle = route[-1]
        head, ahead = cycle[0], cycle[1]
        if head in reached:
            continue
        reached.add(head)
        yield estimate, route
        free = set(cycle[1 : free_count + 1])  # the tail moves on as the route gets longer
        for cell in (ahead, across(head, ahead)):
            if cell in free and cell not in reached and (mended := with_step_to(cell, cycle, free)):
                new_cost = cost + step_cost(head, cell, free)
                guess = step_guess * distance(cell, food)  # of equal estimates, the nearest wins
                longer = [*route[:-1], mended, starting_at(cell, mended)]
                heappush(heap, (new_cost + guess, guess, new_cost, longer))


def step_cost(head: Cell, cell: Cell, free: set[Cell]) -> int:
    """Return the cost of a step to `cell`. It is lowest where the snake packs itself tightly."""
    dx, dy = direction_to(head, cell)
    sides = {next_head(cell, (dy, -dx)), next_head(cell, (-dy, dx))}
    return 1 + OPEN_SIDE_COST * len(sides & free)
