"""What differs between two figures: which boxes, and the same in words."""

from snakekit.drills.drill import RETURNED
from snakekit.drills.figures import Box, Figure

CHAINS = ("chain", "two-way")


def contents_by_place(figure: Figure) -> list[tuple[str, Box]]:
    """Return where each box is, and what it holds. A node's place is its side of its parent."""
    places = list(figure.labels or map(str, range(len(figure.boxes))))
    if figure.shape == "tree":
        places = [place_in_a_tree(figure, index) for index in range(len(figure.boxes))]
    if figure.shape in CHAINS:
        places = ["in the chain"] * len(figure.boxes)
    return list(zip(places, figure.boxes, strict=True))


def place_in_a_tree(tree: Figure, index: int) -> str:
    parent = tree.parents[index]
    if parent < 0:
        return "the root"
    return f"the {'left' if index < parent else 'right'} child of {' '.join(tree.boxes[parent])}"


def changed_boxes(old: Figure, new: Figure) -> list[int]:
    """Return the boxes of `new` that `old` does not have in the same place, but no new empty one."""
    before = contents_by_place(old)
    old_places = dict(before)
    changed = []
    for index, (place, box) in enumerate(contents_by_place(new)):
        has_other_fields = new.shape == "tree" and (box, new.labels[index]) not in nodes_of(old)
        if has_other_fields or ((place, box) not in before and (box or place in old_places)):
            changed.append(index)
    return changed


def nodes_of(tree: Figure) -> list[tuple[Box, str]]:
    return list(zip(tree.boxes, tree.labels, strict=True))


def change_in_words(old: Figure, new: Figure) -> str:
    """Return "" if nothing has changed, or if the figure only draws what another tells."""
    name = "the result" if new.name == RETURNED else new.name
    changed = changed_boxes(old, new)
    held = [" ".join(box) for box in new.boxes]
    came = ", ".join(item for item in new.items if item not in old.items)
    went = ", ".join(item for item in old.items if item not in new.items)
    if new.shape in ("graph", "forest") or (not changed and len(old.boxes) == len(new.boxes)):
        return ""
    if new.shape == "tree" and changed:
        links = [f"{held[index]} is {place_in_a_tree(new, index)}" for index in changed]
        return f"Now {', '.join(links)}."
    if new.shape in ("tree", "line", *CHAINS) and bool(came) != bool(went):
        return f"{came} goes into {name}." if came else f"{went} is taken out."
    if new.shape in ("value", "line", "text", "grid", *CHAINS):
        return f"Now {name} is {' '.join(held) or 'None'}."
    if not changed and len(new.boxes) < len(old.boxes):
        return (
            f"{went} leaves {name}." if went and new.shape != "table" else f"Now {name} is shorter."
        )
    if len(new.boxes) > len(old.boxes) + 1:
        return f"Now {name} has {len(new.boxes)} places."
    if len(changed) == 2 and sorted(new.boxes) == sorted(old.boxes) and all(held):
        return f"{held[changed[0]]} and {held[changed[1]]} swap."
    boxes = [f"{name}[{new.labels[index]}] is {held[index] or 'empty'}" for index in changed]
    return f"Now {', '.join(boxes)}." if boxes else f"Now {name} is longer."
