"""A structure as plain text in boxes. Drawing, comparing and reading an answer all start here.

An *item* is what a person writes in one go: a number, a word, True or False, or a short tuple of
those, such as a cell. A box holds one item or none; in a line or a bucket it holds any number.
"""

import re
from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from snakekit.drills.drill import RETURNED, NoQuestion
from snakekit.language import gettext, pgettext
from snakekit.runtime.snapshot import stored_in
from snakekit.visuals.structures import Shaped

Box = tuple[str, ...]

HOLD_MANY = ("line", "buckets")  # the shapes whose boxes hold any number of items
ONLY_DRAWN = ("tree", "graph", "forest", "text")  # and those that are clumsy to fill in
SEQUENCES = (list, tuple, deque)
SETS = (set, frozenset)
LINKS = ("next", "prev", "left", "right")
WORD = re.compile(r"\w{1,12}|#")
WALL = "#"  # an item of a grid that is drawn solid
LONGEST_TUPLE = 3
MOST_NODES = 40
LONGEST_TEXT = 58


class Figure(NamedTuple):
    """One named value. Its shape is "value", "line", "row", "ring", "heap", "chain", "two-way",
    "table", "buckets", "grid", or one of ONLY_DRAWN.
    """

    name: str
    shape: str
    boxes: tuple[Box, ...]  # for a tree, its nodes from left to right; for a grid, row by row
    labels: tuple[str, ...] = ()  # an index or a key for each box; for a node, its other fields
    marks: tuple[tuple[str, int], ...] = ()  # names that point at boxes
    parents: tuple[int, ...] = ()  # of a tree's nodes; the root has -1
    columns: int = 0  # of a grid
    is_ordered: bool = True  # whether the order within a box matters
    has_spares: bool = False  # whether its last boxes may be there only to hide its length

    @property
    def holds_many(self) -> bool:
        return self.shape in HOLD_MANY

    @property
    def items(self) -> list[str]:
        return [item for box in self.boxes for item in box]

    @property
    def shown_name(self) -> str:
        """Every other name is one in code, or is written as one in the rule."""
        if self.name == RETURNED:
            return pgettext("label over the value that a call returns", "returned")
        return self.name

    @property
    def shown_boxes(self) -> tuple[Box, ...]:
        """A side that a view names is a word. Anything else is a value of the code's."""
        if self.shape == "value" and self.name != RETURNED:
            return tuple(tuple(map(side_in_words, box)) for box in self.boxes)
        return self.boxes

    def emptied(self) -> "Figure":
        """Return the same boxes with nothing in them, to be filled in."""
        labels = () if self.shape in ("chain", "two-way") else self.labels
        return self._replace(boxes=((),) * len(self.boxes), marks=(), labels=labels)

    def with_spares(self, count: int) -> "Figure":
        """Return it in `count` boxes. A ring or a chain becomes a row, which shows no end."""
        if self.shape not in ("row", "ring", "chain", "two-way", "buckets"):
            raise NoQuestion(f"`boxes` is for a list or a chain, and `{self.name}` is neither")
        if len(self.boxes) > count:
            raise NoQuestion(f"`{self.name}` needs more than {count} boxes")
        return self._replace(
            shape="buckets" if self.shape == "buckets" else "row",
            boxes=self.boxes + ((),) * (count - len(self.boxes)),
            labels=indices(count),
            marks=(),
            has_spares=True,
        )


def side_in_words(item: str) -> str:
    if item == "left":
        # Translators: one word, of 8 letters at most. Use it in the rule of `tree_insert` too.
        return pgettext("which child a node is, as the answer in a box", "left")
    if item == "right":
        # Translators: one word, of 8 letters at most. Use it in the rule of `tree_insert` too.
        return pgettext("which child a node is, as the answer in a box", "right")
    return item


class NotAnItem(NoQuestion):
    """A value is more than a person writes in one go."""


def item_of(value: object) -> str:
    if type(value) is int or type(value) is bool:
        return str(value)
    if type(value) is str and WORD.fullmatch(value) and value.lower() not in ("none", "_"):
        return value
    if type(value) is float and abs(value) < 1e9 and round(value, 2) == value:
        return number_text(value)
    if isinstance(value, tuple) and is_short_and_flat(value):
        return f"({', '.join(map(item_of, value))})"
    raise NotAnItem(f"it has a {type(value).__name__} that cannot be written in a box")


def is_short_and_flat(parts: tuple[object, ...]) -> bool:
    return 2 <= len(parts) <= LONGEST_TUPLE and not any(isinstance(part, tuple) for part in parts)


