"""Homework after lesson 14: `snakekit assign examples/homework/14_undo.py --out hw14`."""

from snakekit import Cost, Exercise


def balanced(text):
    """Return whether each ( and [ in `text` is closed by its own kind, the newest first.

    `text` has only those four letters. "([])" is balanced, and "([)]" is not. Be O(n).
    """
    still_open = []
    for letter in text:
        if letter in "([":
            still_open.append(letter)
        elif not still_open or still_open.pop() + letter not in ("()", "[]"):
            return False
    return not still_open


def only_counts(text):
    """Yours accepts a text that has equal numbers of each bracket, in a wrong order."""
    return text.count("(") == text.count(")") and text.count("[") == text.count("]")


def any_brackets(rng):
    text = ""
    for _ in range(rng.randrange(6)):
        place = rng.randint(0, len(text))
        text = text[:place] + rng.choice(["()", "[]", "()", "[]", "][", "("]) + text[place:]
    return text


BALANCED = Exercise(
    balanced,
    cases=["", "()", "(", ")", "(]", ")(", "([])", "([)]"],
    generate=any_brackets,
    hidden=lambda rng: [any_brackets(rng) for _ in range(20)],
    cost=[Cost("O(n)", lambda n: "(" * n + ")" * n)],
    mistakes=[only_counts],
    hints=["Push each opening bracket. What must be on top when a closing one comes?"],
)


def count_fruit(bag):
    """Return how many fruits are in `bag`: a list of fruits (strings) and of more bags (lists).

    Use recursion. `isinstance(item, list)` tells you whether an item is a bag.
    """
    count = 0
    for item in bag:
        count += count_fruit(item) if isinstance(item, list) else 1
    return count


def counts_bags(bag):
    """Yours counts a bag as one more fruit. Count only what is inside it."""
    return len(bag) + sum(counts_bags(item) for item in bag if isinstance(item, list))


def any_bag(rng, depth=4):
    size = rng.randrange(4)
    return [any_bag(rng, depth - 1) if rng.randint(0, depth) else "fig" for _ in range(size)]


COUNT_FRUIT = Exercise(
    count_fruit,
    cases=[[], ["fig"], [["fig", "plum"]], [[], "fig", [["plum"]]]],
    generate=any_bag,
    hidden=lambda rng: [any_bag(rng, 6) for _ in range(10)],
    recursive=True,
    mistakes=[counts_bags],
    hints=["A fruit counts as 1. Which function can tell you the count for a bag?"],
)
