"""What differs between two figures: which boxes, and the same in words."""

from snakekit.drills.drill import RETURNED
from snakekit.drills.figures import Box, Figure
from snakekit.language import gettext, ngettext, pgettext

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
    """This is only compared. `fact_of_a_node` says it to a learner."""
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
        return what_came_or_went(old, new) or gettext("A node is taken out.")
    return now([fact_of_a_node(new, index) for index in changed])


def fact_of_a_node(tree: Figure, index: int) -> str:
    parent = tree.parents[index]
    if parent < 0:
        # Translators: one of the {facts} in "Now {facts}."
        fact = gettext("{node} is the root")
    elif index < parent:
        # Translators: one of the {facts} in "Now {facts}."
        fact = gettext("{node} is the left child of {parent}")
    else:
        # Translators: one of the {facts} in "Now {facts}."
        fact = gettext("{node} is the right child of {parent}")
    return fact.format(node=" ".join(tree.boxes[index]), parent=" ".join(tree.boxes[parent]))


def change_of_a_row(old: Figure, new: Figure) -> str:
    """A table is told of in the same way: its boxes have labels too."""
    changed, count = changed_boxes(old, new), len(new.boxes)
    held = [" ".join(box) for box in new.boxes]
    if not changed and count < len(old.boxes):
        return what_left(new, items_only_in(old, new) if new.shape != "table" else [])
    if count > len(old.boxes) + 1:
        return about(
            new,
            ngettext("Now {name} has {count} place.", "Now {name} has {count} places.", count),
            ngettext(
                "Now the result has {count} place.", "Now the result has {count} places.", count
            ),
            count=count,
        )
    if len(changed) == 2 and sorted(new.boxes) == sorted(old.boxes) and all(held):
        one, other = (held[index] for index in changed)
        return gettext("{one} and {other} swap.").format(one=one, other=other)
    if changed:
        return now([fact_of_a_box(new, index) for index in changed])
    return about(new, gettext("Now {name} is longer."), gettext("Now the result is longer."))


def fact_of_a_box(row: Figure, index: int) -> str:
    held = " ".join(row.boxes[index])
    # Translators: one of the {facts} in "Now {facts}." {box} is such as slots[3].
    fact = gettext("{box} is {value}") if held else gettext("{box} is empty")
    return fact.format(box=f"{row.shown_name}[{row.labels[index]}]", value=held)


def what_left(row: Figure, went: list[str]) -> str:
    if not went:
        return about(row, gettext("Now {name} is shorter."), gettext("Now the result is shorter."))
    return about(
        row,
        ngettext("{items} leaves {name}.", "{items} leave {name}.", len(went)),
        ngettext("{items} leaves the result.", "{items} leave the result.", len(went)),
        items=", ".join(went),
    )


def what_came_or_went(old: Figure, new: Figure) -> str:
    """Return "" unless just one of the two has happened."""
    came, went = items_only_in(new, old), items_only_in(old, new)
    if bool(came) == bool(went):
        return ""
    if went:
        words = ngettext("{items} is taken out.", "{items} are taken out.", len(went))
        return words.format(items=", ".join(went))
    return about(
        new,
        gettext("New in {name}: {items}."),
        gettext("New in the result: {items}."),
        items=", ".join(came),
    )


def items_only_in(figure: Figure, other: Figure) -> list[str]:
    return [item for item in figure.items if item not in other.items]


def all_of(figure: Figure) -> str:
    held = " ".join(" ".join(box) for box in figure.shown_boxes)
    return about(
        figure,
        gettext("Now {name} is {value}."),
        gettext("Now the result is {value}."),
        value=held or "None",
    )


def now(facts: list[str]) -> str:
    comma = pgettext("between the clauses of a sentence", ", ")
    # Translators: {facts} is one clause or several, such as "20 is the root, heap[2] is 7".
    return gettext("Now {facts}.").format(facts=comma.join(facts))


def about(figure: Figure, by_name: str, as_the_result: str, **values: object) -> str:
    """Fill in the one of two sentences that suits a figure. What is returned has no name."""
    sentence = as_the_result if figure.name == RETURNED else by_name
    return sentence.format(name=figure.name, **values)
