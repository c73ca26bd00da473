"""Two games with a rank among a million made-up scores: in a sorted list, and in a tree."""

import math
import time
from bisect import bisect_right
from collections import Counter, deque
from random import Random
from typing import Any

from snakekit import Game, Mode, full_speed, recall
from snakekit.bodies import Cell
from snakekit.engine.rules import place_food
from snakekit.exercises.course.tree import Tree, tree_size
from snakekit.exercises.course.tree.cases import balanced_tree
from snakekit.language import gettext, grouped, ngettext, pgettext

GAMES = 1_000_000
DIFFERENT_SCORES = 2_000
MEAN_SCORE = 250
NEW_GAMES = 400  # that other players finish on each tick
POINTS = 10
TICKS = 500  # a minute, at 120 ms each
PURPLE = "#b388ff"


def million_scores() -> Counter[int]:
    """Return how many games got each score. The higher a score is, the rarer it is."""
    counts: Counter[int] = Counter()
    for score in range(1, DIFFERENT_SCORES):
        counts[score] = round(GAMES / MEAN_SCORE * math.exp(-score / MEAN_SCORE))
    counts[0] = GAMES - counts.total()
    return counts


def ordinal(number: int) -> str:
    endings = {
        # Translators: if your language has one way to write a rank, use it for all four endings.
        1: pgettext("rank, as in 21st", "{number}st"),
        2: pgettext("rank, as in 22nd", "{number}nd"),
        3: pgettext("rank, as in 23rd", "{number}rd"),
    }
    if number % 10 in endings and number % 100 not in (11, 12, 13):
        return endings[number % 10].format(number=grouped(number))
    return pgettext("rank, as in 24th", "{number}th").format(number=grouped(number))


class Ranking(Mode):
    """What both games share: new scores come in on each tick, and the player sees their rank."""

    def __init__(self) -> None:
        self.rng = Random(0)
        self.seconds = 0.0

    def add(self, score: int) -> None:
        raise NotImplementedError

    def before_tick(self, game: Game) -> None:
        with full_speed():  # or we would time the guard that the game runs under
            scores = [int(self.rng.expovariate(1 / MEAN_SCORE)) for _ in range(NEW_GAMES)]
            started = time.perf_counter()
            for score in scores:
                self.add(score)
            self.seconds = time.perf_counter() - started

    def points(self) -> int:
        """Return what the next meal is worth."""
        return POINTS

    def tick(self, game: Game) -> str:
        before = game.score
        status: str = super().tick(game)
        if game.score > before:
            game.score = before + self.points()
        return status

    def standing(self, game: Game, rank: int, games: int) -> str:
        # Translators: {rank} is an ordinal, such as "21st". The games are other players'.
        words = ngettext(
            "You are {rank} against {count:,} game.",
            "You are {rank} against {count:,} games.",
            games,
        )
        return f"{words.format(rank=ordinal(rank), count=games)}\n{self.timing(game)}"

    def timing(self, game: Game) -> str:
        if not game.ticks:
            words = ngettext(
                "Adding {count} score will take how long?",
                "Adding {count} scores will take how long?",
                NEW_GAMES,
            )
            return words.format(count=NEW_GAMES)
        words = ngettext(
            "Adding {count} score took {time:.1f} ms.",
            "Adding {count} scores took {time:.1f} ms.",
            NEW_GAMES,
        )
        return words.format(count=NEW_GAMES, time=self.seconds * 1000)


class ListRanking(Ranking):
    """Keeps every score in one sorted list."""

    def start(self, game: Game) -> None:
        self.scores: list[int] = []
        for score, count in sorted(million_scores().items()):
            self.scores += [score] * count
        self.moved = 0

    def add(self, score: int) -> None:
        index = bisect_right(self.scores, score)
        self.moved += len(self.scores) - index
        self.scores.insert(index, score)

    def before_tick(self, game: Game) -> None:
        self.moved = 0
        super().before_tick(game)

    def status(self, game: Game) -> str:
        rank = 1 + len(self.scores) - bisect_right(self.scores, game.score)
        if game.ticks:
            words = ngettext(
                "That made {count:,} move in the list.",
                "That made {count:,} moves in the list.",
                self.moved,
            )
            moved = words.format(count=self.moved)
        else:
            moved = gettext("Make a guess.")
        return f"{self.standing(game, rank, len(self.scores))}\n{moved}"


