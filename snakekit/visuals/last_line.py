"""How a body or a game shows itself on the last line of a code cell."""

from snakekit.engine.game import Game
from snakekit.visuals.board import Board
from snakekit.visuals.pages import render
from snakekit.visuals.structures import show


def bundle_of(thing: object) -> dict[str, str]:
    """Return the forms of `thing` that a notebook chooses from."""
    if isinstance(thing, Game):
        return {"text/html": str(render("visuals/game.html", game=thing, board=Board.of(thing)))}
    return show(thing)._repr_mimebundle_()
