"""The live game beside the usual ipycanvas loop, measured in the page of a real JupyterLab.

The usual loop is a thread that sleeps, then redraws everything inside `hold_canvas`. Both run the
same `Game` on a canvas of the same size.
"""

import random
import statistics
import sys
import tempfile
import time
import tracemalloc
from dataclasses import replace
from itertools import pairwise

from snakekit import PRESETS
from snakekit.live.match import Match
from snakekit.live.recipe import Recipe
from tests.browser import lab
from tests.browser.proxy import SlowLink
from tests.browser.table import CELLS, GAME, REAL_LIMITS, Table

WIDTH, HEIGHT = 32, 24
SETUP = f"""
import threading
from ipycanvas import Canvas, hold_canvas
from ipyevents import Event
from snakekit import Game
from snakekit.engine.directions import direction_for
from snakekit.visuals import look

def helix(game):
    '''Winds round the board, so that a long snake never meets itself.'''
    return DOWN if sum(game.body[0]) % {WIDTH} == {WIDTH - 1} and game.direction != DOWN else RIGHT

def options(length):
    cells = [((step - step // {WIDTH}) % {WIDTH}, step // {WIDTH}) for step in range(length)]
    never = lambda head, food: False
    return dict(width={WIDTH}, height={HEIGHT}, cells=cells[::-1], direction=RIGHT, eats=never)

def usual_loop(length, tick_ms, pilot):
    global running
    game = Game("wrap", **options(length))
    canvas = Canvas(width=1088, height=884, layout=dict(width="544px"))
    def on_key(event):
        game.turn(direction_for(event["key"]))
    def square(cell):
        canvas.fill_rect(32 * cell[0], 32 * cell[1], 32)
    def loop():
        while running:
            time.sleep(tick_ms / 1000)
            if pilot:
                game.turn(pilot(game))
            game.step()
            with hold_canvas():
                canvas.clear()
                canvas.fill_style = look.FOOD
                square(game.food)
                canvas.fill_style = look.SKINS[0].body
                for cell in game.cells[1:]:
                    square(cell)
                canvas.fill_style = look.SKINS[0].head
                square(game.body[0])
    Event(source=canvas, watched_events=["keydown"]).on_dom_event(on_key)
    running = True
    threading.Thread(target=loop).start()
    return canvas
"""
KEYS = {"ArrowDown": (0, 1), "ArrowRight": (1, 0)}


class Bench:
    def __init__(self, notebook):
        self.table = Table(notebook)
        self.frame_sizes = []

    def on_websocket(self, socket):
        def on_frame(payload):
            if isinstance(payload, bytes) and b'"dtype"' in payload:
                self.frame_sizes.append(len(payload))

        socket.on("framereceived", on_frame)

    def run(self, ours, length, tick_ms, seconds, keys=False):
        """Play for a while. Return what the page saw, with the size of each drawing message."""
        table, pilot = self.table, None if keys else "helix"
        if ours:
            table.start(
                f"'wrap', tick_ms={tick_ms}, pilot={pilot}, **options({length})", limits=REAL_LIMITS
            )
        else:
            table.notebook.set_source(GAME, f"usual_loop({length}, {tick_ms}, {pilot})")
            table.notebook.run(GAME)
            table.origins, table.scale, table.size = [(0, 0)], 32, (WIDTH, HEIGHT)
            table.notebook.canvas(GAME).hover()
        table.page.wait_for_timeout(1000)
        table.watch()
        self.frame_sizes.clear()
        rng, presses, end = random.Random(1), 0, time.monotonic() + seconds
        while time.monotonic() < end:
            if keys:
                table.press(list(KEYS)[presses % 2])
                presses += 1
            table.page.wait_for_timeout(tick_ms * rng.uniform(2, 3) if keys else 500)
        table.page.wait_for_timeout(600)
        seen = table.seen() | {"sizes": list(self.frame_sizes)}
        if ours and table.ask("live.state") != "playing":
            raise RuntimeError(f"The game stopped: {table.ask('live.match.pause_reason')}")
        table.page.mouse.move(0, 0)
        table.press("Escape")
        table.ask("globals().update(running=False)")
        return seen


def period(seen):
    """Return the milliseconds from one painted frame to the next, by a straight-line fit."""
    times = [head["painted"] for head in seen["heads"]]
    return statistics.linear_regression(range(len(times)), times).slope


