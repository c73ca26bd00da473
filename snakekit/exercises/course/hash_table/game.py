"""Two games: a feast on a computer that searches slowly, and a small board of free cells."""

from typing import Any

from snakekit import Game, Mode, is_unwritten, yours_or_ours
from snakekit.bodies import Cell
from snakekit.exercises.course.hash_table.base import Hash
from snakekit.exercises.course.hash_table.solutions import FreeCells
from snakekit.language import gettext

FRUITS = 5
CELLS_A_FRUIT = 8
LOOKS_A_TICK = 20
MIN_TO_LIGHT = 32  # with fewer buckets, much of the floor would flash on every tick
FRUIT, SAME_BUCKET = "#e5484d", "#f5c54255"


class OneList:
    """The slow way, as a table with a single bucket."""

    def __init__(self, cells: list[Cell], hash_of: Hash) -> None:
        self.buckets = [list(cells)]

    def bucket_for(self, cell: Cell) -> list[Cell]:
        return self.buckets[0]

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.buckets[0]

    def add(self, cell: Cell) -> None:
        self.buckets[0].append(cell)

    def remove(self, cell: Cell) -> None:
        self.buckets[0].remove(cell)


class Feast(Mode):
    """Cover half the board. Each move waits for its search, which makes 20 looks in a tick."""

    def __init__(self, table: Any = OneList, hash_of: Any = hash, free: Any = FreeCells) -> None:
        given = (table, hash_of, free)
        if not all(map(callable, given)):
            raise TypeError(
                gettext("Give names with no brackets: Feast(CellSet, hash_cell, FreeCells).")
            )
        self.unwritten = [each.__name__ for each in given if is_unwritten(each)]
        self.table_class, self.hash_of, self.free_class = map(yours_or_ours, given)

    def start(self, game: Game) -> None:
        self.taken, self.free = self.table_class([], self.hash_of), self.free_class()
        self.board = [(x, y) for y in range(game.height) for x in range(game.width)]
        for cell in self.board:
            if cell in game.body:
                self.taken.add(cell)
            else:
                self.free.add(cell)
        self.goal = len(self.board) // 2
        self.growth = self.looks = self.waits = 0
        self.menu: list[Cell] = []
        game.food = None
        self.serve(game)

    def serve(self, game: Game) -> None:
        while len(self.menu) < FRUITS and self.free.cells:
            self.menu.append(game.rng.choice(self.free.cells))
            self.free.remove(self.menu[-1])

    def tick(self, game: Game) -> str:
        if self.waits:
            self.waits -= 1
            return "playing"
        head = game.rules.next_head(game.body[0], game.direction)
        head = game.rules.wrap(head, game.width, game.height)
        self.looks = len(self.taken.bucket_for(head))
        self.waits = self.looks // LOOKS_A_TICK
        if head in self.taken and (self.growth or head != game.body[-1]):
            return "dead"
        self.move(game, head)
        return "won" if len(game.body) >= self.goal else "playing"

    def move(self, game: Game, head: Cell) -> None:
        if self.growth:
            self.growth -= 1
        else:
            tail = game.body.pop()
            self.taken.remove(tail)
            self.free.add(tail)
        game.body.appendleft(head)
        self.taken.add(head)
        if head in self.menu:
            self.menu.remove(head)
            self.growth += CELLS_A_FRUIT
            game.score += 1
            self.serve(game)
        else:
            self.free.remove(head)

    def colours(self, game: Game) -> dict[Cell, str]:
        """Light each cell of the floor that belongs in the same bucket as the head."""
        count = len(self.taken.buckets)
        if count < MIN_TO_LIGHT:
            return {}
        place = self.hash_of(game.body[0]) % count
        return {cell: SAME_BUCKET for cell in self.board if self.hash_of(cell) % count == place}

    def fruits(self, game: Game) -> dict[Cell, str]:
        return dict.fromkeys(self.menu, FRUIT)

    def status(self, game: Game) -> str:
        length, count = len(game.body), len(self.taken.buckets)
        words = gettext("Length: {length} of {goal}. Cells to scan: {looks}.")
        lines = [words.format(length=length, goal=self.goal, looks=self.looks)]
        if count > 1:
            # Translators: the load of a hash table is its number of items for each bucket.
            words = gettext("Buckets: {buckets}. Load: {load:.2f}.")
            lines.append(words.format(buckets=count, load=length / count))
        if self.unwritten:
            words = gettext("Not written yet, so a finished one plays: {names}.")
            lines.append(words.format(names=", ".join(self.unwritten)))
        return "\n".join(lines)

    def structure(self, game: Game) -> object:
        return self.taken.buckets[0] if self.table_class is OneList else self.taken


class FreeCellsMode(Mode):
    """Fill the board. The free cells say where the snake may go, and where the food goes."""

    def __init__(self, free_class: type) -> None:
        self.free_class = yours_or_ours(free_class)

    def start(self, game: Game) -> None:
        self.free = self.free_class()
        for y in range(game.height):
            for x in range(game.width):
                if (x, y) not in game.body:
                    self.free.add((x, y))

    def tick(self, game: Game) -> str:
        head = game.rules.next_head(game.body[0], game.direction)
        head = game.rules.wrap(head, game.width, game.height)
        if head not in self.free.places and head != game.body[-1]:
            return "dead"
        if head != game.food:
            self.free.add(game.body.pop())
        game.body.appendleft(head)
        self.free.remove(head)
        if head == game.food:
            game.score += 1
            game.food = game.rng.choice(self.free.cells) if self.free.cells else None
        return "playing" if self.free.cells else "won"

    def status(self, game: Game) -> str:
        return gettext("Free cells: {cells}").format(cells=len(self.free.cells))

    def structure(self, game: Game) -> object:
        return self.free
