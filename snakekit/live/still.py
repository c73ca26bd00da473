"""Shows a widget where it can run, and a still board with what to do everywhere else."""

from IPython.display import display
from ipywidgets import Widget

from snakekit.language import N_, gettext
from snakekit.live.keyboard import FocusKeeper
from snakekit.visuals.board import Board
from snakekit.visuals.pages import render

WHAT_TO_DO = N_(
    "This is a still picture. To play, run this code cell in JupyterLab. If the picture stays "
    "when Python is not busy, reload the page."
)


def display_live(widget: Widget, keeper: FocusKeeper, board: Board) -> None:
    """Display `widget`, which contains `keeper`, with `board` standing in until it is live.

    A saved or exported widget would say "Loading widget…" for ever. So the still is an output of
    its own, which hides the next one; a keeper that Python has answered turns that round.
    """
    name = f"snakekit-still-{keeper.model_id}"
    output = f".jp-OutputArea-child:has(.{name})"
    keeper.style_when_live += f".{name}, {output} {{ display: none !important }}"
    hide_widget = f"{output} + .jp-OutputArea-child:not(:has(.snakekit-live)) {{ display: none }}"
    advice = gettext(WHAT_TO_DO)
    html = render("live/still.html", name=name, board=board, advice=advice, style=hide_widget)
    display({"text/html": str(html), "text/plain": f"{board.describe()}\n{advice}"}, raw=True)
    display(widget._repr_mimebundle_() | {"text/plain": ""}, raw=True)
