"""Where a figure's boxes go, and all that is drawn round them. The boxes are left to be filled."""

from math import ceil
from typing import NamedTuple

from snakekit.drills.figures import Figure
from snakekit.language.widths import width_of
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.sketch import Sketch

MARGIN = 6
HEIGHT = 32  # of a box: room for a finger, or a pen
LEAST_WIDTH = 36
WIDEST = 440  # a longer row goes on below
LINE_WIDTH = 290  # of an empty box for many items
BUCKET_WIDTH = 110
KEY = 20  # the height of a dict's key
LINK = 20  # the gap for an arrow
LABEL = 14  # the height of a line of small text
BUCKETS_IN_A_COLUMN = 4


class Place(NamedTuple):
    """A box, by its top left corner."""

    x: float
    y: float
    width: float
    height: float = HEIGHT

    @property
    def middle(self) -> float:
        return self.x + self.width / 2


def lay_out(sketch: Sketch, figure: Figure, width: float) -> list[Place]:
    """Draw a figure's labels and links. Return the place of each box, which is `width` wide."""
    arrangements = {"table": table, "heap": heap, "tree": tree, "grid": grid, "buckets": buckets}
    places = arrangements.get(figure.shape, row)(sketch, figure, width)
    for place in places:
        sketch.reach(place.x + place.width)
    return places


def box_width(figure: Figure, is_blank: bool) -> float:
    """Return a width for each box. That of a blank one says little of what goes in it."""
    if is_blank and figure.holds_many:
        return LINE_WIDTH if figure.shape == "line" else BUCKET_WIDTH
    longest = max((width_of("  ".join(box)) for box in figure.shown_boxes), default=0)
    if is_blank and (longest > 3 or figure.shape == "value"):
        longest = 8 if longest <= 8 else 14
    if figure.shape == "value" and not figure.items:
        longest = max(longest, len("None"))
    labels = [] if figure.shape == "buckets" else "\n".join(figure.labels).splitlines()
    widths = [pen.width_of(label, pen.SMALL) + 4 for label in labels]
    if figure.shape == "buckets":
        longest = max(longest + 2, 7)  # or two columns of them read as one table
    if figure.shape == "tree":
        return max(30, pen.width_of("x" * longest) + 12)
    return round(max(LEAST_WIDTH, pen.width_of("x" * longest) + 12, *widths))


