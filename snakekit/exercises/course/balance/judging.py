"""Whether a learner's tree is an AVL tree. Many shapes are right, so each rule is tested."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from itertools import pairwise
from typing import Any

from snakekit import show
from snakekit.language import gettext, ngettext, pgettext, recorded
from snakekit.language.retelling import retold

Seen = dict[str, Any]  # what an answer returned, as `on_a_copy` tells it


def on_a_copy(answer: Callable[..., object], node: Any, *others: int) -> Seen:
    """Only the tree that comes back counts. The old root may be anywhere in it, or gone."""
    root = answer(copy_of(node), *others)
    if not is_node(root):
        return {recorded("returned"): root, "_root": root}
    if flaw_in_links(root):
        return {recorded("tree"): recorded("its links make no tree"), "_root": root}
    rows = rows_of(root)
    return {
        # Translators: the scores of a tree, level by level.
        recorded("by level"): [[each.score for each in row] for row in rows],
        recorded("heights"): [[each.height for each in row] for row in rows],
        "_root": root,
    }


def draw(seen: Seen | None, node: Any, *others: int) -> object:
    if seen is None:
        return node and show(node=node)
    label = pgettext("in place of a variable's name", "returned")
    return show(**{label: seen["_root"]}) if is_node(seen["_root"]) else None


def copy_of(node: Any) -> Any:
    if node is None:
        return None
    twin = copy(node)
    twin.left, twin.right = copy_of(node.left), copy_of(node.right)
    return twin


def rows_of(root: Any) -> list[list[Any]]:
    """Return the nodes of each level, from the top down."""
    rows = []
    row = [root]
    while row:
        rows.append(row)
        row = [child for node in row for child in (node.left, node.right) if child is not None]
    return rows


def nodes_of(node: Any) -> list[Any]:
    """Return a tree's nodes from left to right."""
    return [] if node is None else [*nodes_of(node.left), node, *nodes_of(node.right)]


def scores_of(node: Any) -> list[int]:
    return [each.score for each in nodes_of(node)]


def levels_in(node: Any) -> int:
    """Count a tree's levels by its links, since its heights may be wrong."""
    return 0 if node is None else 1 + max(levels_in(node.left), levels_in(node.right))


def flaw_in_tree(root: Any, scores: list[int]) -> str | None:
    """Say how `root` fails to be an AVL tree of these scores. Any such tree is right."""
    if root is None and scores:
        return gettext(
            "Yours returns None, an empty tree. Return the root of a tree with the scores in it."
        )
    if root is not None and not is_node(root):
        return gettext("Yours returns something that is no node. Return the tree's root.")
    if flaw := flaw_in_links(root):
        return retold(flaw)
    return flaw_in_scores(root, scores) or flaw_in_shape(root)


def is_search_tree_of(root: Any, scores: list[int]) -> bool:
    return is_node(root) and not flaw_in_links(root) and not flaw_in_scores(root, scores)


def is_node(thing: object) -> bool:
    return all(hasattr(thing, name) for name in ("score", "left", "right", "height"))


def flaw_in_links(root: Any) -> str | None:
    """This also runs while an answer is observed, so its words stay in English."""
    seen = {id(root)}
    waiting = [] if root is None else [root]
    while waiting:
        node = waiting.pop()
        if type(node.score) is not int:
            return recorded("One node's `score` is not a whole number.")
        for side, child in (("left", node.left), ("right", node.right)):
            if child is None:
                continue
            if not is_node(child):
                words = recorded("The `{side}` of {score} is neither a node nor None.")
                return words.format(side=side, score=node.score)
            if id(child) in seen:
                words = recorded(
                    "The `{side}` of {score} leads to a node that is in the tree already."
                )
                return words.format(side=side, score=node.score)
            seen.add(id(child))
            waiting.append(child)
    return None


def flaw_in_scores(root: Any, scores: list[int]) -> str | None:
    found = scores_of(root)
    if missing := set(scores) - set(found):
        words = gettext("{score} should be in the tree that you return, but it is not.")
        return words.format(score=min(missing))
    if extra := set(found) - set(scores):
        words = gettext("{score} is in the tree that you return, but it should not be.")
        return words.format(score=min(extra))
    for score, times in Counter(found).items():
        if times > 1:
            words = ngettext(
                "{score} is in your tree {count} time. It should be there once.",
                "{score} is in your tree {count} times. It should be there once.",
                times,
            )
            return words.format(score=score, count=times)
    for first, second in pairwise(found):
        if first > second:
            words = gettext(
                "In your tree, {first} is to the left of {second}. Lower scores go left."
            )
            return words.format(first=first, second=second)
    return None


def flaw_in_shape(root: Any) -> str | None:
    lowest_first = sorted(nodes_of(root), key=levels_in)
    for node in lowest_first:
        left, right = levels_in(node.left), levels_in(node.right)
        if abs(right - left) > 1:
            # Translators: {left} and {right} are numbers of levels.
            words = gettext(
                "In your tree, {score} leans: its left side is {left} high, and its right side is "
                "{right} high."
            )
            return words.format(score=node.score, left=left, right=right)
    for node in lowest_first:
        if node.height != levels_in(node):
            words = gettext("The `height` of {score} should be {height}.")
            return words.format(score=node.score, height=levels_in(node))
    return None