def number_text(number: float) -> str:
    return str(int(number)) if number.is_integer() else str(number)


def is_item(value: object) -> bool:
    try:
        item_of(value)
    except NotAnItem:
        return False
    return True


def in_order(items: Iterable[str]) -> Box:
    """Sort items so that 9 comes before 10. The order of a set would vary from run to run."""
    return tuple(sorted(items, key=lambda item: (len(item), item)))


def box_of(value: object) -> Box:
    return () if value is None else (item_of(value),)


def full_box(values: Any) -> Box:
    items = map(item_of, values)
    return in_order(items) if isinstance(values, SETS) else tuple(items)


def indices(count: int) -> tuple[str, ...]:
    return tuple(map(str, range(count)))


def figure_of(name: str, value: object, is_new: bool = False) -> Figure:
    """Return the figure of a value, or of what `drawn_as` returned. Raise NoQuestion for none.

    A value `is_new` if the call made it. Then its boxes must not tell its length or its order.
    """
    if type(value) is Shaped:
        return told_figure(name, value)
    try:
        return plain_figure(name, value, is_new)
    except NotAnItem:
        text = code_of(value)
        if len(text) > LONGEST_TEXT:
            raise NoQuestion("its cases are too large to work in the head") from None
        return Figure(name, "text", ((text,),))


def plain_figure(name: str, value: Any, is_new: bool) -> Figure:
    if isinstance(value, SETS):
        return Figure(name, "line", (full_box(value),), is_ordered=False)
    if isinstance(value, Mapping):
        return keyed_figure(name, value, is_new)
    if isinstance(value, SEQUENCES) and not is_item(value):
        return sequence_figure(name, list(value), is_new)
    if is_node(value):
        return tree_figure(name, value) if "left" in stored_in(value) else chain_figure(name, value)
    return Figure(name, "value", (box_of(value),))


def sequence_figure(name: str, values: list[Any], is_new: bool) -> Figure:
    if values and all(isinstance(each, (list, deque, *SETS)) for each in values):
        if is_rectangle(values):
            boxes = tuple(box_of(each) for row in values for each in row)
            return Figure(name, "grid", boxes, columns=len(values[0]))
        return buckets_figure(name, indices(len(values)), values)
    if is_new and None not in values:
        return Figure(name, "line", (full_box(values),))
    return Figure(name, "row", tuple(map(box_of, values)), indices(len(values)))


def is_rectangle(rows: list[Any]) -> bool:
    is_even = all(type(row) is list and len(row) == len(rows[0]) for row in rows)
    return is_even and len(rows) > 1 and len(rows[0]) > 1


def keyed_figure(name: str, table: Mapping[Any, Any], is_new: bool) -> Figure:
    by_label = {item_of(key): value for key, value in table.items()}
    labels = in_order(by_label) if is_new else tuple(by_label)
    values = [by_label[label] for label in labels]
    if values and all(isinstance(each, (list, deque, *SETS)) for each in values):
        return buckets_figure(name, labels, values)
    return Figure(name, "table", tuple(map(box_of, values)), labels)


def buckets_figure(name: str, labels: tuple[str, ...], buckets: list[Any]) -> Figure:
    is_ordered = not any(isinstance(bucket, SETS) for bucket in buckets)
    return Figure(name, "buckets", tuple(map(full_box, buckets)), labels, is_ordered=is_ordered)


def told_figure(name: str, shaped: Shaped) -> Figure:
    shape, thing = shaped.told.shape, shaped.thing
    if shape in ("graph", "forest") and isinstance(thing, Mapping):
        return keyed_figure(name, thing, is_new=False)._replace(shape=shape)
    if shape in ("row", "ring", "heap", "chain") and isinstance(thing, SEQUENCES):
        labels = () if shape == "chain" else indices(len(thing))
        marks = tuple(mark for mark in shaped.told.pointers if mark[1] in range(len(thing)))
        return Figure(name, shape, tuple(map(box_of, thing)), labels, marks)
    if shape == "chain" and is_node(thing):
        return chain_figure(name, thing, shaped.marks)
    return figure_of(name, thing)


def is_node(value: object) -> bool:
    fields = stored_in(value)
    return "next" in fields or ("left" in fields and "right" in fields)


def contents_of(node: object) -> tuple[Box, str]:
    """Return a node's first field that is no link, and a line for each of the others."""
    fields = [(name, value) for name, value in stored_in(node).items() if name not in LINKS]
    if not fields:
        raise NoQuestion("its nodes hold nothing to tell them apart")
    (_, first), *others = fields
    return box_of(first), "\n".join(f"{name} {item_of(value)}" for name, value in others)


