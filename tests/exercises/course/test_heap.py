import pytest

from snakekit import Game, Orchard, race_heap, show, show_search
from snakekit.exercises.course.heap import a_star, dijkstra, heap_pop, heap_push
from snakekit.exercises.course.heap.binary_heap import flaw_in_heap
from snakekit.exercises.course.heap.orchard import GAME_TICKS
from tests.exercises.notebook import Notebook, checked, sources_of

SOURCES = sources_of("19")
GIVEN = """
from snakekit.exercises.course.heap import cells_beside, distance
push = recall("heap_push")
pop = recall("heap_pop")
"""
RECURSIVE_POP = """
def sink(heap, index):
    low = min([i for i in (index, 2 * index + 1, 2 * index + 2) if i < len(heap)],
              key=lambda i: heap[i])
    if low != index:
        heap[low], heap[index] = heap[index], heap[low]
        sink(heap, low)

def heap_pop(heap):
    top, last = heap[0], heap.pop()
    if heap:
        heap[0] = last
        sink(heap, 0)
    return top
"""
RELAXING = """
import heapq

def NAME(start, goal, costs):
    best, came_from, heap = {start: 0}, {start: None}, [(0, start)]
    while heap:
        _, cell = heapq.heappop(heap)
        if cell == goal:
            break
        for beside in cells_beside(cell, costs):
            if beside not in best or best[cell] + costs[beside] < best[beside]:
                best[beside], came_from[beside] = best[cell] + costs[beside], cell
                heapq.heappush(heap, (best[beside] + GUESS, beside))
    return came_from
"""
RELAXING_A_STAR = RELAXING.replace("NAME", "a_star").replace("GUESS", "distance(beside, goal)")


def changed(name, old, new):
    assert old in SOURCES[name]
    return SOURCES[name].replace(old, new)


RIGHT = [
    ("heap_push", changed("heap_push", "] < heap", "] <= heap")),
    ("heap_pop", RECURSIVE_POP),
    ("dijkstra", SOURCES["dijkstra"]),
    ("dijkstra", RELAXING.replace("NAME", "dijkstra").replace("GUESS", "0")),
    ("a_star", RELAXING_A_STAR),
]
WRONG = [
    ("heap_push", "def heap_push(heap, item):\n heap.append(item)\n heap.sort()", "`sort`"),
    ("heap_push", "from heapq import heappush as up\ndef heap_push(h, i):\n up(h, i)", "heapq"),
    ("heap_push", changed("heap_push", "heap.append(item)", "heap = heap + [item]"), "in place"),
    ("heap_push", changed("heap_push", "(index - 1) // 2", "index - 1"), "parent"),
    ("heap_pop", changed("heap_pop", "child + 1 < len(heap) and ", ""), "one or none"),
    ("heap_pop", changed("heap_pop", "index = 0", "index = 0; heap[:] = heap[:]"), "O(log n)"),
    ("heap_push", changed("heap_push", "len(heap) - 1", "len(heap)"), "`len(heap) - 1`"),
    ("dijkstra", changed("dijkstra", "push(heap, ", "heap.push("), "not a method"),
    ("dijkstra", changed("dijkstra", "push(heap, ", "push(heap, *"), "brackets of its own"),
    ("dijkstra", changed("dijkstra", "pop(heap)", "heap.pop()"), "last item of the list"),
    ("dijkstra", changed("dijkstra", "[cell] = before", "[cell] = cell"), "not a cell beside"),
    (
        "dijkstra",
        changed("dijkstra", "if cell not in came_from", "if True"),
        "never leads to the start",
    ),
    ("a_star", SOURCES["dijkstra"].replace("dijkstra", "a_star"), "same cells as `dijkstra`"),
    ("a_star", changed("a_star", "+ distance", "+ 2 * distance"), "there is one that takes"),
    ("a_star", changed("a_star", "_, cost,", "cost, _,"), "earlier cells too"),
    (
        "a_star",
        RELAXING_A_STAR.replace(" or best[cell] + costs[beside] < best[beside]", ""),
        "one that takes",
    ),
]


@pytest.mark.parametrize(("name", "code"), RIGHT, ids=[name for name, _ in RIGHT])
def test_a_right_answer_passes(name, code):
    result = checked(name, GIVEN, code)
    assert result.passed, result.message


@pytest.mark.parametrize(("name", "code", "words"), WRONG, ids=[each[0] for each in WRONG])
def test_a_wrong_answer_is_told_why(name, code, words):
    result = checked(name, GIVEN, code)
    assert not result.passed
    assert words in result.message


@pytest.mark.parametrize("name", ["dijkstra", "a_star"])
def test_a_search_that_scans_for_its_next_cell_is_slow(name):
    scans = "def pop(heap):\n it = min(heap)\n heap.remove(it)\n return it\npush = list.append"
    assert checked(name, GIVEN, scans, SOURCES[name]).status == "slow"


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
    assert "Tree:" in repr(show(orchard.structure(game)))


def test_on_the_lessons_seed_the_search_beats_the_pilot_that_ignores_mud():
    blind, searching = Orchard(), Orchard(heap_push, heap_pop, a_star)
    (*_, first), (*_, second) = flown(blind, seed=3), flown(searching, seed=3)
    assert searching.ticks_in_mud < blind.ticks_in_mud and second.score > first.score


def test_the_pictures_say_whose_search_it_is_and_what_it_explored(capsys):
    wide, narrow = show_search(dijkstra), show_search(a_star)
    assert len(narrow.marks) == len(wide.marks) and 2 * len(narrow.colours) < len(wide.colours)
    assert capsys.readouterr().out.startswith("Our dijkstra explored")
    show_search(Notebook("def hasty(start, goal, costs):\n return 1 / 0").value("hasty"))
    assert "ZeroDivisionError" in capsys.readouterr().out


def test_the_race_reports_a_broken_heap_and_goes_on():
    table = race_heap(heap_push, Notebook("def pop(heap):\n return heap[-1][0]").value("pop"))
    assert "TypeError" in table.texts[2][1]
    assert float(table.texts[3][1].replace(",", "")) > 0


def test_a_field_with_no_goal_is_refused():
    with pytest.raises(ValueError, match="needs a G"):
        show_search(a_star, "S~~ .#")


def test_the_first_orchard_names_its_list_and_draws_no_tree():
    orchard = Orchard()
    told = repr(show(orchard.structure(Game(width=16, height=12, mode=orchard))))
    assert "deadlines → list" in told and "Tree:" not in told
