"""A class of 30 plays at once on one server: memory, CPU and pace for each learner.

Each learner is a real kernel, and a websocket that does what the game's page would: it clicks,
answers pings and presses two keys a second. No browser runs, since a class brings its own.
The game runs on a learner's `move`, so under guard. The peer is the usual ipycanvas loop, a thread
that sleeps and redraws everything, with no rules and no keys. With keys, which it hears and then
ignores, it is the floor for any game. The server has no settings of its own.
"""

import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
import uuid
from itertools import cycle, pairwise

import psutil
from tornado.websocket import websocket_connect

from tests.browser import lab

TICK = 0.1
TARGET = 0.95  # of the asked pace, for the slowest learner

GAME = """
from snakekit import play

def move(body, head, grow):
    body.appendleft(head)
    if not grow:
        body.pop()

live = play("wrap", move=move, seed=1, cells=[(x, 10) for x in range(10, 0, -1)], structure={})
"""
USUAL_LOOP = f"""
import threading, time
from ipycanvas import Canvas, hold_canvas

canvas = Canvas(width=400, height=400)
display(canvas)

def loop():
    for tick in range(100_000):
        with hold_canvas():
            canvas.clear()
            for x in range(tick, tick + 10):
                canvas.fill_rect(x % 20 * 20, 200, 20, 20)
        time.sleep({TICK})

threading.Thread(target=loop, daemon=True).start()
"""
KEYS = """
from ipyevents import Event
keys = Event(source=canvas, watched_events=["keydown"])
keys.on_dom_event(lambda event: None)
"""


class Page:
    """Speaks to one kernel as a learner's browser does, and notes when each frame arrives."""

    def __init__(self, socket):
        self.socket = socket
        self.comms = {}  # by the name of the widget's model
        self.frames = []
        self.bytes = 0
        self.reply = asyncio.get_running_loop().create_future()
        self.listening = asyncio.create_task(self.listen())

    def send(self, kind, **content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.write_message(json.dumps(message | {"channel": "shell"}))

    def tell(self, model, **content):
        if model in self.comms:
            data = {"method": "custom", "content": content}
            self.send("comm_msg", comm_id=self.comms[model], data=data)

    async def listen(self):
        while (raw := await self.socket.read_message()) is not None:
            self.bytes += len(raw)
            if isinstance(raw, bytes):  # a canvas's frame, or a structure's picture
                if b'"dtype"' in raw:
                    self.frames.append(time.monotonic())
                continue
            message = json.loads(raw)
            kind, content = message["msg_type"], message["content"]
            if kind == "execute_reply":
                self.reply.set_result(content)
            elif kind == "comm_open":
                self.comms.setdefault(content["data"]["state"]["_model_name"], content["comm_id"])
            elif kind == "comm_msg" and content["data"].get("content", {}).get("event") == "ping":
                self.tell("AnyModel", event="pong", time=content["data"]["content"]["time"])

    async def play(self, delay):
        await asyncio.sleep(delay)  # a class does not click within one millisecond
        self.tell("AnyModel", event="show")
        self.tell("AnyModel", event="click")
        for key in cycle(["ArrowUp", "ArrowRight"]):
            await asyncio.sleep(0.473)  # a player does not press in step with the ticks
            self.tell("EventModel", type="keydown", key=key, code=key, repeat=False)


async def join(server, code):
    kernel = server.api("kernels", "POST")["id"]
    url = f"ws://127.0.0.1:{server.port}/api/kernels/{kernel}/channels?token={server.token}"
    page = Page(await websocket_connect(url))
    page.send("execute_request", code=code, silent=False)
    reply = await asyncio.wait_for(page.reply, lab.PATIENCE)
    assert reply["status"] == "ok", reply
    return page


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


async def measure(server, code, learners, seconds):
    pages = [await join(server, code) for _ in range(learners)]
    rng = random.Random(1)
    players = [asyncio.create_task(page.play(rng.random())) for page in pages]
    await asyncio.sleep(3)
    jupyter = psutil.Process(server.process.pid)
    kernels = jupyter.children()
    for page in pages:
        page.frames, page.bytes = [], 0
    kernel_cpu, server_cpu = cpu_seconds(kernels), cpu_seconds([jupyter])
    await asyncio.sleep(seconds)
    each_second = 1 / learners / seconds
    gaps = [after - before for page in pages for before, after in pairwise(page.frames)]
    figures = {
        "slowest learner, frames a second": min(len(page.frames) for page in pages) / seconds,
        "gap between frames, p95, ms": 1000 * statistics.quantiles(gaps, n=20)[-1],
        "kernel CPU each, % of a core": 100 * (cpu_seconds(kernels) - kernel_cpu) * each_second,
        "server CPU each, % of a core": 100 * (cpu_seconds([jupyter]) - server_cpu) * each_second,
        "kB a second each": sum(page.bytes for page in pages) / 1000 * each_second,
        "kernel memory each, MB": sum(k.memory_info().rss for k in kernels) / 1e6 / learners,
        "one server's memory, MB": jupyter.memory_info().rss / 1e6,
    }
    for player, page in zip(players, pages, strict=True):
        player.cancel()
        page.comms.clear()  # so that a last ping gets no answer on a closed socket
        page.socket.close()
    return figures


def main(quick=False):
    learners, seconds = (3, 3) if quick else (30, 20)
    ways = {
        "play": GAME.format(False),
        "+ structure": GAME.format(True),
        "usual + keys": USUAL_LOOP + KEYS,
        "usual loop": USUAL_LOOP,
    }
    results = []
    for code in ways.values():
        with (
            tempfile.TemporaryDirectory() as folder,
            lab.Server(folder) as server,
        ):
            results.append(asyncio.run(measure(server, code, learners, seconds)))
    title = f"{learners} learners, {psutil.cpu_count()} cores, {seconds} s"
    print(f"{title:<34}", *(f"{name:>12}" for name in [*ways, "play / usual"]))
    for name in results[0]:
        row = [figures[name] for figures in results]
        print(f"{name:<34}", *(f"{value:>12.2f}" for value in [*row, row[0] / row[-1]]))
    print(f"Target: at least {TARGET / TICK:g} frames a second for the slowest learner")


if __name__ == "__main__":
    main(quick="--quick" in sys.argv)
