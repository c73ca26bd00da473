import pytest

from snakekit import Game, Orchard, race_heap, show, show_search
from snakekit.exercises.course.heap.cases import flaw_in_heap
from snakekit.exercises.course.heap.fields import field
from snakekit.exercises.course.heap.game import GAME_TICKS
from snakekit.exercises.course.heap.hasty import FIELDS, has_one_outcome
from snakekit.exercises.course.heap.solutions import a_star, dijkstra, hasty, heap_pop, heap_push
from tests.exercises.notebook import Notebook


def flown(orchard, seed):
    """Yield the game after each tick."""
    game = Game(width=16, height=12, seed=seed, mode=orchard)
    while game.status == "playing":
        if direction := orchard.pilot(game):
            game.turn(direction)
        game.step()
        yield game


def test_the_red_fruit_is_the_next_to_spoil_and_the_deadlines_are_a_heap():
    orchard = Orchard(heap_push, heap_pop, a_star)
    for game in flown(orchard, seed=3):
        assert game.food == orchard.fruit_at[min(orchard.fruit_at)]
        assert min(orchard.fruit_at) > game.ticks
        assert not flaw_in_heap(orchard.deadlines, orchard.deadlines)
    assert (game.status, game.ticks) == ("won", GAME_TICKS)
    assert game.mode.is_out_of_time(game)
    assert "Tree:" in repr(show(orchard.structure(game)))


def test_on_the_lessons_seed_the_search_beats_the_pilot_that_ignores_mud():
    blind, searching = Orchard(), Orchard(heap_push, heap_pop, a_star)
    (*_, first), (*_, second) = flown(blind, seed=3), flown(searching, seed=3)
    assert searching.ticks_in_mud < blind.ticks_in_mud and second.score > first.score


def test_the_pictures_say_whose_search_it_is_and_what_it_explored(capsys):
    wide, narrow = show_search(dijkstra), show_search(a_star)
    assert len(narrow.marks) == len(wide.marks) and 2 * len(narrow.colours) < len(wide.colours)
    assert capsys.readouterr().out.startswith("dijkstra (ours) explored")
    show_search(Notebook("def hasty(start, goal, costs):\n return 1 / 0").value("hasty"))
    assert "ZeroDivisionError" in capsys.readouterr().out


def test_the_race_reports_a_broken_heap_and_goes_on():
    pop = Notebook("def pop(heap):\n return heap[-1][0]").value("pop")
    *_, broken, pythons = race_heap(heap_push, pop).rows
    assert broken.name == "a heap: heap_push (ours), pop" and "TypeError" in broken.dropout
    assert len(pythons.figures) == 3 and min(pythons.figures) > 0


def test_a_field_with_no_goal_is_refused():
    with pytest.raises(ValueError, match="needs a G"):
        show_search(a_star, "S~~ .#")


def test_the_first_orchard_names_its_list_and_draws_no_tree():
    orchard = Orchard()
    told = repr(show(orchard.structure(Game(width=16, height=12, mode=orchard))))
    assert "deadlines → list" in told and "Tree:" not in told


def test_no_field_of_hasty_leaves_a_choice_to_a_right_search():
    assert all(has_one_outcome((*field(drawing), weight)) for drawing, weight in FIELDS)
    assert not has_one_outcome((*field("S~G ..."), 2))  # the mud and the grass both estimate 7


def test_a_heavy_guess_explores_less_and_finds_a_dearer_way(capsys):
    show_search(hasty, weight=1)
    show_search(hasty, weight=5)
    fair, heavy = capsys.readouterr().out.splitlines()
    assert "59 cells. Its way takes 17" in fair and "12 cells. Its way takes 27" in heavy
