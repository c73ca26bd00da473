"""Two games in which the ranking's tree hangs over the board, and must not reach the bar."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from types import FunctionType
from typing import Any, NamedTuple

from snakekit import Game, Mode, recall
from snakekit.bodies import Cell
from snakekit.engine.rules import next_head, wrap
from snakekit.exercises.course.balance import AVLNode, Tree
from snakekit.exercises.course.balance.cases import shortest_tree
from snakekit.exercises.course.balance.judging import (
    copy_of,
    is_search_tree_of,
    levels_in,
    scores_of,
)
from snakekit.exercises.course.balance.plain import plain_insert
from snakekit.language import gettext, ngettext

LEVELS = 4  # that fit above the bar
BAR = 2 * LEVELS + 1  # its row: the levels are on rows 1, 3, 5 and 7
FULL = 2**LEVELS - 1  # the nodes of a full tree, each of which needs a column

SCORES = range(10, 100)
STREAK = 4
OFFERS = 5  # new scores to choose from
LONGEST = 6  # a longer snake would trap itself between fruits that hang so close

TICKS = 400  # a minute, at 150 ms each
FIRST_WAIT, LAST_WAIT = 12, 7  # ticks between two new games
OLD = 2  # games that are fruit. With more, a snake that nobody steers runs into enough of them.
FIRST_SAVE = (50, 30, 20, 40, 70, 60)
FEWEST = len(FIRST_SAVE)
MOST_SAVED = 7  # games. A fuller tree would be back at the bar too soon to be a rescue.

BRANCH, NODE, NEWEST, DANGER = "#4a3f35", "#7c93b2", "#b4c5dc", "#7f1d1d"
FRUIT, PLATE = "#ffb347", "#ffe9a8"  # a score is wider than its fruit, so needs a light floor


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


def checked(tree: Any, scores: list[int], made_by: str) -> Tree:
    """Return `tree`, unless the game cannot go on with it. One that only leans will do."""
    if not is_search_tree_of(tree, scores):
        words = gettext("{function} gave no search tree of {scores}. Run the check.")
        raise ValueError(words.format(function=made_by, scores=sorted(scores)))
    return tree  # type: ignore[no-any-return]


def helper_of(part: object, name: str) -> object:
    """Return what `part` calls by this name. That is None if it does without."""
    if isinstance(part, FunctionType) and name in part.__code__.co_names:
        return part.__globals__.get(name)
    return None


class HangingRanking(Mode):
    """What both games share: the tree is on the board, and some scores are fruit."""

    def start(self, game: Game) -> None:
        if game.width < FULL or game.height <= BAR:
            words = gettext("The tree needs a board at least {width} wide and {height} high.")
            raise ValueError(words.format(width=FULL, height=BAR + 1))
        self.tree: Tree = None
        self.by_age: list[int] = []  # the oldest score is first
        self.new_scores = streaks(game.rng)

    def menu(self, game: Game) -> dict[Cell, int]:
        """Return the score that each fruit stands for."""
        raise NotImplementedError

    def eat(self, game: Game, cell: Cell) -> int:
        """Change the tree for the fruit on `cell`, and return the points that it is worth."""
        raise NotImplementedError

    def move(self, game: Game) -> str:
        """Play the usual tick, with every fruit on the menu."""
        ahead = next_head(game.body[0], game.direction)
        if game.wraps:
            ahead = wrap(ahead, game.width, game.height)
        is_a_meal = ahead in self.menu(game)
        if is_a_meal:
            game.food = ahead  # the usual tick knows of only one fruit
        before = game.score
        status: str = game.usual_tick()
        if is_a_meal and status == "playing":
            game.score = before + self.eat(game, ahead)
            if len(game.body) > LONGEST:
                game.body.pop()
        return status

    def serve(self, game: Game) -> None:
        game.food = next(iter(self.menu(game)), None)

    def is_too_tall(self) -> bool:
        return levels_in(self.tree) > LEVELS

    def places(self, game: Game) -> dict[int, Place]:
        return {place.node.score: place for place in places(self.tree, game.width // 2)}

    def colours(self, game: Game) -> dict[Cell, str]:
        floor = {(x, BAR): DANGER for x in range(game.width)}
        for score, place in self.places(game).items():
            if place.parent:
                floor = dict.fromkeys(branch(place.parent, place.cell), BRANCH) | floor
            floor[place.cell] = NEWEST if score == self.by_age[-1] else NODE
        return floor | dict.fromkeys(self.menu(game), PLATE)

    def fruits(self, game: Game) -> dict[Cell, str]:
        return dict.fromkeys(self.menu(game), FRUIT)

    def labels(self, game: Game) -> dict[Cell, str]:
        nodes = {place.cell: score for score, place in self.places(game).items()}
        return {cell: str(score) for cell, score in (nodes | self.menu(game)).items()}

    def status(self, game: Game) -> str:
        best = ", ".join(map(str, scores_of(self.tree)[::-1][:3]))
        games = len(self.by_age)
        if self.is_too_tall():
            # Translators: the bar is a line on the board, which the tree must not grow down to.
            size = ngettext(
                "The tree reached the bar with {count} game.",
                "The tree reached the bar with {count} games.",
                games,
            ).format(count=games)
        else:
            words = gettext("Games: {games}. Levels: {levels} of {most}.")
            size = words.format(games=games, levels=levels_in(self.tree), most=LEVELS)
        return "\n".join([size, gettext("Best scores: {scores}.").format(scores=best)])

    def structure(self, game: Game) -> object:
        return self.tree


class PlainRanking(HangingRanking):
    """Each fruit is a new score. The tree never rotates, so their order decides how many fit."""

    def start(self, game: Game) -> None:
        super().start(game)
        self.add(FIRST_SAVE[0])
        self.offers: dict[Cell, int] = {}
        for _ in range(OFFERS):
            self.offer(game)
        self.serve(game)

    def add(self, score: int) -> None:
        self.tree = plain_insert(self.tree, score)
        self.by_age.append(score)

    def offer(self, game: Game) -> None:
        """Put a new score on a row between the levels, where no branch will ever grow."""
        full_tree = places(shortest_tree(range(FULL)), game.width // 2)
        taken = {*game.cells, *self.offers, *((x, y - 1) for _, (x, y), _ in full_tree)}
        cells = product(range(game.width), range(0, BAR, 2))
        cell = game.rng.choice([each for each in cells if each not in taken])
        used = [*self.by_age, *self.offers.values()]
        self.offers[cell] = next(each for each in self.new_scores if each not in used)

    def menu(self, game: Game) -> dict[Cell, int]:
        return self.offers

    def eat(self, game: Game, cell: Cell) -> int:
        self.add(self.offers.pop(cell))
        self.offer(game)
        return 1

    def tick(self, game: Game) -> str:
        status = self.move(game)
        self.serve(game)
        if self.is_too_tall():
            return "dead"
        return "won" if len(self.by_age) == FULL else status

    def status(self, game: Game) -> str:
        if game.status != "playing":
            return super().status(game)
        return "\n".join([super().status(game), gettext("Eat a score to add it. Choose well!")])


class BalancedRanking(HangingRanking):
    """An AVL tree that new games join, ever faster. The oldest are fruit: eat one to delete it.

    The tree is saved whenever it is small. The first time that it reaches the bar, that is loaded.
    A part that is not given is the learner's saved one, or else ours.
    """

    def __init__(
        self,
        avl_insert: Callable[[Tree, int], AVLNode] | None = None,
        avl_delete: Callable[[Any, int], Tree] | None = None,
        tree_save: Callable[[Tree], list[int]] | None = None,
        tree_load: Callable[[list[int]], Tree] | None = None,
    ) -> None:
        self.insert = avl_insert or recall("avl_insert")
        self.delete = avl_delete or recall("avl_delete")
        self.tree_save = tree_save or recall("tree_save")
        self.tree_load = tree_load or recall("tree_load")
        # The line under the board names each function of the learner's that a mode holds.
        self.rebalance_of_insert = helper_of(self.insert, "rebalance")
        self.rebalance_of_delete = helper_of(self.delete, "rebalance")

    def start(self, game: Game) -> None:
        super().start(game)
        self.tree = checked(self.tree_load(list(FIRST_SAVE)), list(FIRST_SAVE), "tree_load")
        self.by_age = list(FIRST_SAVE)
        self.wait = FIRST_WAIT
        self.has_loaded = False
        self.save()
        self.serve(game)

    # Each part gets a copy, so that a wrong one leaves the last good tree to look at.

    def add_a_game(self) -> None:
        score = next(each for each in self.new_scores if each not in self.by_age)
        scores = [*self.by_age, score]
        self.tree = checked(self.insert(copy_of(self.tree), score), scores, "avl_insert")
        self.by_age = scores

    def forget(self, score: int) -> None:
        scores = [each for each in self.by_age if each != score]
        self.tree = checked(self.delete(copy_of(self.tree), score), scores, "avl_delete")
        self.by_age = scores

    def save(self) -> None:
        scores = self.tree_save(copy_of(self.tree))
        if not isinstance(scores, list):
            raise ValueError(gettext("tree_save gave no list. Run the check."))
        self.last_save = Save(scores, self.by_age)

    def load(self) -> None:
        scores, by_age = self.last_save
        # Translators: this stands for {function} in "{function} gave no search tree of {scores}."
        made_by = gettext("tree_save or tree_load")
        self.tree = checked(self.tree_load(list(scores)), by_age, made_by)
        self.by_age = by_age

    def menu(self, game: Game) -> dict[Cell, int]:
        old = self.by_age[:OLD]
        return {place.cell: score for score, place in self.places(game).items() if score in old}

    def eat(self, game: Game, cell: Cell) -> int:
        score = self.menu(game)[cell]
        height = levels_in(self.places(game)[score].node)
        self.forget(score)
        if len(self.by_age) < FEWEST:
            self.add_a_game()
        return height

    def tick(self, game: Game) -> str:
        status = self.move(game)
        if status == "playing":
            self.count_down(game)
            status = self.judge(game)
        self.serve(game)
        return status

    def count_down(self, game: Game) -> None:
        self.wait -= 1
        if self.wait == 0:
            self.add_a_game()
            self.wait = FIRST_WAIT - (FIRST_WAIT - LAST_WAIT + 1) * game.ticks // TICKS

    def judge(self, game: Game) -> str:
        if self.is_too_tall():
            if self.has_loaded:
                return "dead"
            self.load()
            self.has_loaded = True
        if len(self.by_age) <= MOST_SAVED and self.by_age != self.last_save.by_age:
            self.save()
        ticks = game.ticks + 1  # the game counts this tick once it is over
        return "won" if ticks >= TICKS else "playing"

    def status(self, game: Game) -> str:
        clock = gettext("Ticks left: {ticks}.").format(ticks=TICKS - game.ticks)
        if game.status != "playing":
            return f"{super().status(game)}\n{clock}"
        if self.has_loaded:
            spare = gettext("Your save was loaded. Last chance!")
        else:
            saved = " ".join(map(str, self.last_save.scores))
            spare = gettext("Saved: {scores}").format(scores=saved)
        task = gettext("Eat the old games!")
        return f"{super().status(game)}\n{clock} {task}\n{spare}"

    def is_out_of_time(self, game: Game) -> bool:
        return bool(game.ticks >= TICKS)
