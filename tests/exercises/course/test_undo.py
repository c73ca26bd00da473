"""Lesson 14: the undo key, the traps and the races."""

from random import Random

import pytest

from snakekit import DOWN, LEFT, RIGHT, UP, Game, UndoMode, race_fills
from snakekit.exercises.course.undo.game import UNDOS
from snakekit.exercises.course.undo.races import fill_with_queue, first_cells
from snakekit.exercises.course.undo.solutions import Stack, flood_fill, flood_fill_with_stack
from tests.exercises.notebook import Notebook, checked, sources_of

SOURCES = sources_of("14")
SNAKE = [(2, 1), (1, 1), (0, 1)]


def undo(game):
    game.mode.on_key(game, "u")


@pytest.mark.parametrize("preset", ["classic", "wrap"])
def test_undo_goes_back_through_every_moment_of_a_game(preset):
    kinds = set()
    for seed in range(60):
        game = Game(preset, seed=seed, width=4, height=4, cells=SNAKE, mode=UndoMode(Stack))
        rng, moments = Random(seed), []
        while game.status == "playing" and len(moments) < UNDOS:
            moments.append(game.moment())
            game.turn(rng.choice([UP, DOWN, LEFT, RIGHT]))
            game.step()
        kinds |= {move for move in game.mode.moves.items if isinstance(move, str)}
        for moment in reversed(moments):
            undo(game)
            assert game.moment() == moment
        undo(game)
        assert game.moment() == moments[0]
    assert kinds == {"ate", "grew", "crashed"}


def test_a_crash_offers_the_undo_key_while_undos_are_left():
    game = Game(width=3, height=3, cells=SNAKE, mode=UndoMode(Stack))
    assert "Press U" not in game.mode.status(game)
    game.step()
    assert "Press U" in game.mode.status(game)
    game.mode.undos_left = 0
    assert "Press U" not in game.mode.status(game)


def test_the_undos_run_out():
    game = Game(cells=SNAKE, foods=[(9, 9)], mode=UndoMode(Stack))
    for _ in range(UNDOS + 1):
        game.step()
        undo(game)
    assert game.cells[0] == (3, 1)


def test_the_game_runs_on_the_stack_and_the_fill_that_it_is_given():
    class Oldest(Stack):
        def pop(self):
            return self.items.pop(0)

    game = Game(cells=SNAKE, foods=[(9, 9)], mode=UndoMode(Oldest, lambda *_: None))
    game.step()
    game.step()
    undo(game)
    assert game.cells == [(3, 1), (2, 1), (0, 1)]
    assert len(game.mode.colours(game)) == game.width * game.height - 3


def test_only_cells_that_are_cut_off_are_red():
    wall = [(2, 0), (2, 1), (1, 1), (0, 1)]
    game = Game(width=5, height=4, cells=wall, mode=UndoMode(Stack, flood_fill))
    assert set(game.mode.colours(game)) == {(0, 0), (1, 0)}


def test_the_race_stops_recursion_and_names_a_wrong_room():
    lazy = Notebook("def lazy(cell, free, room): room.add(cell)").value("lazy")
    recursive, looping, wrong = race_fills(flood_fill, flood_fill_with_stack, lazy).rows
    assert len(recursive.figures) == 2 and "calls deep" in recursive.dropout
    assert len(looping.figures) == 3 and not looping.dropout
    assert (wrong.name, wrong.figures) == ("lazy", []) and "wrong room" in wrong.dropout


def test_a_queue_stays_near_and_a_stack_goes_far():
    def farthest(fill):
        return max(abs(x - 4) + abs(y - 4) for x, y in first_cells(fill)[0])

    assert farthest(fill_with_queue) == 3
    assert farthest(flood_fill_with_stack) > 6


@pytest.mark.parametrize("slip", ["self.items = []", "self.items = items"])
def test_a_stack_that_starts_badly_is_blamed_on_init(slip):
    result = checked("Stack", SOURCES["Stack"].replace("self.items = list(items)", slip))
    assert result.topic == "Stack.__init__"


def test_undo_names_a_pop_that_returns_nothing():
    class Silent(Stack):
        def pop(self):
            self.items.pop()

    game = Game(cells=SNAKE, mode=UndoMode(Silent))
    game.step()
    with pytest.raises(TypeError, match="`pop` gave None"):
        game.mode.on_key(game, "u")