def row(sketch: Sketch, figure: Figure, width: float) -> list[Place]:
    is_chain = figure.shape in ("chain", "two-way")
    stride = width + (LINK if is_chain else 0)
    across = len(figure.boxes) if is_chain else max(1, int(WIDEST // stride))
    names: dict[int, list[str]] = {}
    for name, index in figure.marks:
        names.setdefault(index, []).append(name)
    above = pen.pointer_height(names.values()) - 4
    below = LABEL * max((len(label.splitlines()) for label in figure.labels), default=0)
    left = MARGIN + (10 if figure.shape == "ring" or names else 0)
    places = []
    for index in range(len(figure.boxes)):
        line, column = divmod(index, across)
        top = MARGIN + above + line * (above + HEIGHT + below + 4)
        places.append(Place(left + column * stride, top, width))
    for place, label in zip(places, figure.labels, strict=False):
        write_under(sketch, place, label)
    for index, stack in names.items():
        sketch.pointer(places[index].middle, places[index].y, stack, room=0)
    sketch.bottom = (places[-1].y if places else MARGIN) + HEIGHT + below
    if is_chain:
        link(sketch, places, is_two_way=figure.shape == "two-way")
    if figure.shape == "ring" and 0 < len(places) <= across:
        close_the_ring(sketch, places[0], places[-1])
    return places


def table(sketch: Sketch, figure: Figure, width: float) -> list[Place]:
    """Each key is over its value, so that a dict does not look like a list."""
    count = len(figure.boxes)
    lines = ceil(count * width / WIDEST)
    places = []
    for index, key in enumerate(figure.labels):
        line, column = divmod(index, ceil(count / lines))
        place = Place(MARGIN + column * width, MARGIN + KEY + line * (KEY + HEIGHT + 8), width)
        sketch.box(place.x, place.y - KEY, width, KEY, pen.KEY)
        sketch.text(place.middle, place.y - KEY / 2, key, room=width)
        places.append(place)
    sketch.bottom = (places[-1].y if places else MARGIN) + HEIGHT
    return places


def write_under(sketch: Sketch, place: Place, label: str) -> None:
    for number, line in enumerate(label.splitlines()):
        y = place.y + place.height + 8 + number * (LABEL - 2)
        sketch.tag(place.middle, y, line, pen.FAINT)


def link(sketch: Sketch, places: list[Place], is_two_way: bool) -> None:
    for place in places[:-1] if is_two_way else places:
        start, y = place.x + place.width, place.y + HEIGHT / 2
        if is_two_way:
            sketch.arrow((start, y - 7), (start + LINK, y - 7))
            sketch.arrow((start + LINK, y + 7), (start, y + 7))
        else:
            sketch.arrow((start, y), (start + LINK, y))
    if places and not is_two_way:
        last = places[-1]
        sketch.text(last.x + last.width + LINK + 18, last.y + HEIGHT / 2, "None")


def close_the_ring(sketch: Sketch, first: Place, last: Place) -> None:
    y, under = first.y + HEIGHT / 2, sketch.bottom + 5
    right, left = last.x + last.width, first.x
    corners = [(right + 8, y), (right + 8, under), (left - 12, under), (left - 12, y)]
    sketch.arrow((right, y), *corners, (left, y), ink=pen.FAINT)
    sketch.bottom = under


def heap(sketch: Sketch, figure: Figure, width: float) -> list[Place]:
    count = len(figure.boxes)
    parents = [(index - 1) // 2 for index in range(count)]
    columns: dict[int, float] = {}
    leaves = 0

    def place(index: int) -> None:
        """Give each leaf a column of its own, and put a parent over the middle of its children."""
        nonlocal leaves
        children = [child for child in (2 * index + 1, 2 * index + 2) if child < count]
        for child in children:
            place(child)
        if len(children) == 2:
            columns[index] = (columns[children[0]] + columns[children[1]]) / 2
        elif children:
            columns[index] = columns[children[0]] + 0.5  # so that its only child is on the left
            leaves += 1
        else:
            columns[index] = leaves
            leaves += 1

    if count:
        place(0)
    lefts = [MARGIN + LABEL + columns[index] * (width + LABEL + 6) for index in range(count)]
    places = hang(sketch, parents, lefts, width, HEIGHT, rise=HEIGHT + 16)
    for index, each in enumerate(places):
        sketch.text(each.x - 8, each.y + HEIGHT / 2, str(index), pen.FAINT, pen.SMALL)
    return places


def tree(sketch: Sketch, figure: Figure, width: float) -> list[Place]:
    """Each node has a column of its own, in order, so a left child is always to the left."""
    notes = [label.splitlines() for label in figure.labels]
    room = max([width, *(pen.width_of(line, pen.SMALL) for lines in notes for line in lines)])
    below = (LABEL - 2) * max(map(len, notes))
    lefts = [MARGIN + (room - width) / 2 + index * (room / 2 + 8) for index in range(len(notes))]
    height = 24
    places = hang(sketch, list(figure.parents), lefts, width, height, height + below + 16, below)
    for place, label in zip(places, figure.labels, strict=True):
        write_under(sketch, place, label)
    return places


def hang(
    sketch: Sketch,
    parents: list[int],
    lefts: list[float],
    width: float,
    height: float,
    rise: float,
    below: float = 0,
) -> list[Place]:
    """Put each node one level under its parent, with a line between them."""

    def depth(index: int) -> int:
        return 0 if parents[index] < 0 else 1 + depth(parents[index])

    places = [
        Place(x, MARGIN + rise * depth(index), width, height) for index, x in enumerate(lefts)
    ]
    for place, parent in zip(places, parents, strict=True):
        if parent >= 0:
            above = places[parent]
            foot = above.y + height + (below + 3 if below else 0)
            sketch.line((above.middle, foot), (place.middle, place.y))
    sketch.bottom = max((place.y for place in places), default=MARGIN) + height + below
    return places


def grid(sketch: Sketch, figure: Figure, width: float) -> list[Place]:
    places = []
    for index in range(len(figure.boxes)):
        y, x = divmod(index, figure.columns)
        place = Place(MARGIN + LABEL + x * width, MARGIN + LABEL + y * HEIGHT, width)
        if y == 0:
            sketch.text(place.middle, place.y - 8, str(x), pen.FAINT, pen.SMALL)
        if x == 0:
            sketch.text(place.x - 8, place.y + HEIGHT / 2, str(y), pen.FAINT, pen.SMALL)
        places.append(place)
    sketch.bottom = places[-1].y + HEIGHT
    return places


def buckets(sketch: Sketch, figure: Figure, width: float) -> list[Place]:
    count = len(figure.boxes)
    down = count if count <= BUCKETS_IN_A_COLUMN else (count + 1) // 2
    key_width = max(pen.width_of(label) for label in figure.labels) + 10
    places = []
    for index, label in enumerate(figure.labels):
        column, line = divmod(index, down)
        left = MARGIN + key_width + column * (width + key_width + 24)
        places.append(Place(left, MARGIN + line * HEIGHT, width))
        sketch.text(left - key_width / 2, places[-1].y + HEIGHT / 2, label, pen.FAINT)
    sketch.bottom = MARGIN + down * HEIGHT
    return places
