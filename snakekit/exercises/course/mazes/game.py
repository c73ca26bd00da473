"""The lesson's games: a maze made by chance, Kruskal's maze, and that with keys and portals.

A snake cannot reverse, so rooms and passages are two cells wide: it can turn round in any of them.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from snakekit import RIGHT, Game, Mode, drawn_as, recall
from snakekit.bodies import Cell
from snakekit.engine.directions import DIRECTIONS
from snakekit.engine.rules import next_head
from snakekit.exercises.course.mazes.building import Building
from snakekit.exercises.course.mazes.grid import Grid, passages_among
from snakekit.exercises.course.mazes.locks import KeyOrder, dead_ends, hide_keys, ways_from
from snakekit.exercises.course.mazes.pictures import forest_of, maze_colours
from snakekit.exercises.course.mazes.solutions import Graph, Pair, make_graph
from snakekit.language import gettext, pgettext

ROOM_SIDE = 2
SMALLEST = Grid(3, 3, ROOM_SIDE)
GAME_TICKS = 400
EARLY_TICKS = 3  # how long a turn into a wall waits for an opening
READY_TICKS = 12  # in which to look at the finished maze
KEY_POINTS = 50
PORTALS = 2
CUT_OFF, PORTAL = "#5c222b", "#f1f5f9"
KEY_COLOURS = {"A": "#ffd84d", "B": "#6cc4ff", "C": "#ff9ad5", "D": "#c4b5fd"}


def is_graph_of(graph: Any, rooms: list[int], passages: list[Pair]) -> bool:
    if not isinstance(graph, dict):
        return False
    for room, neighbours in make_graph(rooms, passages).items():
        if not isinstance(graph.get(room), list) or set(graph[room]) != set(neighbours):
            return False
    return True


class WalledMode(Mode):
    """What the games share: walls that stop the snake, fruit to reach, and a clock."""

    def start(self, game: Game) -> None:
        across, down = ((cells + 1) // (ROOM_SIDE + 1) for cells in (game.width, game.height))
        if across < SMALLEST.across or down < SMALLEST.down:
            words = gettext("A maze needs a board of {width} by {height}.")
            raise ValueError(words.format(width=SMALLEST.width, height=SMALLEST.height))
        self.grid = Grid(across, down, ROOM_SIDE)
        self.home = down // 2 * across + across // 2
        x, y = self.grid.corner(self.home)
        game.body = game.rules.body([(x + 1, y + 1), (x, y + 1)])
        game.direction, game.food = RIGHT, None
        self.floor = self.grid.floor([])
        self.ticks_left = GAME_TICKS
        self._wanted, self._patience = RIGHT, 0

    def before_tick(self, game: Game) -> None:
        self._heading = game.direction

    def tick(self, game: Game) -> str:
        self.ticks_left -= 1
        self._steer(game)
        status = "playing"
        if self.is_open(next_head(game.body[0], game.direction)):
            status = self.move(game)
        elif self._is_shut_in(game):
            status = "dead"
        else:
            game.forget_turns()
        return "won" if status == "playing" and self.ticks_left == 0 else status

    def move(self, game: Game) -> str:
        fruit = game.food
        status: str = game.usual_tick()
        if status == "dead" or game.body[0] != fruit:
            return status
        game.food = self.next_fruit(game)
        if game.food:
            return "playing"
        game.score += self.ticks_left
        return "won"

    def next_fruit(self, game: Game) -> Cell | None:
        return None

    def is_open(self, cell: Cell) -> bool:
        return cell in self.floor

    def colours(self, game: Game) -> dict[Cell, str]:
        return maze_colours(game.width, game.height, self.floor, {})

    def status(self, game: Game) -> str:
        clock = gettext("Ticks left: {ticks}. Each is worth a point.").format(ticks=self.ticks_left)
        return "\n".join([clock, gettext("To go back, turn twice the same way.")])

    def is_out_of_time(self, game: Game) -> bool:
        return self.ticks_left == 0 and game.food is not None

    def _is_shut_in(self, game: Game) -> bool:
        beside = [next_head(game.body[0], direction) for direction in DIRECTIONS]
        return all(cell in game.cells or not self.is_open(cell) for cell in beside)

    def _steer(self, game: Game) -> None:
        """Forgive a turn that comes a little early: go straight on, and make it at the opening."""
        if game.direction != self._heading:
            self._wanted, self._patience = game.direction, EARLY_TICKS
        elif self._patience == 0:
            return
        self._patience -= 1
        game.direction = self._heading
        if self.is_open(next_head(game.body[0], self._wanted)):
            game.direction, self._patience = self._wanted, 0


class CoinMaze(WalledMode):
    """A coin is tossed for each wall. The rooms that the snake cannot reach are red."""

    def start(self, game: Game) -> None:
        super().start(game)
        passages = [wall for wall in self.grid.walls if game.rng.random() < 0.5]
        self.floor = self.grid.floor(passages)
        ways = ways_from(self.home, make_graph(self.grid.rooms, passages))
        self.cut_off = [room for room in self.grid.rooms if room not in ways]
        game.food = self.grid.corner(self.grid.rooms[-1])

    def colours(self, game: Game) -> dict[Cell, str]:
        red = dict.fromkeys(self.cut_off, CUT_OFF)
        return maze_colours(game.width, game.height, self.floor, red)


class Maze(WalledMode):
    """Builds a new maze in view, and then puts each fruit in the farthest dead end.

    A part that is not given is the learner's saved one, or else ours.
    """

    steps_a_tick = 1  # of the building
    fruit_count = 3

    def __init__(
        self,
        make_graph: Callable[[list[int], list[Pair]], Graph] | None = None,
        union_find: Callable[[list[int]], Any] | None = None,
        kruskal: Callable[[list[int], list[Pair]], list[Pair]] | None = None,
    ) -> None:
        self.make_graph = make_graph or recall("make_graph")
        self.union_find = union_find or recall("DisjointSets")
        self.kruskal = kruskal or recall("kruskal")

    @cached_property
    def keys(self) -> Mapping[str, str]:
        return {"f": pgettext("button of the game", "Fast forward")}

    def start(self, game: Game) -> None:
        super().start(game)
        rooms, walls = self.grid.rooms, self.grid.shuffled_walls(game.rng)
        passages = passages_among(walls, self.kruskal(list(rooms), list(walls)))
        graph = self.make_graph(list(rooms), list(passages))
        if not is_graph_of(graph, rooms, passages):
            raise ValueError(
                gettext("make_graph gave a graph that is not this maze's. Run its check.")
            )
        self.ways = ways_from(self.home, graph)
        if len(self.ways) < len(rooms):
            raise ValueError(gettext("kruskal left some rooms out of reach. Run its check."))
        self.goals: list[int] = []
        for _ in range(self.fruit_count):
            ends = dead_ends(ways_from(self.goals[-1] if self.goals else self.home, graph))
            self.goals.append(next((end for end in ends if end not in self.goals), ends[0]))
        self.building = Building(self.grid, walls, passages, self.union_find)
        self.wait = READY_TICKS

    @property
    def is_in_colour(self) -> bool:
        """Whether the regions are shown. The last one stays for a moment, whole."""
        return self.wait > READY_TICKS * 2 // 3

    def tick(self, game: Game) -> str:
        if self.wait == 0:
            return super().tick(game)
        game.forget_turns()
        if self.building.is_done:
            self.wait -= 1
        self._build(self.steps_a_tick)
        if not self.is_in_colour and game.food is None:
            game.food = self.next_fruit(game)
        return "playing"

    def next_fruit(self, game: Game) -> Cell | None:
        return self.grid.cells_of(self.goals.pop(0))[-1] if self.goals else None

    def on_key(self, game: Game, key: str) -> None:
        self._build(2 * len(self.grid.walls))

    def colours(self, game: Game) -> dict[Cell, str]:
        if not self.is_in_colour:
            return super().colours(game)
        colours = maze_colours(game.width, game.height, self.floor, self.building.room_colours)
        return colours | self.building.wall_colours

    def labels(self, game: Game) -> dict[Cell, str]:
        rooms = self.grid.rooms[:100] if self.is_in_colour else []  # a label has two digits
        return {self.grid.corner(room): str(room) for room in rooms}

    def status(self, game: Game) -> str:
        if self.is_in_colour:
            return self.building.status
        if self.wait > 0:
            news = gettext("One region: every room is within reach.")
            return "\n".join([news, gettext("Get ready to steer!")])
        return super().status(game)

    def structure(self, game: Game) -> object:
        return forest_of(self.building.regions.parent, self.building.room_colours)

    def _build(self, steps: int) -> None:
        try:
            for _ in range(steps):
                if not self.building.is_done:
                    self.building.step()
        finally:  # a wrong part stops the game, which must then show how far it got
            self.floor = self.grid.floor(self.building.fallen)


class LockedMaze(Maze):
    """A maze with doors. Each key is a fruit with its door's letter. A portal leads home."""

    steps_a_tick = 6
    fruit_count = 1

    def __init__(
        self,
        make_graph: Callable[[list[int], list[Pair]], Graph] | None = None,
        union_find: Callable[[list[int]], Any] | None = None,
        kruskal: Callable[[list[int], list[Pair]], list[Pair]] | None = None,
        key_order: KeyOrder | None = None,
    ) -> None:
        super().__init__(make_graph, union_find, kruskal)
        self.key_order = key_order or recall("key_order")

    def start(self, game: Game) -> None:
        super().start(game)
        self.locks = hide_keys(self.ways, self.goals[0], self.key_order, game.rng)
        self.key_at = {self.grid.corner(room): key for key, room in self.locks.keys.items()}
        self.door_at = {
            cell: key
            for key, room in self.locks.doors.items()
            for cell in self.grid.cells_between(*self.ways[room][-2:])
        }
        # Home is behind no door, so a portal to it takes the snake past none.
        taken = {*self.goals, *self.locks.keys.values()}
        empty = [room for room in dead_ends(self.ways) if room not in taken]
        self.portals = [self.grid.corner(room) for room in empty[:PORTALS]]
        self.portal_exit = self.grid.corner(self.home)

    def is_open(self, cell: Cell) -> bool:
        return super().is_open(cell) and cell not in self.door_at

    def move(self, game: Game) -> str:
        tail = game.body[-1]
        status = super().move(game)
        if status != "playing":
            return status
        cells = game.cells
        if key := self.key_at.pop(cells[0], None):
            self.door_at = {cell: door for cell, door in self.door_at.items() if door != key}
            game.score += KEY_POINTS
            cells.append(tail)
        if cells[0] in self.portals and self.portal_exit not in cells:
            cells[0] = self.portal_exit
        if cells != game.cells:
            game.body = game.rules.body(cells)
        return status

    def colours(self, game: Game) -> dict[Cell, str]:
        colours = super().colours(game)
        if not self.is_in_colour:
            colours |= {cell: KEY_COLOURS[key] for cell, key in self.door_at.items()}
            colours |= dict.fromkeys(self.portals, PORTAL)
        return colours

    def fruits(self, game: Game) -> dict[Cell, str]:
        if self.is_in_colour:
            return {}
        return {cell: KEY_COLOURS[key] for cell, key in self.key_at.items()}

    def labels(self, game: Game) -> dict[Cell, str]:
        if self.is_in_colour:
            return super().labels(game)
        ends = [*self.portals, self.portal_exit] if self.portals else []
        return self.key_at | self.door_at | dict.fromkeys(ends, "@")

    def status(self, game: Game) -> str:
        if self.is_in_colour:
            return super().status(game)
        if self.wait > 0:
            clock = gettext("Get ready to steer!")
        else:
            clock = gettext("Ticks left: {ticks}.").format(ticks=self.ticks_left)
        if self.keys_left:
            # Translators: {keys} are the letters of the keys to collect before the fruit.
            order = gettext("An order that works: {keys}, red fruit.")
        else:
            order = gettext("An order that works: red fruit.")
        return "\n".join([clock, order.format(keys=", ".join(self.keys_left))])

    def structure(self, game: Game) -> object:
        if self.is_in_colour:
            return super().structure(game)
        graph = {key: self.locks.graph[key] for key in self.keys_left}
        return drawn_as(graph, "graph", name="keys") if graph else None

    @property
    def keys_left(self) -> list[str]:
        return [key for key in self.locks.order if key in self.key_at.values()]
