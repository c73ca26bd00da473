"""Fields of grass and mud: making them, judging a search of one, and drawing that search."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from snakekit import Board
from snakekit.bodies import Cell
from snakekit.exercises.course.heap.solutions import CameFrom, Costs, cells_beside
from snakekit.language import gettext

Field = tuple[Cell, Cell, Costs]  # a start, a goal, and the costs
Search = Callable[[Cell, Cell, Costs], CameFrom]

MUD_TICKS = 5
COST_OF = {"~": MUD_TICKS} | {str(cost): cost for cost in range(1, 10)}
MUD, EXPLORED_GRASS, EXPLORED_MUD = "#6b4423", "#27588f", "#a8794a"
BLOCKED = "#8b95a5"


def field(drawing: str) -> Field:
    """Return a start, a goal and costs from rows of text: S, G, ~ (mud), # (a block) or a cost."""
    rows = drawing.split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    where = {letter: cell for cell, letter in letters.items()}
    if "S" not in where:
        raise ValueError(gettext("A field needs an S, to show where the search starts."))
    costs = {cell: COST_OF.get(letter, 1) for cell, letter in letters.items() if letter != "#"}
    return where["S"], where.get("G", where["S"]), costs


def path_to(goal: Cell, start: Cell, came_from: CameFrom) -> list[Cell]:
    """Return the steps from `start` to `goal`. There are none if `came_from` has no such way."""
    path, cell = [], goal
    while cell != start:
        if cell not in came_from or cell in path:
            return []
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]


def lowest_costs(start: Cell, costs: Costs) -> Costs:
    """Return the cost of the cheapest way to each cell that can be reached."""
    lowest: Costs = {}
    heap = [(0, start)]
    while heap:
        cost, cell = heappop(heap)
        if cell not in lowest:
            lowest[cell] = cost
            for beside in cells_beside(cell, costs):
                heappush(heap, (cost + costs[beside], beside))
    return lowest


def flaw_in_way(came_from: object, start: Cell, goal: Cell, costs: Costs) -> str | None:
    """Say what is wrong, unless `came_from` is made of steps, and leads back from the goal."""
    if not isinstance(came_from, dict):
        return gettext("Return the dict `came_from`, whether the search reaches the goal or not.")
    for cell, before in came_from.items():
        if cell not in costs:
            words = gettext(
                "Your dict has the key {cell!r}, which is not one of the cells in `costs`."
            )
            return words.format(cell=cell)
        if cell != start and before not in cells_beside(cell, costs):
            words = gettext(
                "Your dict says that {cell} came from {before!r}. That is not a cell beside it."
            )
            return words.format(cell=cell, before=before)
    if came_from.get(start) in cells_beside(start, costs):
        words = gettext(
            "Your dict says that the start came from {before}. For the start, it must have None."
        )
        return words.format(before=came_from[start])
    if goal not in came_from:
        if goal in lowest_costs(start, costs):
            words = gettext("The goal, {goal}, can be reached, but your dict lacks it.")
            return words.format(goal=goal)
        return None
    if goal != start and not path_to(goal, start, came_from):
        return gettext("Going back from the goal through your dict never leads to the start.")
    return None


def floor_colours(costs: Costs, explored: Iterable[Cell]) -> dict[Cell, str]:
    mud = {cell: MUD for cell in costs if costs[cell] > 1}
    return mud | {
        cell: EXPLORED_MUD if cell in mud else EXPLORED_GRASS for cell in explored if cell in costs
    }


def draw_search(came_from: object, start: Cell, goal: Cell, costs: Costs) -> Board:
    came_from = came_from if isinstance(came_from, dict) else {}
    width, height = (max(places) + 1 for places in zip(*costs, strict=True))
    blocks = {(x, y): BLOCKED for x in range(width) for y in range(height) if (x, y) not in costs}
    colours = blocks | floor_colours(costs, came_from)
    path = path_to(goal, start, came_from)
    return Board([start], width, height, food=goal, marks=path[:-1], colours=colours)
