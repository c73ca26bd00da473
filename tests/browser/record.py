"""Records docs/play.gif: real keys pressed in a real JupyterLab.

Run it as `python -m tests.browser.record`. A screenshot takes longer than a tick, so the game is
slowed down while it is recorded, and the recording plays at the Easy speed.
"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from snakekit import DOWN, LEFT, RIGHT, UP, Game
from snakekit.live.keys import ARROWS
from tests.browser import lab
from tests.browser.table import CELLS, Table

GIF = Path(__file__).parents[2] / "docs" / "play.gif"
OPTIONS = {"width": 16, "height": 12, "cells": [(4, 6), (3, 6), (2, 6)], "seed": 4}
MEALS = 10
TICK_MS, SHOWN_MS = 1500, 125


def route():
    """Return a direction for each tick: toward the food, and after enough meals, into a wall."""
    game, directions = Game("arcade", **OPTIONS), []

    def cost(direction):
        (x, y), (dx, dy), (food_x, food_y) = game.body[0], direction, game.food
        distance = abs(x + dx - food_x) + abs(y + dy - food_y)
        return (x + dx, y + dy) in game.body, distance, direction != game.direction

    while game.status == "playing":
        hungry = game.score < MEALS
        directions.append(min((UP, DOWN, LEFT, RIGHT), key=cost) if hungry else game.direction)
        game.turn(directions[-1])
        game.step()
    return directions


def record(table):
    """Yield each picture, with how many milliseconds it stays."""

    def picture():
        shot = table.page.screenshot(clip=area)
        return Image.open(io.BytesIO(shot)).convert("RGB")

    table.show(
        f"'arcade', body=RingBody, structure=True, tick_ms={TICK_MS}, **{OPTIONS}",
        before="from snakekit.bodies import RingBody",
    )
    area = table.output.locator(".snakekit-game").bounding_box()
    yield picture(), 1200
    table.click()
    for tick, direction in enumerate(route(), start=1):
        table.press(ARROWS[direction])
        table.wait_for(f"live.game.ticks >= {tick}")
        table.page.wait_for_timeout(100)
        yield picture(), SHOWN_MS
    table.says(f"Score {MEALS}")
    yield picture(), 2000


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        lab.Server(folder) as server,
        lab.chromium() as browser,
        lab.open_notebook(browser, server, CELLS) as notebook,
    ):
        pictures, durations = zip(*record(Table(notebook)), strict=True)
    # One palette for all, so that each frame need only hold what has changed.
    palette = pictures[-1].quantize(128, method=Image.Quantize.FASTOCTREE)
    first, *rest = [each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures]
    first.save(GIF, save_all=True, append_images=rest, duration=durations, loop=0)
    print(f"{GIF}: {len(pictures)} frames, {GIF.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
