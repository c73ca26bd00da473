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
    """Return the boxes of `new` that `old` does not have in that place, but no new empty one."""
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
    is_the_same = not changed_boxes(old, new) and len(old.boxes) == len(new.boxes)
    if is_the_same or new.shape in ("graph", "forest"):
        return ""
    if new.shape == "tree":
        return change_of_a_tree(old, new)
    if new.shape in ("line", *CHAINS):
        return what_came_or_went(old, new) or all_of(new)
    if new.shape in ("value", "text", "grid"):
        return all_of(new)
    return change_of_a_row(old, new)


def change_of_a_tree(old: Figure, new: Figure) -> str:
    changed = changed_boxes(old, new)
    if not changed:
        return what_came_or_went(old, new) or "A node is taken out."
    links = [f"{' '.join(new.boxes[index])} is {place_in_a_tree(new, index)}" for index in changed]
    return f"Now {', '.join(links)}."


def change_of_a_row(old: Figure, new: Figure) -> str:
    """A table is told of in the same way: its boxes have labels too."""
    name, changed = name_of(new), changed_boxes(old, new)
    held = [" ".join(box) for box in new.boxes]
    if not changed and len(new.boxes) < len(old.boxes):
        went = items_only_in(old, new) if new.shape != "table" else ""
        return f"{went} leaves {name}." if went else f"Now {name} is shorter."
    if len(new.boxes) > len(old.boxes) + 1:
        return f"Now {name} has {len(new.boxes)} places."
    if len(changed) == 2 and sorted(new.boxes) == sorted(old.boxes) and all(held):
        return f"{held[changed[0]]} and {held[changed[1]]} swap."
    boxes = [f"{new.name}[{new.labels[index]}] is {held[index] or 'empty'}" for index in changed]
    return f"Now {', '.join(boxes)}." if boxes else f"Now {name} is longer."


def what_came_or_went(old: Figure, new: Figure) -> str:
    """Return "" unless just one of the two has happened."""
    came, went = items_only_in(new, old), items_only_in(old, new)
    if bool(came) == bool(went):
        return ""
    return f"New in {name_of(new)}: {came}." if came else f"{went} is taken out."


def items_only_in(figure: Figure, other: Figure) -> str:
    return ", ".join(item for item in figure.items if item not in other.items)


def all_of(figure: Figure) -> str:
    held = " ".join(" ".join(box) for box in figure.boxes)
    return f"Now {name_of(figure)} is {held or 'None'}."


def name_of(figure: Figure) -> str:
    return "the result" if figure.name == RETURNED else figure.name
