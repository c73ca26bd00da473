"""The exercises and the question of pairs.ipynb. `snakekit assign` finds them by the name."""

from itertools import combinations

from snakekit import Cost, Exercise, Question


def is_sorted(scores):
    """Return whether no score is smaller than the one before it."""
    return all(scores[index - 1] <= scores[index] for index in range(1, len(scores)))


def refuses_ties(scores):
    """Two equal scores side by side are still in order."""
    return all(scores[index - 1] < scores[index] for index in range(1, len(scores)))


IS_SORTED = Exercise(
    is_sorted,
    cases=[[1, 2], [2, 1], [1, 1], [], [1, 3, 2, 4]],
    generate=lambda rng: [place + rng.randrange(3) for place in range(rng.randrange(8))],
    bans=["sorted", "sort"],
    mistakes=[refuses_ties],
    hints=["Compare each score with its neighbour."],
)


def pair_with_sum(scores, total):
    """Return two of `scores` that add up to `total`, as a tuple, or None if no two do."""
    seen = set()
    for score in scores:
        if total - score in seen:
            return (total - score, score)
        seen.add(score)
    return None


def is_a_pair(result, scores, total):
    pairs = [sorted(pair) for pair in combinations(scores, 2) if sum(pair) == total]
    if result is None:
        return not pairs or "There is such a pair here, but yours gives None."
    return sorted(result) in pairs or "Those are not two of the scores with that sum."


def uses_one_twice(scores, total):
    """Your pair has one score twice, but it is in the list only once."""
    return next(((score, total - score) for score in scores if total - score in scores), None)


PAIR_WITH_SUM = Exercise(
    pair_with_sum,
    cases=[([1, 3], 4), ([1, 3], 5), ([2, 5], 4), ([2, 2], 4)],
    generate=lambda rng: (rng.sample(range(20), rng.randint(0, 8)), rng.randrange(30)),
    hidden=[([-1, 0, 1], 0)],
    accept=is_a_pair,
    cost=[Cost("O(n)", lambda n: (list(range(n)), -1))],
    mistakes=[uses_one_twice],
    hints=["For each score, which other would you need? Have you seen it?"],
)

HOW_MANY = Question(
    "how-many",
    "You try every pair of 1,000 scores. About how many pairs is that?",
    choices={
        "2,000": "Each score meets all of the others, not just two of them.",
        "500,000": "Each of the 1,000 meets 999 others, and that counts each pair twice.",
    },
    right="500,000",
)
