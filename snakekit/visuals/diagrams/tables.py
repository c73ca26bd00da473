"""One line for each key of a dict, or for each bucket of a list of lists or of chains."""

import math
from itertools import islice
from typing import NamedTuple

from snakekit.runtime.snapshot import Entry, Value
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.elision import elide
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.view import NOTHING, OBJECTS, pairs, size_of

MAX_LINES = 16
MAX_IN_A_LINE = 16
LINE_HEIGHT = 26
ARROW = 18
MAX_BARS = 64
BAR_HEIGHT = 36
LONGEST_WALK = 99
ROOM_FOR_MORE = 76


class Bucket(NamedTuple):
    """The first few values on a line, how many there are in all, and how they are kept."""

    texts: list[str]
    size: int
    shape: str  # "chain", "items", "one" for a plain value, or "none" for an empty bucket


def holds_buckets(view: NodeView, row: Entry) -> bool:
    """Return whether all that a list holds are containers, or the starts of separate chains."""
    sample = _sample(row)
    are_buckets = bool(sample) and all(_inside(view, item) is not None for item in sample)
    return are_buckets and not shares_nodes(view, row)


def shares_nodes(view: NodeView, table: Entry) -> bool:
    """Return whether some of the nodes in a container are linked to each other."""
    nodes = {item.index for item in _sample(table) if view.is_node(item)}
    ends = (end for node in nodes for end in view.links(node).values())
    return any(view.is_node(end) and end.index in nodes for end in ends)


def _sample(table: Entry) -> list[Value]:
    return list(islice((item for item in table.items if item is not None), 4 * MAX_LINES))


def _inside(view: NodeView, value: Value) -> Value:
    """Return the container or chain that `value` is, or is a holder of. Or else None."""
    thing = view.entry(value)
    if thing.shape in OBJECTS and not view.is_node(value) and not view.container(value):
        parts = view.members(value)
        if any(type(part) is str for part in parts):  # a record, which has more to tell
            return None
        if "LinkedBase" in thing.kinds:
            parts = [thing.fields.get("tail")]
        found = next((part for part in parts if view.is_node(part)), None)
        return value if found is None and parts[:1] == [None] else _inside(view, found)
    family = view.family_of[value.index] if view.is_node(value) else None
    is_bucket = family.is_chain if family else view.container(value) and thing.shape != "tuple"
    return value if is_bucket else None


def bucket_of(view: NodeView, value: Value, walks: bool, spreads: bool) -> Bucket:
    """Return a line. It `walks` along a chain, and `spreads` a container's items, if told to."""
    inside = _inside(view, value)
    if walks and view.is_node(inside):
        met: dict[int, None] = {}
        while view.is_node(inside) and inside.index not in met:
            met[inside.index] = None
            inside = next(iter(view.links(inside.index).values()), None)
        texts = [view.node_label(node) for node in islice(met, MAX_IN_A_LINE)]
        ending = [] if inside is None else ["↺" if view.is_node(inside) else view.label(inside)]
        return Bucket(texts + ending, len(met) + len(ending), "chain")
    if spreads and (thing := view.container(inside)) and thing.items and thing.shape != "dict":
        return Bucket(list(map(view.label, thing.items[:MAX_IN_A_LINE])), size_of(thing), "items")
    is_empty = _is_empty(view, value) or view.members(inside)[:1] == [None]
    return Bucket([view.label(value)], 1, "none" if is_empty and spreads else "one")


