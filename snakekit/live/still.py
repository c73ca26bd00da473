"""Shows a widget where it can run, and a still board with what to do everywhere else."""

from IPython.display import display
from ipywidgets import Widget

from snakekit.live.keyboard import FocusKeeper
from snakekit.visuals.board import Board

WHAT_TO_DO = (
    "This is a still picture. To play, run this code cell in JupyterLab. If the picture stays "
    "when Python is not busy, reload the page, or run snakekit doctor in a terminal."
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
    advice = WHAT_TO_DO.replace("snakekit doctor", "<code>snakekit doctor</code>")
    html = f'<div class="{name}">{board._repr_html_()}<p>{advice}</p></div>'
    text = f"{board.describe()}\n{WHAT_TO_DO}"
    display({"text/html": f"{html}<style>{hide_widget}</style>", "text/plain": text}, raw=True)
    display(widget._repr_mimebundle_() | {"text/plain": ""}, raw=True)
