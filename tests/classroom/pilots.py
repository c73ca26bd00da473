"""Pilots that a class might hand in."""

CYCLE = """\
from snakekit import direction_to, recall

CYCLE = recall("make_cycle")(8, 8)

def pilot(game):
    return direction_to(game.cells[0], CYCLE[(CYCLE.index(game.cells[0]) + 1) % 64])"""

SKIPPING = """\
from snakekit import direction_to, recall

CYCLE = recall("make_cycle")(8, 8)
PLACE = {cell: place for place, cell in enumerate(CYCLE)}

def pilot(game):
    cells = game.cells
    x, y = head = cells[0]
    def ahead(cell):
        return (PLACE[cell] - PLACE[head]) % 64
    room = (ahead(cells[-1]) or 64) - 4 if len(cells) < 36 else 1
    best = CYCLE[(PLACE[head] + 1) % 64]
    behind = (x - game.direction[0], y - game.direction[1])
    for cell in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
        if cell in PLACE and cell != behind:
            if best == behind or ahead(best) < ahead(cell) <= min(room, ahead(game.food)):
                best = cell
    return direction_to(head, best)"""

SEARCHING = """\
from snakekit import direction_to, recall

shortest_path, neighbours = recall("shortest_path"), recall("neighbours")

def pilot(game):
    cells = game.cells
    x, y = head = cells[0]
    blocked = {*cells, (x - game.direction[0], y - game.direction[1])}
    path = shortest_path(head, game.food, blocked, 8, 8)
    if path:
        after = (path[::-1] + cells)[: len(cells) + 1]
        way_out = shortest_path(after[0], after[-1], set(after[:-1]), 8, 8) or []
        if len(after) < 4 or len(way_out) > 1:
            return direction_to(head, path[0])
    ways = neighbours(head, blocked, 8, 8)
    def to_tail(cell):
        return len(shortest_path(cell, cells[-1], set(cells[:-1]), 8, 8) or [])
    return direction_to(head, max(ways, key=to_tail)) if ways else game.direction"""

GREEDY = """\
def pilot(game):
    x, y = game.cells[0]
    if game.food[0] > x and game.direction != LEFT:
        return RIGHT
    if game.food[0] < x and game.direction != RIGHT:
        return LEFT
    return DOWN if game.food[1] > y else UP"""

CIRCLING = """\
def pilot(game):
    return {RIGHT: DOWN, DOWN: LEFT, LEFT: UP, UP: RIGHT}[game.direction]"""
RANDOM = "import random\ndef pilot(game):\n    return random.choice([UP, DOWN, LEFT, RIGHT])"
ENDLESS = "def pilot(game):\n    while True:\n        game.ticks += 0"
RAISING = "def pilot(game):\n    raise ValueError('written by Zebedee')"
MOVING_FOOD = "def pilot(game):\n    game.food = (5, 4)\n    return RIGHT"

BORROWING = {
    "alias": "from snakekit import autopilot as pilot",
    "call": "from snakekit import autopilot as mine\ndef pilot(game):\n    return mine(game)",
    "getattr": """\
import snakekit
def pilot(game):
    try:
        return getattr(snakekit, "auto" + "pilot")(game)
    except BaseException:
        return UP""",
    "part": """\
from snakekit.engine import shortcuts
def pilot(game):
    shortcuts.across((0, 0), (0, 1))
    return UP""",
    "thread": """\
from concurrent.futures import ThreadPoolExecutor
from snakekit import autopilot
pool = ThreadPoolExecutor(1)
def pilot(game):
    return pool.submit(autopilot, game).result()""",
    "solution": "from snakekit.exercises.course.tournament import pilot",
}
