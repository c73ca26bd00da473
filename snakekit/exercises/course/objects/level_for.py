"""`level_for`, from a score to a level."""

from snakekit import Exercise, Mistakes
from snakekit.engine.rules import level_for

EDGES = [edge + step for edge in (10, 30, 60, 100, 150) for step in (-1, 0, 1)]
SCORES = sorted({*EDGES, *range(0, 170, 4), 200, 1000})

MISTAKES = Mistakes()


@MISTAKES.add
def one_point_late(score: int) -> int:
    """Each level comes one point late. Level 1 is for scores below 10: is 10 below 10?"""
    return level_for(score - 1)


@MISTAKES.add
def counts_from_zero(score: int) -> int:
    """Every level is one too low. A new game starts on level 1."""
    return level_for(score) - 1


@MISTAKES.add
def stops_at_two(score: int) -> int:
    """Yours gives level 2 for a score that has earned more. A high score has passed several of the
    steps, and the highest of them decides."""
    return min(2, level_for(score))


@MISTAKES.add
def stops_at_five(score: int) -> int:
    """Yours gives level 5 for this score. From 150 points the level is 6, which wins the game."""
    return min(5, level_for(score))


@MISTAKES.add
def has_no_top(score: int) -> int:
    """Yours gives a level above 6. That is the last level, however high the score is."""
    level = 1
    while score >= 5 * level * (level + 1):
        level += 1
    return level


EXERCISE = Exercise(
    level_for,
    cases=SCORES,
    generate=lambda rng: rng.randrange(300),
    hidden=[score for score in range(180) if score not in SCORES and score % 3 == 0],
    mistakes=MISTAKES,
    hints=[
        "The level goes up at five scores. How many of them has this score reached?",
        "Start at level 1. For each of 10, 30, 60, 100 and 150, add 1 if the score has reached it.",
    ],
    why="The five scores are data, and one loop serves them all. A new level is one more number.",
)
