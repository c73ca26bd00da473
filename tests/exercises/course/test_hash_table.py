"""Lesson 16: the game and the races run on the learner's table."""

from random import Random

import pytest

from snakekit import DOWN, LEFT, RIGHT, UP, Feast, FreeCellsMode, Game, race_free_cells, race_sets
from snakekit.exercises.catalog import course_exercises
from snakekit.exercises.course.hash_table.solutions import CellSet, FreeCells, ProbingSet, hash_cell
from snakekit.exercises.course.snakes import winding
from tests.exercises.notebook import Notebook, graded

SEARCH = "return cell in self.bucket_for(cell)"


def changed(name, old, new):
    source = course_exercises()[name].source
    assert old in source
    return source.replace(old, new)


def theirs(name, source):
    return Notebook(source).value(name)


def long_game(mode):
    return Game("wrap", width=30, height=10, cells=winding(45, 30), direction=DOWN, mode=mode)


@pytest.mark.parametrize(("parts", "moves"), [((), 2), ((CellSet, hash_cell, FreeCells), 6)])
def test_a_scan_makes_a_long_snake_wait(parts, moves):
    game = long_game(Feast(*parts))
    for _ in range(6):
        game.step()
    assert game.body[0] == (15, 1 + moves)


def test_two_turns_during_one_wait_take_two_moves():
    game = long_game(Feast())
    game.step()
    game.turn(RIGHT)
    game.turn(DOWN)
    for _ in range(6):
        game.step()
    assert game.cells[:3] == [(16, 3), (16, 2), (15, 2)]


def test_every_cell_is_snake_or_fruit_or_free_until_the_game_ends():
    feast, endings = Feast(CellSet, hash_cell, FreeCells), set()
    for seed in range(20):
        game, rng = Game("wrap", width=7, height=5, seed=seed, mode=feast), Random(seed)
        while game.status == "playing":
            game.turn(rng.choice([UP, DOWN, LEFT, RIGHT]))
            game.step()
            assert sorted(feast.taken) == sorted(game.body)
            assert sorted([*game.body, *feast.menu, *feast.free.cells]) == sorted(feast.board)
        endings.add(game.status)
    assert endings == {"dead", "won"}


def test_the_learners_table_decides_what_is_a_bite():
    class AlwaysYes(CellSet):
        def __contains__(self, cell):
            return True

    game = long_game(Feast(AlwaysYes))
    game.step()
    assert game.status == "dead"


def test_a_stub_is_replaced_and_the_game_says_so():
    feast = Feast(theirs("CellSet", course_exercises()["CellSet"].stub))
    assert "a finished one plays: CellSet." in feast.status(long_game(feast))


def test_the_race_names_its_runners_and_times_no_broken_one():
    endless = theirs("CellSet", changed("CellSet", SEARCH, "while cell: pass"))
    rows = race_sets(endless, hash_cell).rows
    assert rows[2].name == "CellSet with hash_cell (ours)"
    assert ["did not finish" in row.dropout for row in rows] == [False, True, True, False]
    assert [len(row.figures) for row in rows] == [4, 0, 0, 4]


def test_the_race_names_a_wrong_search_and_runs_ours_for_a_stub():
    blind = theirs("CellSet", changed("CellSet", SEARCH, "return False"))
    stub = theirs("hash_cell", course_exercises()["hash_cell"].stub)
    row = race_sets(blind, stub).rows[2]
    assert row.name == "CellSet with hash_cell (ours)" and "search fails" in row.dropout


def test_a_method_is_not_called_slow_for_the_fault_of_one_that_it_calls():
    result = graded("CellSet", changed("CellSet", SEARCH, "return cell in self.buckets"))
    (add,) = (verdict for verdict in result.verdicts if verdict.method == "add")
    assert "mend that first" in add.advice and "too fast" not in add.advice


def test_the_small_game_keeps_its_free_cells_and_a_move_changes_one_slot():
    board, endings = sorted((x, y) for x in range(3) for y in range(2)), set()
    for seed in range(20):
        mode, rng = FreeCellsMode(FreeCells), Random(seed)
        game = Game("wrap", width=3, height=2, cells=[(1, 0), (0, 0)], seed=seed, mode=mode)
        while game.status == "playing":
            assert game.food in mode.free.cells
            before = list(mode.free.cells)
            game.turn(rng.choice([UP, DOWN, LEFT, RIGHT]))
            game.step()
            assert sorted([*game.body, *mode.free.cells]) == board
            assert sum(old != new for old, new in zip(before, mode.free.cells, strict=False)) <= 1
        endings.add(game.status)
    assert endings == {"dead", "won"}


def test_the_race_for_food_times_no_broken_runner():
    assert all(len(row.figures) == 4 for row in race_free_cells(FreeCells).rows)
    endless = theirs("FreeCells", changed("FreeCells", "self.cells.pop()", "while cell: pass"))
    rows = race_free_cells(endless).rows
    assert ["did not finish" in row.dropout for row in rows] == [False, False, True]


def test_a_probing_set_agrees_with_pythons_through_crowded_adds_and_removals():
    rng, board = Random(0), [(x, y) for x in range(8) for y in range(4)]
    ours, pythons = ProbingSet([], sum), set()
    for _ in range(400):
        cell = rng.choice(board)
        for cells in (ours, pythons):
            (cells.remove if cell in cells else cells.add)(cell)
        assert {each for each in board if each in ours} == set(ours) == pythons
        assert len(pythons) == len(ours) <= len(ours.slots) / 2
