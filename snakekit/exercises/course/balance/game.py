"""Two games in which the ranking's tree hangs over the board, and must not reach the bar."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from snakekit import Game, Mode, recall
from snakekit.bodies import Cell
from snakekit.engine.rules import next_head, wrap
from snakekit.exercises.course.balance import AVLNode, Tree, height_of
from snakekit.exercises.course.balance.judging import scores_of
from snakekit.exercises.course.balance.plain import plain_insert

LEVELS = 4  # that fit above the bar
BAR = 2 * LEVELS + 1  # its row: the levels are on rows 1, 3, 5 and 7
WIDTH = 2**LEVELS - 1  # a column for each node of a full tree

TICKS = 400  # a minute, at 150 ms each
FIRST_WAIT, LAST_WAIT = 16, 5  # ticks between two new games
SCORES = range(10, 100)
STREAK = 4
RECENT = 5  # games that are not old yet
FIRST_SAVE = (50, 30, 20, 40, 70, 60)
SAVE_EVERY = 100
LONGEST = 8  # a longer snake would trap itself between fruits that hang so close

BRANCH, NODE, NEWEST, DANGER, OLD = "#4a3f35", "#7c93b2", "#e2e8f0", "#7f1d1d", "#fb923c"


class Place(NamedTuple):
    """Where a node hangs on the board."""

    node: AVLNode
    cell: Cell
    parent: Cell | None


class Save(NamedTuple):
    scores: list[int]  # as `tree_save` gave them
    by_age: list[int]


def places(node: Tree, x: int, level: int = 1, parent: Cell | None = None) -> Iterator[Place]:
    """Yield each node's place, down to the bar. Each level spreads half as far as the last."""
    if node is None or level > LEVELS + 1:
        return
    cell = (x, 2 * level - 1)
    yield Place(node, cell, parent)
    spread = 2**LEVELS // 2 ** (level + 1)
    yield from places(node.left, x - spread, level + 1, cell)
    yield from places(node.right, x + spread, level + 1, cell)


def branch(parent: Cell, child: Cell) -> list[Cell]:
    """Return the cells that join two nodes: across from the parent, and then down."""
    (parent_x, parent_y), (x, y) = parent, child
    across = range(min(x, parent_x), max(x, parent_x) + 1)
    return [*((each, parent_y) for each in across), (x, y - 1)]


def streaks(rng: Random) -> Iterator[int]:
    """Yield scores for ever. A few in a row rise, or fall, as one player's do."""
    while True:
        scores = sorted(rng.sample(SCORES, STREAK))
        yield from scores if rng.random() < 0.75 else reversed(scores)


