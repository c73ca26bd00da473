"""The lesson's game: fruit that spoils, mud, and a pilot that searches."""

from collections.abc import Callable
from itertools import product

from snakekit import Game, Mode, direction_to, drawn_as
from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.engine.rules import next_head, wrap
from snakekit.exercises.course.heap.fields import MUD_TICKS, Search, floor_colours, path_to
from snakekit.exercises.course.heap.solutions import CameFrom, a_star, cells_beside, distance
from snakekit.language import gettext

Push = Callable[[list[int], int], None]
Pop = Callable[[list[int]], int]

GAME_TICKS = 400
FRUITS = 7
LIFETIME = range(25, 140)
RED_POINTS = 3
PONDS = 5
FRESH, WAY, MUDDY_WAY = "#c4b5fd", "#b59a2b", "#7d6612"


def scan_pop(items: list[int]) -> int:
    smallest = min(items)
    items.remove(smallest)
    return smallest


class Orchard(Mode):
    """Each fruit spoils at its own tick. The next to spoil is red, and scores most.

    `push` and `pop` keep those ticks, and `search` finds a way to the red fruit. With none of
    them given, the ticks are in a plain list, and the pilot cannot tell mud from grass.
    """

    def __init__(
        self,
        push: Push = list.append,
        pop: Pop = scan_pop,
        search: Search | None = None,
    ) -> None:
        self.push, self.pop, self.search = push, pop, search

    def start(self, game: Game) -> None:
        cells = list(product(range(game.width), range(game.height)))
        ponds = game.rng.sample(cells, min(PONDS, len(cells)))
        self.costs = {
            cell: MUD_TICKS if any(distance(cell, pond) <= 2 for pond in ponds) else 1
            for cell in cells
        }
        self.deadlines: list[int] = []
        self.fruit_at: dict[int, Cell] = {}  # by deadline, which no two fruits share
        self.now = self.spoiled = self.stuck = self.ticks_in_mud = 0
        self._tend_fruit(game)
        self._plan(game)

    def tick(self, game: Game) -> str:
        self.now += 1
        if self.stuck:
            self.stuck -= 1
            self.ticks_in_mud += 1
        elif (status := self._move(game)) != "playing":
            return status
        self._tend_fruit(game)
        self._plan(game)
        return "won" if self.now == GAME_TICKS else "playing"

    def pilot(self, game: Game) -> Direction | None:
        """Follow the way that the search found. If there is none, take any free cell."""
        head = game.body[0]
        steps = self.way or cells_beside(head, self._open_costs(game))
        return direction_to(head, steps[0]) if steps and not self.stuck else None

    def colours(self, game: Game) -> dict[Cell, str]:
        if not self.search:
            return floor_colours(self.costs, ())
        way = {cell: WAY if self.costs[cell] == 1 else MUDDY_WAY for cell in self.way}
        return floor_colours(self.costs, self.explored) | way

    def fruits(self, game: Game) -> dict[Cell, str]:
        return {cell: FRESH for cell in self.fruit_at.values() if cell != game.food}

    def status(self, game: Game) -> str:
        words = gettext("Tick {tick} of {ticks}. Ticks lost in mud: {lost}.")
        lines = [words.format(tick=self.now, ticks=GAME_TICKS, lost=self.ticks_in_mud)]
        if self.fruit_at:
            # Translators: the red fruit. {spoiled} is how many fruits have spoiled so far.
            words = gettext("Red spoils at tick {tick}. Spoiled: {spoiled}.")
            lines.append(words.format(tick=self._next_deadline(), spoiled=self.spoiled))
        if self.search:
            lines.append(gettext("Cells explored: {cells}.").format(cells=len(self.explored)))
        return "\n".join(lines)

    def is_out_of_time(self, game: Game) -> bool:
        return self.now >= GAME_TICKS

    def structure(self, game: Game) -> object:
        shape = "row" if self.pop is scan_pop else "heap"
        return drawn_as(self.deadlines, shape, name="deadlines")

    def _next_deadline(self) -> int:
        return min(self.deadlines) if self.pop is scan_pop else self.deadlines[0]

    def _move(self, game: Game) -> str:
        ahead = next_head(game.body[0], game.direction)
        if game.wraps:
            ahead = wrap(ahead, game.width, game.height)
        is_red = ahead == game.food
        if ahead in self.fruit_at.values():
            game.food = ahead  # the usual tick knows of only one fruit
        status: str = super().tick(game)
        if status == "playing":
            if is_red:
                game.score += RED_POINTS - 1  # the usual tick gave one
            self.fruit_at = {when: cell for when, cell in self.fruit_at.items() if cell != ahead}
            self.stuck = self.costs.get(ahead, 1) - 1
        return status

    def _tend_fruit(self, game: Game) -> None:
        # A heap gives up only its smallest item, so an eaten fruit's deadline waits for its turn.
        while self.deadlines:
            when = self._next_deadline()
            if when > self.now and when in self.fruit_at:
                break
            if self.fruit_at.pop(self.pop(self.deadlines), None):
                self.spoiled += 1
        if missing := FRUITS - len(self.fruit_at):
            free = sorted(self.costs.keys() - {*game.body, *self.fruit_at.values()})
            for cell in game.rng.sample(free, min(missing, len(free))):
                unused = [self.now + life for life in LIFETIME]
                when = game.rng.choice([each for each in unused if each not in self.deadlines])
                self.fruit_at[when] = cell
                self.push(self.deadlines, when)
        game.food = self.fruit_at[self._next_deadline()] if self.fruit_at else None

    def _open_costs(self, game: Game) -> dict[Cell, int]:
        dx, dy = game.direction
        behind = next_head(game.body[0], (-dx, -dy))  # the game would ignore a reversal
        blocked = {behind, *game.cells[1:]}
        return {cell: cost for cell, cost in self.costs.items() if cell not in blocked}

    def _plan(self, game: Game) -> None:
        head, costs = game.body[0], self._open_costs(game)
        goal = game.food or head
        self.explored: CameFrom = (
            self.search(head, goal, costs)
            if self.search
            else a_star(head, goal, dict.fromkeys(costs, 1))
        )
        self.way = path_to(goal, head, self.explored)
