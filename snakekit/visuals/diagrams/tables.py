"""A table: one line for each key of a dict, or for each bucket of a list of lists or of chains."""

import math
from itertools import islice
from typing import NamedTuple

from snakekit.language import gettext, grouped
from snakekit.runtime.snapshot import Value
from snakekit.visuals.diagrams import buckets, kit
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.buckets import LONGEST_WALK, Bucket, Form
from snakekit.visuals.diagrams.elision import elide
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.phrases import count_text, more_text
from snakekit.visuals.diagrams.sketch import Sketch, Style
from snakekit.visuals.diagrams.subjects import Container
from snakekit.visuals.diagrams.view import pairs, tagged

MAX_LINES = 16
LINE_HEIGHT = 26
ARROW = 18
TAG_WIDTH = 30
MAX_BARS = 64
BAR_HEIGHT = 36
ROOM_FOR_MORE = 76


class Line(NamedTuple):
    """A key or an index, and what the table has there."""

    key: str
    style: Style
    pointers: str  # the names of the variables that index it
    bucket: Bucket


class Measures(NamedTuple):
    """What all the lines share, so that their boxes line up."""

    left: int  # of the keys
    key_width: int
    item_width: int


def is_dict(container: Container) -> bool:
    return container.entry.shape == "dict"


def holds_buckets(container: Container) -> bool:
    """Return whether a list is a hash table or a grid. A body's slots are neither."""
    if kit.is_body(container.owner) or container.told.shape not in ("", "table"):
        return False
    return buckets.are_buckets(container.view, container.entry)


def nodes_left(container: Container) -> list[Value]:
    """Return the nodes of a table that its lines do not draw: they draw only separate chains."""
    view = container.view
    if not is_dict(container):
        return []
    if buckets.shares_nodes(view, container.entry):
        return container.nodes()
    return [node for node in container.nodes() if not view.is_in_chain(node.index)]


def draw(sketch: Sketch, container: Container) -> None:
    """Draw the lines that matter most. Under a long list of buckets, chart all their sizes."""
    table = Table(container)
    runs = table.runs()
    lines = {run.start: table.line(run.start) for run in runs if len(run) == 1}
    measures = _measure(list(lines.values()), table.pointers)
    told = []
    for run in runs:
        if len(run) == 1:
            told.append(_draw_line(sketch, lines[run.start], measures))
        else:
            told.append(_draw_gap(sketch, run, measures))
        sketch.bottom += LINE_HEIGHT
    sketch.bottom += 6
    if table.is_dict:
        # Translators: the keys and values of a dict.
        sketch.describe(gettext("Entries: {entries}.").format(entries="; ".join(told)))
    else:
        # Translators: the rows of a grid, or the buckets of a hash table.
        sketch.describe(gettext("Lines: {lines}.").format(lines="; ".join(told)))
    if len(table.values) > MAX_LINES and not table.is_dict and not table.view.is_cut:
        _draw_sizes(sketch, [buckets.bucket_size(table.view, value) for value in table.values])


