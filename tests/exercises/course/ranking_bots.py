"""Players of lesson 21's games. Each is made for one game, and gives a turn, or None, each tick.

Run `python -m tests.exercises.course.ranking_bots` to see how each does over many seeds.
"""

from collections import deque
from functools import partial
from random import Random
from statistics import median

from snakekit import DOWN, LEFT, RIGHT, UP, BalancedRanking, Game

SIZE = {"width": 15, "height": 10}  # as in the lesson
WAYS = (UP, DOWN, LEFT, RIGHT)


def ahead(game, way):
    x, y = game.cells[0]
    return (x + way[0]) % game.width, (y + way[1]) % game.height


def along_row(row):
    return lambda game: RIGHT if game.cells[0][1] == row else DOWN


def along_column(column):
    return lambda game: DOWN if game.cells[0][0] == column else RIGHT


def staircase():
    return lambda game: DOWN if game.ticks % 2 else RIGHT


def sweeping():
    """Go along each level in turn, with no look at the fruit."""
    return lambda game: DOWN if game.ticks % (game.width + 1) < 2 else RIGHT


class Person:
    """Goes for the nearest fruit, but sees each change late, and is often late with a turn.

    It never goes through a wall to save time.
    """

    def __init__(self, delay, lateness, seed=0):
        self.seen = deque(maxlen=delay + 1)
        self.lateness, self.rng = lateness, Random(seed)

    def __call__(self, game):
        self.seen.append(set(game.mode.fruits(game)))
        fruits = self.seen[0] & self.seen[-1]
        back = (-game.direction[0], -game.direction[1])
        safe = [way for way in WAYS if way != back and ahead(game, way) not in game.cells]
        if game.direction in safe and (not fruits or self.rng.random() < self.lateness):
            return None

        def steps_left(way):
            x, y = ahead(game, way)
            steps = min((abs(x - to_x) + abs(y - to_y) for to_x, to_y in fruits), default=0)
            return steps, way != game.direction

        return min(safe, key=steps_left, default=None)


BLIND = {
    **{f"row {row}": partial(along_row, row) for row in (0, 1, 3, 5, 7)},
    **{f"column {column}": partial(along_column, column) for column in (3, 7, 11)},
    "staircase": staircase,
    "sweeping": sweeping,
}
PEOPLE = {
    "quick": partial(Person, delay=2, lateness=0.1),
    "decent": partial(Person, delay=3, lateness=0.2),  # 450 ms, and one turn in five is late
    "slow": partial(Person, delay=5, lateness=0.4),
}


def played(make_player, seed):
    game, player = Game("wrap", mode=BalancedRanking(), seed=seed, **SIZE), make_player()
    while game.status == "playing":
        if way := player(game):
            game.turn(way)
        game.step()
    return game


if __name__ == "__main__":
    for name, make_player in (BLIND | PEOPLE).items():
        games = [played(make_player, seed) for seed in range(100)]
        ticks = [game.ticks for game in games]
        wins = sum(game.status == "won" for game in games)
        rescues = sum(game.mode.has_loaded for game in games)
        print(f"{name}: {wins} wins, {rescues} rescues, ticks {median(ticks)}, most {max(ticks)}")
