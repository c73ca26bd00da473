"""Showing what a learner draws, still or as a game, before they have a loop of their own."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ipycanvas import Canvas
from ipyevents import Event
from ipywidgets import HTML, VBox

from snakekit.engine.game import Game
from snakekit.language import gettext
from snakekit.live import messages
from snakekit.live.clock import Metronome
from snakekit.live.stage import Stage
from snakekit.saved.store import saved_parts
from snakekit.visuals.pages import render

Drawing = Callable[..., object]
AnyStage = TypeVar("AnyStage", bound=Stage)

WIDTH, HEIGHT, SIZE = 20, 15, 48
SNAKE = [(4, 7), (3, 7), (2, 7)]
PERIOD = 0.15  # seconds


def framed(canvas: Canvas) -> VBox:
    """Return `canvas` as a still picture, with a thin line round it."""
    style = HTML(render("live/framed.html"), layout={"display": "none"})
    return VBox([canvas, style], layout={"align_items": "flex-start"}).add_class("snakekit-framed")


class SteeredGame(Generic[AnyStage]):
    """A stage with a game on it that the keys steer. The learner's saved parts play."""

    def __init__(self, preset: str, draw: Drawing, stage_type: type[AnyStage]) -> None:
        self.preset, self.draw = preset, draw
        self.canvas = Canvas(width=WIDTH * SIZE, height=HEIGHT * SIZE)
        self.stage = stage_type(self.canvas)
        self.game = Game(preset, width=WIDTH, height=HEIGHT, cells=SNAKE)
        self.keys_heard = 0
        keys = Event(source=self.stage.keyboard, watched_events=["keydown"])
        keys.on_dom_event(self.stage.guard(self._on_key))
        self.stage.draw_when_shown(draw, self.canvas, self.game)

    def restart(self) -> None:
        parts: dict[str, Any] = saved_parts()[0]
        foods = None if self.game.ticks or not self.game.food else [self.game.food]  # as shown
        self.game = Game(self.preset, width=WIDTH, height=HEIGHT, cells=SNAKE, foods=foods, **parts)
        self.stage.keep_drawn(self.draw, self.canvas, self.game)

    def _on_key(self, event: dict[str, Any]) -> None:
        if direction := self.game.rules.direction_for(event["key"]):
            self.keys_heard += not event["repeat"]
            self.game.turn(direction)


def play_drawn(draw: Drawing, draw_changes: Drawing | None = None) -> None:
    """Show a game that `draw` paints. If `draw_changes` is given, it paints each later tick."""
    if not callable(draw) or not (draw_changes is None or callable(draw_changes)):
        raise TypeError(
            gettext("play_drawn needs your function's name, with no brackets after it.")
        )
    table = SteeredGame("arcade", draw, Stage)
    table.stage.show(one_game, table, draw_changes)


async def one_game(table: SteeredGame[Stage], draw_changes: Drawing | None) -> str:
    table.restart()
    game, metronome = table.game, Metronome()
    while game.status == "playing":
        await metronome.wait(PERIOD)
        old_tail = game.body[-1]
        game.step()
        if draw_changes is None:
            table.draw(table.canvas, game)
        elif game.status != "dead":  # a dead snake has not moved
            draw_changes(table.canvas, game, old_tail)
    return messages.final_score(game.score)
