"""A task as pictures and as HTML. Nothing depends on colour, so it prints in black and white."""

from collections.abc import Collection
from typing import NamedTuple

from markupsafe import Markup

from snakekit.drills.figures import WALL, Figure, text_of
from snakekit.drills.layout import MARGIN, Place, box_width, lay_out
from snakekit.drills.task import LETTERS, Task
from snakekit.language import pgettext
from snakekit.runtime.snapshot import snapshot
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.choice import draw_container
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.sketch import Sketch, Style
from snakekit.visuals.diagrams.subjects import Container
from snakekit.visuals.pages import render
from snakekit.visuals.structures import drawn_as, tellings_in

BOX = Style("#fff", pen.INK, pen.INK)
VISITED = Style("#dfe5ec", pen.INK, pen.INK)
SOLID = Style("#456", pen.INK, pen.INK)


class Drawing(NamedTuple):
    """A figure's picture, and where its boxes are."""

    name: str
    svg: Markup
    width: int
    height: int
    places: list[Place]


def draw(
    figure: Figure,
    is_blank: bool = False,
    marked: Collection[int] = (),
    visited: Collection[int] = (),
) -> Drawing:
    """Draw a figure; or if `is_blank`, its boxes with nothing in them. `marked` ones stand out."""
    if figure.shape in ("graph", "forest"):
        return draw_links(figure)
    sketch = Sketch()
    shown = figure.emptied() if is_blank else figure
    places = lay_out(sketch, shown, box_width(figure, is_blank))
    for index, (place, box) in enumerate(zip(places, shown.shown_boxes, strict=True)):
        is_wall = box == (WALL,) and figure.shape == "grid"
        style = pen.CHANGED if index in marked else VISITED if index in visited else BOX
        sketch.box(*place, SOLID if is_wall else style)
        text = "\N{NO-BREAK SPACE} ".join(box)
        if figure.shape == "value" and not box and not is_blank:
            text = "None"
        sketch.text(place.middle, place.y + place.height / 2, "" if is_wall else text)
    if not places:
        empty = pgettext("in place of a list with no items", "empty")
        sketch.text(MARGIN + max(24, pen.width_of(empty) / 2), MARGIN + 16, empty, pen.FAINT)
    sketch.bottom += MARGIN - pen.MARGIN
    sketch.right += MARGIN - pen.MARGIN
    height = round(sketch.bottom + pen.MARGIN)
    svg = Markup(sketch.svg(text_of(shown)))
    return Drawing(figure.shown_name, svg, sketch.width, height, places)


def draw_links(figure: Figure) -> Drawing:
    """Draw a graph or a forest as the lessons do, but with no heading to say that it is a dict."""
    values = [[plain(item) for item in box] for box in figure.boxes]
    targets = values if figure.shape == "graph" else [parent for [parent] in values]
    links = dict(zip(map(plain, figure.labels), targets, strict=True))
    shaped, taken = drawn_as(links, figure.shape), snapshot(links)
    view = NodeView(taken, tellings_in([shaped]))
    entry, sketch = view.entry(taken.roots[0]), Sketch()
    container = Container(
        view,
        entry,
        figure.name,
        entry,
        shaped.told,
        numbers=[],
        pointers={},
        changed=[],
        tree_changes=None,
    )
    draw_container(sketch, container)
    height = round(sketch.bottom + pen.MARGIN)
    return Drawing(figure.shown_name, Markup(sketch.svg(text_of(figure))), sketch.width, height, [])


def plain(item: str) -> int | str:
    return int(item) if item.isdecimal() else item


def task_html(task: Task) -> Markup:
    """Return a question with empty boxes. It holds nothing of the answer but its boxes."""
    return render(
        "drills/task.html",
        task=task,
        given=[draw(figure) for figure in task.given],
        blanks=[] if task.choices else [draw(figure, is_blank=True) for figure in task.result],
        choices=choices_of(task),
    )


def choices_of(task: Task) -> list[tuple[str, list[Drawing]]]:
    pairs = zip(LETTERS, task.choices, strict=False)
    return [(letter, list(map(draw, choice))) for letter, choice in pairs]


def result_html(task: Task) -> Markup:
    """Return the right answer as a picture, for a key or for feedback."""
    return render("drills/result.html", drawings=list(map(draw, task.result)))