def chain_figure(name: str, first: Any, marked: Mapping[str, object] | None = None) -> Figure:
    nodes = [first]
    while nodes[-1].next is not None:
        if len(nodes) == MOST_NODES or not is_node(nodes[-1].next):
            raise NoQuestion("its chains are too long, or do not end in None")
        nodes.append(nodes[-1].next)
    is_two_way = "prev" in stored_in(first)
    if is_two_way and [id(node.prev) for node in nodes] != list(map(id, [None, *nodes[:-1]])):
        raise NoQuestion("its `prev` links do not mirror its `next` links")
    places = {id(node): index for index, node in enumerate(nodes)}
    marks = [
        (mark, places[id(node)]) for mark, node in (marked or {}).items() if id(node) in places
    ]
    boxes, labels = zip(*map(contents_of, nodes), strict=True)
    return Figure(name, "two-way" if is_two_way else "chain", boxes, labels, tuple(marks))


def tree_figure(name: str, root: Any) -> Figure:
    nodes: list[Any] = []  # from left to right
    parent_of: dict[int, Any] = {}

    def visit(node: Any, parent: Any) -> None:
        if node is None:
            return
        if id(node) in parent_of or len(parent_of) == MOST_NODES or not is_node(node):
            raise NoQuestion("its trees are too large, or their links do not make a tree")
        parent_of[id(node)] = parent
        visit(node.left, node)
        nodes.append(node)
        visit(node.right, node)

    visit(root, None)
    places = {id(node): index for index, node in enumerate(nodes)}
    parents = tuple(places.get(id(parent_of[id(node)]), -1) for node in nodes)
    boxes, labels = zip(*map(contents_of, nodes), strict=True)
    return Figure(name, "tree", boxes, labels, parents=parents)


def code_of(value: Any, depth: int = 0) -> str:
    """Return plain data as Python code, the same in every run. Raise NoQuestion for an object."""
    if depth > 4:
        raise NoQuestion("its cases are nested too deeply to work in the head")
    if type(value) is float and not is_item(value):
        raise NoQuestion("its numbers have too many decimals to work in the head")
    if value is None or type(value) in (bool, int, float, str):
        return repr(value)
    if isinstance(value, Mapping):
        pairs = [f"{code_of(key, depth + 1)}: {code_of(value[key], depth + 1)}" for key in value]
        return f"{{{', '.join(pairs)}}}"
    if not isinstance(value, (*SEQUENCES, *SETS)):
        raise NoQuestion(f"a {type(value).__name__} cannot be shown, unless a `view` says how")
    parts = [code_of(part, depth + 1) for part in value]
    if isinstance(value, SETS):
        return f"{{{', '.join(in_order(parts))}}}" if parts else "set()"
    if isinstance(value, tuple):
        return f"({', '.join(parts)}{',' if len(parts) == 1 else ''})"
    return f"[{', '.join(parts)}]"


def text_of(figure: Figure) -> str:
    """Return a figure in words, for a reader who has no picture."""
    held = [" ".join(box) or "-" for box in figure.shown_boxes]
    if figure.shape == "tree":
        said = subtree_text(figure, figure.parents.index(-1))
    elif figure.shape == "grid":
        starts = range(0, len(held), figure.columns)
        said = " / ".join(" ".join(held[start : start + figure.columns]) for start in starts)
    elif figure.shape in ("table", "buckets", "graph", "forest"):
        said = " | ".join(f"{key}: {box}" for key, box in zip(figure.labels, held, strict=True))
    else:
        said = {"chain": " -> ", "two-way": " <-> "}.get(figure.shape, " ").join(held)
    # Translators: for a screen reader. {name} is a variable, such as head, that points at a box.
    mark = gettext("{name} at position {index}")
    marks = [mark.format(name=name, index=index) for name, index in figure.marks]
    return ", ".join([f"{figure.shown_name}: {said or '-'}", *marks])


def subtree_text(figure: Figure, place: int) -> str:
    """Return such as `20 (left 10, right 30 (left 25))`."""
    parts = figure.labels[place].splitlines()
    for child, parent in enumerate(figure.parents):
        if parent == place:
            # Translators: for a screen reader, as in "20 (left 10, right 30)".
            side = gettext("left {subtree}") if child < place else gettext("right {subtree}")
            parts.append(side.format(subtree=subtree_text(figure, child)))
    return " ".join(figure.boxes[place]) + (f" ({', '.join(parts)})" if parts else "")