class Table:
    """A dict or a list of buckets, read as numbered lines."""

    def __init__(self, container: Container) -> None:
        self.view = container.view
        self.is_dict = is_dict(container)
        self.keys = [key for key, _ in pairs(container.entry)]
        self.values = [value for _, value in pairs(container.entry)]
        self.has_own_chains = not buckets.shares_nodes(self.view, container.entry)
        self.pointers = container.pointers
        self.changed = container.changed
        if self.is_dict:
            self.pointers = {}  # a key is not the number of a line
            self.changed = [place // 2 for place in container.changed]  # a key, then its value

    def runs(self) -> list[range]:
        """Return the lines to draw, and the gaps between them."""
        important = [*self.pointers.values(), *self.changed, *_fullest(self.view, self.values)]
        return elide(len(self.values), important, MAX_LINES)

    def line(self, number: int) -> Line:
        key = self.view.label(self.keys[number])
        style = pen.CHANGED if number in self.changed else pen.KEY
        names = [name for name, place in self.pointers.items() if place == number]
        return Line(key, style, ", ".join(names), self._bucket(self.values[number]))

    def _bucket(self, value: Value) -> Bucket:
        if self.has_own_chains and (chain := buckets.read_chain(self.view, value)):
            return chain
        if self.is_dict:
            return buckets.read_whole(self.view, value)
        return buckets.read_items(self.view, value)


def _fullest(view: NodeView, values: list[Value]) -> list[int]:
    """Return the line with the longest container, and the first lines that hold anything."""
    sizes = [0 if value is None else max(1, len(view.entry(value).items)) for value in values]
    filled = (number for number, value in enumerate(values) if not buckets.is_empty(view, value))
    return [sizes.index(max(sizes)), *islice(filled, MAX_LINES // 3)]


def _measure(lines: list[Line], pointers: dict[str, int]) -> Measures:
    left = pen.MARGIN
    if pointers:
        left += round(pen.width_of(", ".join(pointers))) + 22
    items = []
    for line in lines:
        if line.bucket.form in (Form.CHAIN, Form.ITEMS):
            items += line.bucket.texts
    key_width = pen.box_width([line.key for line in lines], 28)
    return Measures(left, key_width, pen.box_width(items, 28, 150))


def _draw_gap(sketch: Sketch, gap: range, measures: Measures) -> str:
    """Write how many lines are left out, and return those words."""
    text, y = more_text(len(gap)), sketch.bottom + LINE_HEIGHT / 2 + 1
    sketch.text(measures.left + pen.width_of(text) / 2, y, text, pen.FAINT, pen.SMALL)
    return text


def _draw_line(sketch: Sketch, line: Line, measures: Measures) -> str:
    """Draw a key and its bucket, and return them in words."""
    left, width = measures.left, measures.key_width
    top = sketch.bottom + 2
    y = top + LINE_HEIGHT / 2 - 1
    sketch.box(left, top, width, LINE_HEIGHT - 2, line.style)
    sketch.text(left + width / 2, y, line.key, room=width - 4)
    if line.pointers:
        sketch.text(left - 20 - pen.width_of(line.pointers) / 2, y, line.pointers, pen.POINTER)
        sketch.arrow((left - 16, y), (left - 2, y), ink=pen.POINTER)
    told = _draw_bucket(sketch, line.bucket, left + width, top, measures.item_width)
    return f"{line.key}: {told}"


def _draw_bucket(sketch: Sketch, bucket: Bucket, left: float, top: float, width: int) -> str:
    """Draw as many values as fit, and return them in words."""
    y = top + LINE_HEIGHT / 2 - 1
    room = pen.MARGIN + pen.WIDTH - left - ARROW
    if bucket.tag:
        room -= TAG_WIDTH
    if bucket.form in (Form.SINGLE, Form.SHARED, Form.EMPTY):
        width = pen.box_width(bucket.texts, 28, max(60, int(room)))
    if bucket.form is Form.EMPTY:
        sketch.text(left + 4 + width / 2, y, bucket.texts[0], pen.FAINT, pen.SMALL)
        return bucket.texts[0]
    is_chain = bucket.form is Form.CHAIN
    step = width + ARROW if is_chain else width
    style = pen.SHARED if bucket.tag or bucket.form is Form.SHARED else pen.USED
    texts = bucket.texts
    if bucket.size * step > room:
        texts = texts[: max(1, int((room - ROOM_FOR_MORE) // step))]
    for place, text in enumerate(texts):
        x = left + ARROW + place * step
        if place == 0 or is_chain:
            sketch.arrow((x - ARROW, y), (x - 2, y))
        sketch.box(x, top, width, LINE_HEIGHT - 2, style)
        sketch.text(x + width / 2, y, text, room=width - 4)
    if bucket.tag:
        sketch.text(x + width + TAG_WIDTH / 2, y, bucket.tag, pen.ASIDE)
        x += TAG_WIDTH
    if hidden := bucket.size - len(texts):
        more = more_text(hidden)
        beside = max(ROOM_FOR_MORE, pen.width_of(more, pen.SMALL))
        sketch.text(x + width + beside / 2, y, more, pen.FAINT, pen.SMALL)
        texts = [*texts, more]
    return tagged(bucket.tag, (" → " if is_chain else ", ").join(texts))


def _draw_sizes(sketch: Sketch, sizes: list[int]) -> None:
    """Draw a bar for each bucket, or for the fullest of each few, since most lines are left out."""
    group, longest = math.ceil(len(sizes) / MAX_BARS), max(sizes)
    bars = [max(sizes[start : start + group]) for start in range(0, len(sizes), group)]
    width, base = min(12, pen.WIDTH // len(bars)), sketch.bottom + BAR_HEIGHT
    for place, size in enumerate(bars):
        if size > 0:
            height = max(2, round(BAR_HEIGHT * size / longest))
            sketch.box(pen.MARGIN + place * width, base - height, width, height, pen.HEAD)
    sketch.line((pen.MARGIN, base), (pen.MARGIN + width * len(bars), base))
    sketch.bottom = base + 4
    most = count_text(longest, is_cut=longest == LONGEST_WALK)
    # Translators: how many buckets a hash table has, how many are empty, and the most in one.
    words = gettext("Lines: {lines}. Empty: {empty}. Longest: {longest}.")
    lines, empty = grouped(len(sizes)), grouped(sizes.count(0))
    sketch.say(words.format(lines=lines, empty=empty, longest=most), pen.FAINT)