def key_delays(seen):
    """Return the time from each key to the first animation frame that shows its turn."""
    steps = [
        (after["shown"], ((after["x"] - before["x"]) % WIDTH, (after["y"] - before["y"]) % HEIGHT))
        for before, after in pairwise(seen["heads"])
    ]
    turns = [shown for (_, last), (shown, step) in pairwise([(0, (1, 0)), *steps]) if step != last]
    delays = [shown - pressed for shown, (pressed, _) in zip(turns, seen["keys"], strict=False)]
    return delays, len(seen["keys"]) - len(turns)


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def row(name, ours, usual, target, digits=0):
    ratio = f"{usual / ours:.1f}x" if ours else "-"
    print(f"{name:<42}{ours:>10,.{digits}f}{usual:>10,.{digits}f}{ratio:>12}   {target}")


def beside_the_usual_loop(bench, seconds):
    def both(*arguments, **named):
        return [bench.run(ours, *arguments, **named) for ours in (True, False)]

    print(f"{'':<42}{'ours':>10}{'usual':>10}{'usual/ours':>12}   target")
    short, long = both(10, 100, seconds / 5), both(500, 100, seconds)
    for length, runs, target in ((10, short, "the same as at 500"), (500, long, "10x")):
        sizes = [statistics.median(seen["sizes"]) for seen in runs]
        row(f"bytes a frame at length {length}", *sizes, target)
    row("drawing messages a frame", *[len(s["sizes"]) / len(s["heads"]) for s in long], "1", 2)
    row("drift at a 100 ms tick, %", *[abs(period(seen) - 100) for seen in long], "10x", 3)
    rates = [1000 / period(seen) for seen in both(500, 1000 / 60, seconds / 2)]
    row("ticks a second at length 500, 60 asked", *rates, "60", 1)
    delays = [p95(key_delays(seen)[0]) for seen in both(5, 100, seconds, keys=True)]
    row("key to pixel at a 100 ms tick, p95, ms", *delays, "130")


def over_slow_links(bench, link, seconds):
    print(
        "\nround trip   tick   jitter p95   keys lost   key to pixel: p95, first half, second half"
    )
    for round_trip in (50, 150, 300):
        link.round_trip = round_trip / 1000
        seen = bench.run(True, 5, 100, seconds, keys=True)
        gaps = [after["painted"] - before["painted"] for before, after in pairwise(seen["heads"])]
        delays, lost = key_delays(seen)
        halves = delays[: len(delays) // 2], delays[len(delays) // 2 :]
        print(
            f"{round_trip:>7} ms{period(seen):>7.1f}{p95([abs(gap - 100) for gap in gaps]):>10.1f}"
            f" ms{lost:>12}{p95(delays):>18.0f} ms"
            + "".join(f"{statistics.mean(half):>9.0f} ms" for half in halves)
        )


def memory_after(ticks):
    """Return the megabytes that a game with a snake of 500 has grown by after so many ticks."""
    cells = [((step - step // WIDTH) % WIDTH, step // WIDTH) for step in range(500)][::-1]
    preset = replace(PRESETS["wrap"], width=WIDTH, height=HEIGHT)
    match = Match(Recipe(preset, {"cells": cells}, {}))
    game = match.players[0].game
    game.food = None
    tracemalloc.start()
    for tick in range(500, 500 + ticks):
        game.turn((1, 0) if tick % WIDTH else (0, 1))
        match.step()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    if match.last != ticks:
        raise RuntimeError("The snake died.")
    return size / 1e6


def main(quick=False):
    seconds = 4 if quick else 15
    with (
        tempfile.TemporaryDirectory() as folder,
        lab.Server(folder) as server,
        SlowLink(server.port) as link,
        lab.chromium() as browser,
    ):
        cells = [CELLS[0] + SETUP, *CELLS[1:]]
        with lab.open_notebook(browser, server, cells) as notebook:
            bench = Bench(notebook)
            notebook.page.on("websocket", bench.on_websocket)
            notebook.reload()  # so that the kernel's socket is opened while we listen
            beside_the_usual_loop(bench, seconds)
        with lab.open_notebook(browser, server, cells, url=link.url) as notebook:
            over_slow_links(Bench(notebook), link, seconds / 2)
    ticks = 3_600 if quick else 54_000
    print(
        f"\nmemory after {ticks:,} ticks (54,000 is an hour on Hard): {memory_after(ticks):.2f} MB"
    )


if __name__ == "__main__":
    main(quick="--quick" in sys.argv)