class HangingRanking(Mode):
    """What both games share: new scores come in, ever faster, and their tree is on the board."""

    insert: Callable[[Tree, int], AVLNode]

    def start(self, game: Game) -> None:
        if game.width < WIDTH or game.height <= BAR:
            raise ValueError(f"The tree needs a board at least {WIDTH} wide and {BAR + 1} high.")
        self.tree: Tree = None
        self.by_age: list[int] = []  # the oldest score is first
        self.new_scores = streaks(game.rng)
        self.wait = FIRST_WAIT

    def add_a_game(self) -> None:
        score = next(each for each in self.new_scores if each not in self.by_age)
        self.by_age.append(score)
        self.tree = self.insert(self.tree, score)

    def count_down(self, game: Game) -> None:
        self.wait -= 1
        if self.wait == 0:
            self.add_a_game()
            self.wait = FIRST_WAIT - (FIRST_WAIT - LAST_WAIT + 1) * game.ticks // TICKS

    def is_too_tall(self) -> bool:
        return height_of(self.tree) > LEVELS

    def places(self, game: Game) -> dict[int, Place]:
        return {place.node.score: place for place in places(self.tree, game.width // 2)}

    def colours(self, game: Game) -> dict[Cell, str]:
        floor = {(x, BAR): DANGER for x in range(game.width)}
        for score, place in self.places(game).items():
            if place.parent:
                floor = dict.fromkeys(branch(place.parent, place.cell), BRANCH) | floor
            floor[place.cell] = NEWEST if score == self.by_age[-1] else NODE
        return floor

    def status(self, game: Game) -> str:
        best = ", ".join(map(str, scores_of(self.tree)[::-1][:3]))
        games = len(self.by_age)
        if self.is_too_tall():
            return f"The tree reached the bar with {games} games.\nBest scores: {best}."
        return f"Games: {games}. Levels: {height_of(self.tree)} of {LEVELS}.\nBest scores: {best}."

    def structure(self, game: Game) -> object:
        return self.tree


class PlainRanking(HangingRanking):
    """The tree never rotates and never forgets, so it soon reaches the bar."""

    def __init__(self) -> None:
        self.insert = plain_insert

    def start(self, game: Game) -> None:
        super().start(game)
        self.add_a_game()

    def tick(self, game: Game) -> str:
        status = super().tick(game)
        if status == "playing":
            self.count_down(game)
        return "dead" if self.is_too_tall() else status


class BalancedRanking(HangingRanking):
    """An AVL tree, on the learner's saved functions. Old games are fruit: eat one to delete it.

    The first time that the tree reaches the bar, the last save is loaded.
    """

    def __init__(self) -> None:
        self.insert = recall("avl_insert")
        self.delete = recall("avl_delete")
        self.tree_save = recall("tree_save")
        self.tree_load = recall("tree_load")

    def start(self, game: Game) -> None:
        super().start(game)
        self.load(Save(list(FIRST_SAVE), list(FIRST_SAVE)))
        self.save()
        self.has_loaded = False
        self.serve(game)

    def save(self) -> None:
        self.last_save = Save(self.tree_save(self.tree), list(self.by_age))

    def load(self, save: Save) -> None:
        self.tree = self.tree_load(list(save.scores))
        self.by_age = list(save.by_age)

    def old_games(self, game: Game) -> dict[Cell, AVLNode]:
        """Return the nodes that may be eaten, by their cells, with the oldest first."""
        hanging = self.places(game)
        return {hanging[score].cell: hanging[score].node for score in self.by_age[:-RECENT]}

    def serve(self, game: Game) -> None:
        game.food = next(iter(self.old_games(game)))

    def tick(self, game: Game) -> str:
        status = self.move(game)
        if status == "playing":
            self.count_down(game)
            status = self.judge(game)
        self.serve(game)
        return status

    def move(self, game: Game) -> str:
        """Play the usual tick, and forget the game that the snake eats."""
        ahead = next_head(game.body[0], game.direction)
        if game.wraps:
            ahead = wrap(ahead, game.width, game.height)
        eaten = self.old_games(game).get(ahead)
        if eaten:
            game.food = ahead  # the usual tick knows of only one fruit
        before = game.score
        status: str = super().tick(game)
        if eaten and status == "playing":
            game.score = before + eaten.height
            self.forget(eaten.score)
            if len(game.body) > LONGEST:
                game.body.pop()
        return status

    def forget(self, score: int) -> None:
        self.by_age.remove(score)
        self.tree = self.delete(self.tree, score)
        if len(self.by_age) == RECENT:
            self.add_a_game()  # so that there is always a fruit

    def judge(self, game: Game) -> str:
        if self.is_too_tall():
            if self.has_loaded:
                return "dead"
            self.load(self.last_save)
            self.has_loaded = True
        ticks = game.ticks + 1  # the game counts this tick once it is over
        if ticks % SAVE_EVERY == 0:
            self.save()
        return "won" if ticks >= TICKS else "playing"

    def fruits(self, game: Game) -> dict[Cell, str]:
        return {cell: OLD for cell in self.old_games(game) if cell != game.food}

    def status(self, game: Game) -> str:
        saved = " ".join(map(str, self.last_save.scores))
        spare = "Your save was loaded. Last chance!" if self.has_loaded else f"Saved: {saved}"
        return f"{super().status(game)}\nTicks left: {TICKS - game.ticks}.\n{spare}"

    def is_out_of_time(self, game: Game) -> bool:
        return bool(game.ticks >= TICKS)
