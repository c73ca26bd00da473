"""Games played by published Snake programs must replay exactly, on every body."""

import json
from collections import deque
from pathlib import Path

import pytest

from snakekit import DOWN, LEFT, RIGHT, UP, Game
from snakekit.bodies import ArrayBody, CountedDeque, LinkedBody, RingBody

GAMES = Path(__file__).with_name("games")
KEYS = {"U": UP, "D": DOWN, "L": LEFT, "R": RIGHT}


def meal(game):
    return {"tick": game.ticks, "score": game.score, "level": game.level, "tick_ms": game.tick_ms}


@pytest.mark.parametrize("body", [ArrayBody, LinkedBody, RingBody, CountedDeque, deque])
@pytest.mark.parametrize("preset", ["classic", "levels", "terminal", "arcade"])
def test_recorded_games_replay(preset, body):
    records = [json.loads(line) for line in (GAMES / f"{preset}.jsonl").read_text().splitlines()]
    assert records
    for record in records:
        game = Game(preset, foods=record["foods"], body=body)
        heads, meals = [list(game.cells[0])], [meal(game)]
        for key in record["keys"]:
            assert game.status == "playing"
            if key in KEYS:
                game.turn(KEYS[key])
            game.step()
            if game.status == "playing":
                heads.append(list(game.cells[0]))
            if game.status == "playing" and game.score != meals[-1]["score"]:
                meals.append(meal(game))
        end = {"status": game.status, "score": game.score}
        if game.status != "won":
            end["cells"] = [list(cell) for cell in game.cells]
        assert (heads, meals, end) == (record["heads"], record["meals"], record["end"])
