"""`fewest_nodes`: the worst case of an AVL tree."""

from snakekit import Cost, Exercise, Mistakes
from snakekit.exercises.course.balance.solutions import fewest_nodes

MISTAKES = Mistakes()


@MISTAKES.add
def a_chain(levels: int) -> int:
    """Yours counts one node on each level. That is a chain, and a chain of 3 leans."""
    return levels


@MISTAKES.add
def a_full_tree(levels: int) -> int:
    """Yours gives 1, 3, 7, 15 and so on, as for trees whose two sides are always alike. The fewest
    are 1, 2, 4, 7 and so on."""
    return (1 << levels) - 1


@MISTAKES.add
def forgets_the_root(levels: int) -> int:
    """Each of your answers is the sum of the two before it. That counts both sides of the tree,
    but not its root."""
    return levels if levels <= 1 else forgets_the_root(levels - 1) + forgets_the_root(levels - 2)


@MISTAKES.add
def one_level_more(levels: int) -> int:
    """Yours is the answer for one level more. An empty tree has 0 levels, and one node has 1."""
    return fewest_nodes(levels + 1)


EXERCISE = Exercise(
    fewest_nodes,
    cases=[1, 2, 3, 4, 0, 5],
    generate=lambda rng: rng.randrange(13),
    hidden=range(13, 19),
    cost=[
        # So few levels that two calls for each level still end, and are told that they are slow.
        Cost(
            "O(n)",
            lambda n: n,
            sizes=(6, 18),
            advice="Each answer needs only the two before it, and each need be worked out once.",
        )
    ],
    mistakes=MISTAKES,
    hints=[
        "One side of the root must have `levels - 1` levels. How short may the other side be? Each "
        "side should have as few nodes as it can.",
        "The answer is 1, plus the answer for `levels - 1`, plus the answer for `levels - 2`. "
        "Start a list with the answers for 0 and 1, and append to it until it is long enough.",
    ],
    why="Two more levels need more than twice the nodes. So the nodes grow by doubling, and the "
    "levels are O(log n) even in the worst case.",
)