class TreeRanking(Ranking):
    """Keeps the scores in a tree, on the learner's saved functions.

    The player's rising scores make a second, small tree. The shorter that is, the more a meal is
    worth, and a purple fruit rotates it.
    """

    def __init__(self) -> None:
        super().__init__()
        self.tree_insert = recall("tree_insert")
        self.tree_walk = recall("tree_walk")
        self.tree_rank = recall("tree_rank")
        self.rotate_left = recall("rotate_left")
        self.everyone = balanced_tree(million_scores())
        self.own_games: Tree = None

    def start(self, game: Game) -> None:
        self.meals = self.tree_insert(None, 0)
        self.purple: Cell | None = None
        self.try_under_guard()

    def try_under_guard(self) -> None:
        """Insert a few scores while the guard watches each line, as it will not when we time."""
        tree = None
        for score in (20, 10, 30, 10, 25, 5):
            tree = self.tree_insert(tree, score)

    def add(self, score: int) -> None:
        self.everyone = self.tree_insert(self.everyone, score)

    def tick(self, game: Game) -> str:
        before = game.score
        status: str = super().tick(game)
        if game.score > before:
            self.meals = self.tree_insert(self.meals, game.score)
        if status == "playing":
            self.serve_purple(game)
        return "won" if status == "playing" and game.ticks + 1 >= TICKS else status

    def on_end(self, game: Game) -> None:
        self.own_games = self.tree_insert(self.own_games, game.score)

    def points(self) -> int:
        """Return what the next meal is worth: ten for each node on an average level."""
        return POINTS * tree_size(self.meals) // height(self.meals)

    def serve_purple(self, game: Game) -> None:
        """Keep a purple fruit on the board for as long as the tree leans."""
        if game.body[0] == self.purple:
            while leans(self.meals):
                self.meals = self.rotated(self.meals)
            self.purple = None
        if leans(self.meals) and self.purple in (None, game.food):
            taken = deque([*game.cells, game.food])
            self.purple = place_food(taken, game.width, game.height, game.rng)

    def rotated(self, node: Any) -> Any:
        """Rotate the highest node that should be, and return the root."""
        if should_rotate(node):
            return self.rotate_left(node)
        node.right = self.rotated(node.right)
        return node

    def fruits(self, game: Game) -> dict[Cell, str]:
        return {self.purple: PURPLE} if self.purple else {}

    def status(self, game: Game) -> str:
        rank = self.tree_rank(self.everyone, game.score)
        # Translators: the height is that of a tree.
        worth = gettext("Height {height}: a meal is worth {points}.")
        lines = [
            self.standing(game, rank, tree_size(self.everyone)),
            worth.format(height=height(self.meals), points=self.points()),
            gettext("Ticks left: {ticks}.").format(ticks=TICKS - game.ticks),
        ]
        if best := self.tree_walk(self.own_games)[::-1][:5]:
            words = gettext("Your best games: {scores}.")
            lines.append(words.format(scores=", ".join(map(str, best))))
        return "\n".join(lines)

    def is_out_of_time(self, game: Game) -> bool:
        return bool(game.ticks >= TICKS)

    def structure(self, game: Game) -> object:
        return self.meals


def height(node: Tree) -> int:
    return 0 if node is None else 1 + max(height(node.left), height(node.right))


def should_rotate(node: Any) -> bool:
    """Return whether to rotate `node` left: only if that leaves it with equal sides.

    If they were not equal, no left rotation could mend it later.
    """
    child = node.right
    return bool(child and child.right) and tree_size(node.left) == tree_size(child.left)


def leans(node: Tree) -> bool:
    """Return whether some node on the tree's right edge should be rotated."""
    return node is not None and (should_rotate(node) or leans(node.right))
