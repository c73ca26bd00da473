"""How a body or a game shows itself on the last line of a code cell."""

from snakekit.engine.game import Game
from snakekit.language import gettext
from snakekit.visuals.board import Board
from snakekit.visuals.pages import render
from snakekit.visuals.structures import show


def bundle_of(thing: object) -> dict[str, str]:
    """Return the forms of `thing` that a notebook chooses from."""
    if isinstance(thing, Game):
        page = render("visuals/game.html", state=state_of(thing), board=Board.of(thing))
        return {"text/html": str(page)}
    return show(thing)._repr_mimebundle_()


def state_of(game: Game) -> str:
    match game.status:
        case "playing":
            words = gettext("playing, score {score}, tick {tick}")
        case "dead":
            words = gettext("dead, score {score}, tick {tick}")
        case "won":
            words = gettext("won, score {score}, tick {tick}")
        case _:  # a learner's code may have set it to anything
            return repr(game)
    return words.format(score=game.score, tick=game.ticks)
