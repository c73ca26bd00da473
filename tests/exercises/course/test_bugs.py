import pytest

from snakekit import source_of
from snakekit.engine.directions import DOWN, LEFT, UP
from snakekit.engine.game import Game
from snakekit.exercises.course.bug_hunt.faulty_parts import BUGS
from snakekit.exercises.course.bug_hunt.judging import RIGHT_PARTS
from snakekit.exercises.course.bug_tools import game_for
from snakekit.saved import store
from tests.exercises.notebook import checked, sources_of

SOURCES = sources_of("13")
IMPORTS = """
from collections import deque
from random import Random
from snakekit import Game
from snakekit.bodies import RingBody
"""
KEYS = {1: [UP], 3: [UP, LEFT, DOWN]}  # what the lesson says to press

# The smallest edit that mends each bug.
EDITS = {
    1: [("(-dx, dy)", "(-dx, -dy)")],
    2: [("last_x - 1", "last_x")],
    3: [("[5:]", "[1:]")],
    4: [("body.remove(tail)", "body.pop()")],
    5: [("!= body[0]", "not in body")],
    6: [("height - 1", "height")],
    7: [("rng = Random(7)", "")],
    8: [
        (" or rules.hits_wall(head, game.width, game.height)", ""),
        (
            "    for ",
            "    if rules.hits_wall(head, game.width, game.height): return 'dead'\n    for ",
        ),
    ],
    9: [
        ("head, False)", "head, rules.eats(head, game.food))"),
        ("rules.move(game.body, rules.next_head(head, game.direction), True)", ""),
    ],
    10: [("= self.slots[index]", "= self[index]")],
}

each_bug = pytest.mark.parametrize("number", BUGS)


def copy_of_bug(number):
    return source_of(BUGS[number].code).replace("def bug_", "def fix_bug_")


@each_bug
def test_a_copy_of_the_bug_is_no_fix(number):
    assert checked(f"fix_bug_{number}", IMPORTS, copy_of_bug(number)).status == "wrong"


@each_bug
def test_the_smallest_edit_is_a_fix_and_is_saved_under_its_own_name(number):
    source = copy_of_bug(number)
    for old, new in EDITS[number]:
        source = source.replace(old, new)
    result = checked(f"fix_bug_{number}", IMPORTS, source)
    assert result.passed, result
    assert [path.name for path in store.FOLDER.iterdir()] == [f"fix_bug_{number}.py"]
    assert store.saved_parts() == ({}, [])


@each_bug
def test_our_test_catches_the_bug(number):
    assert checked(f"test_bug_{number}", IMPORTS, SOURCES[f"test_bug_{number}"]).passed


def played(number, fix=None, seed=1, ticks=8):
    """Return each frame of a bug's game, when it is played as the lesson says."""
    options = {"seed": seed} | game_for(number, fix)
    pilot, *_ = (options.pop(name, None) for name in ("pilot", "tick_ms", "structure"))
    game = Game(**options)
    for direction in KEYS.get(number, []):
        game.turn(direction)
    frames = []
    for _ in range(600 if pilot else ticks):
        if pilot:
            game.turn(pilot(game))
        game.step()
        frames.append((game.cells, game.food, game.status))
    return frames


@pytest.mark.parametrize("number", [1, 2, 3, 4, 8, 9, 10])
def test_the_bug_shows_within_a_few_ticks(number):
    def snakes(frames):
        return [(cells, status) for cells, _, status in frames]

    assert snakes(played(number)) != snakes(played(number, RIGHT_PARTS[BUGS[number].part]))


@pytest.mark.parametrize("seed", range(4))
def test_the_food_bugs_show_in_every_game(seed):
    assert any(food in cells for cells, food, _ in played(5, seed=seed))
    assert played(7, seed=seed) == played(7, seed=seed + 1)


def test_the_food_runs_out_with_a_whole_row_still_empty():
    cells, _, status = played(6)[-1]
    assert (status, len(cells)) == ("won", 6 * 3)
