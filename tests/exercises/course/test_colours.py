"""The check's canvas takes just the colours that a real one does."""

import pytest
from ipycanvas import Canvas
from traitlets import TraitError

from snakekit.exercises.course.colours import NAMES
from snakekit.exercises.course.paper import PaperCanvas

RIGHT = ["Red", "#abc", "#ABCD", "#ff6347", "#ff634780", "rgb(1, 2, 3)", "hsla(9, 5%, 5%, .5)"]
WRONG = ["dark blue", "#ff634", "ff6347", "", "rgb(1, 2)", "rgb(0.5, 1, 1)", ("red",), None]


def test_both_canvases_take_each_colour():
    for canvas in (Canvas(), PaperCanvas(1, 1)):
        for colour in [*NAMES.split(), *RIGHT]:
            canvas.fill_style = canvas.stroke_style = colour


@pytest.mark.parametrize("style", ["fill_style", "stroke_style"])
@pytest.mark.parametrize("colour", WRONG)
def test_both_canvases_refuse_what_is_no_colour(style, colour):
    with pytest.raises(TraitError):
        setattr(Canvas(), style, colour)
    with pytest.raises(ValueError, match="colour"):
        setattr(PaperCanvas(1, 1), style, colour)