def draw_table(
    sketch: Sketch, view: NodeView, table: Entry, pointers: dict[str, int], changed: list[int]
) -> None:
    """Draw a dict or a list of buckets. `changed` has places in `table.items`."""
    is_dict = table.shape == "dict"
    entries = list(pairs(table))
    changed = [place // 2 for place in changed] if is_dict else changed
    pointers = {} if is_dict else pointers
    filled = [] if len(entries) <= MAX_LINES else _fullest(view, entries)
    runs = elide(len(entries), [*pointers.values(), *changed, *filled], MAX_LINES)
    walks = not shares_nodes(view, table)
    lines = {
        run[0]: bucket_of(view, entries[run[0]][1], walks, not is_dict)
        for run in runs
        if len(run) == 1
    }
    keys = {at: view.label(entries[at][0]) for at in lines}
    left = pen.MARGIN + (round(pen.width_of(", ".join(pointers))) + 22) * bool(pointers)
    key_width = pen.box_width(keys.values(), 28)
    texts = [
        text for line in lines.values() if line.shape in ("chain", "items") for text in line.texts
    ]
    width = pen.box_width(texts, 28, 150)
    told = []
    for run in runs:
        at, top = run.start, sketch.bottom + 2
        y = top + LINE_HEIGHT / 2 - 1
        sketch.bottom += LINE_HEIGHT
        if len(run) > 1:
            told.append(f"{len(run):,} more")
            sketch.text(left + pen.width_of(told[-1]) / 2, y, told[-1], pen.FAINT, pen.SMALL)
            continue
        sketch.box(left, top, key_width, LINE_HEIGHT - 2, pen.CHANGED if at in changed else pen.KEY)
        sketch.text(left + key_width / 2, y, keys[at], room=key_width - 4)
        if names := ", ".join(name for name, place in pointers.items() if place == at):
            sketch.text(left - 20 - pen.width_of(names) / 2, y, names, pen.POINTER)
            sketch.arrow((left - 16, y), (left - 2, y), ink=pen.POINTER)
        told.append(f"{keys[at]}: {_draw_bucket(sketch, lines[at], left + key_width, top, width)}")
    sketch.bottom += 6
    sketch.sentences.append(f"{'Entries' if is_dict else 'Lines'}: {'; '.join(told)}.")
    if filled and not is_dict and not view.is_cut:
        _draw_sizes(sketch, [_size(view, value) for _, value in entries])


def _size(view: NodeView, value: Value) -> int:
    """Return how many items a bucket has. A chain is followed only so far."""
    inside = value if view.container(value) else _inside(view, value)
    size = size_of(view.container(inside) or NOTHING)
    while view.is_node(inside) and size < LONGEST_WALK:
        size, inside = size + 1, next(iter(view.links(inside.index).values()), None)
    return size


def _draw_sizes(sketch: Sketch, sizes: list[int]) -> None:
    """Draw a bar for each bucket, or for the fullest of each few, since most lines are left out."""
    group, tallest = math.ceil(len(sizes) / MAX_BARS), max(1, *sizes)
    bars = [max(sizes[start : start + group]) for start in range(0, len(sizes), group)]
    width, base = min(12, pen.WIDTH // len(bars)), sketch.bottom + BAR_HEIGHT
    for place, size in enumerate(bars):
        if size:
            height = max(2, round(BAR_HEIGHT * size / tallest))
            sketch.box(pen.MARGIN + place * width, base - height, width, height, pen.HEAD)
    sketch.line((pen.MARGIN, base), (pen.MARGIN + width * len(bars), base))
    sketch.bottom = base + 4
    most = f"{max(sizes):,}{'+' * (max(sizes) == LONGEST_WALK)}"
    sketch.say(f"Lines: {len(sizes):,}. Empty: {sizes.count(0):,}. Longest: {most}.", pen.FAINT)


def _fullest(view: NodeView, entries: list[tuple[Value, Value]]) -> list[int]:
    """Return the first lines that hold anything, and the one with the longest container."""
    sizes = [len(view.entry(value).items) or value is not None for _, value in entries]
    filled = (at for at, (_, value) in enumerate(entries) if not _is_empty(view, value))
    return [sizes.index(max(sizes)), *islice(filled, MAX_LINES // 3)]


def _is_empty(view: NodeView, value: Value) -> bool:
    thing = view.container(value)
    return value is None or (thing is not None and not thing.items)


def _draw_bucket(sketch: Sketch, bucket: Bucket, left: float, top: float, width: int) -> str:
    """Draw as many values as fit, and return them in words."""
    y, room = top + LINE_HEIGHT / 2 - 1, pen.MARGIN + pen.WIDTH - left - ARROW
    if bucket.shape in ("one", "none"):
        text = bucket.texts[0]
        width = pen.box_width([text], 28, max(60, int(room)))
        if bucket.shape == "none":
            sketch.text(left + 4 + width / 2, y, text, pen.FAINT, pen.SMALL)
            return text
    step = width + ARROW * (bucket.shape == "chain")
    fits = bucket.size if bucket.size * step <= room else int((room - ROOM_FOR_MORE) // step)
    texts = bucket.texts[: max(1, fits)]
    for place, text in enumerate(texts):
        x = left + ARROW + place * step
        if place == 0 or bucket.shape == "chain":
            sketch.arrow((x - ARROW, y), (x - 2, y))
        sketch.box(x, top, width, LINE_HEIGHT - 2, pen.USED)
        sketch.text(x + width / 2, y, text, room=width - 4)
    if hidden := bucket.size - len(texts):
        texts = [*texts, f"{hidden:,} more"]
        sketch.text(x + width + ROOM_FOR_MORE / 2, y, texts[-1], pen.FAINT, pen.SMALL)
    return (" → " if bucket.shape == "chain" else ", ").join(texts)
