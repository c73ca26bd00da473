"""What must hold of every question of the course, over many seeds."""

import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import permutations
from random import Random
from xml.etree import ElementTree

import pytest

from snakekit.classroom.exam.folder import Asked
from snakekit.classroom.exam.marking import judged
from snakekit.drills.answers import NUMBER, answer_text, read_answer, read_boxes
from snakekit.drills.asking import ask
from snakekit.drills.performing import Example
from snakekit.drills.pictures import draw, task_html
from snakekit.drills.walkthrough import walk_through
from snakekit.exercises.catalog import LESSONS

DRILLS = {drill.name: drill for lesson in LESSONS for drill in lesson.drills}
ON_A_STRUCTURE = ["01", "02", "03", "12", *map(str, range(14, 22))]
SEEDS = 40
each_drill = pytest.mark.parametrize("name", DRILLS)


@cache
def tasks_of(name):
    return [ask(DRILLS[name], f"test {number}", even=True) for number in range(SEEDS)]


def given(task, name):
    return next(figure for figure in task.given if figure.name == name)


def test_each_lesson_on_a_structure_has_two_kinds_or_more_with_names_of_their_own():
    assert [lesson.number for lesson in LESSONS if len(lesson.drills) >= 2] == ON_A_STRUCTURE
    assert len(DRILLS) == sum(len(lesson.drills) for lesson in LESSONS)


@each_drill
def test_the_right_answer_is_accepted_and_each_mistake_is_refused_in_its_own_words(name):
    for task in tasks_of(name):
        text = answer_text(task)
        for typed in (text, text.lower(), f"[{text}]", re.sub(r"(?<=\w) (?=\w)", ",", text)):
            assert read_answer(task, typed) == task.answer, typed
        assert read_boxes(task, [" ".join(box) for box in task.answer]) == task.answer
        assert task.slips and task.words_for(task.answer) == ""
        for slip in task.slips:
            answer = read_answer(task, answer_text(task, slip.answer))
            assert answer != task.answer and task.words_for(answer) == slip.words


@each_drill
def test_what_is_shown_decides_the_answer_and_the_cases_are_fresh_and_of_equal_work(name):
    results = {}
    for task in tasks_of(name):
        assert results.setdefault((task.given, task.calls), task.result) == task.result
        assert not set(task.result) <= set(task.given), "nothing changes"
    assert len(results) > SEEDS * 3 / 4
    works = [task.work for task in tasks_of(name)]
    assert max(works) - min(works) <= 2


@each_drill
def test_every_known_mistake_shows_in_some_case_and_is_told_without_code(name):
    told = {slip.words for task in tasks_of(name) for slip in task.slips}
    assert told == set(DRILLS[name].mistakes.values())
    assert not re.search(r"\b(Yours?|loop|variable|code)\b|self\.", " ".join(told))


@each_drill
def test_the_page_has_no_address_and_its_boxes_are_empty(name):
    for task in tasks_of(name)[:5]:
        assert not re.search(r"0x[0-9a-f]{4}|<function|object at", task.text + task_html(task))
        for figure in () if task.choices else task.result:
            blank = ElementTree.fromstring(draw(figure, is_blank=True).svg)
            written = {*blank.itertext(), *blank.get("aria-label").replace(":", " ").split()}
            assert written & set(figure.items) <= set(figure.labels)


@each_drill
def test_the_walkthrough_goes_from_what_is_given_to_the_right_answer(name):
    for task in tasks_of(name)[:3]:
        first, *_, last = moments = walk_through(DRILLS[name], task)
        assert first.figures == task.given
        ending = {figure.name: figure for figure in last.figures}
        for figure in task.result:
            shown = ending[figure.name]
            assert figure == (shown.with_spares(len(figure.boxes)) if figure.has_spares else shown)
        assert all(moment.caption for moment in moments) and len(moments) <= 30


def gist_of(task):
    """Return what a neighbour could copy: the answer, with each item that only moves given as the
    place that it came from. A choice counts as its picture's shape, as its letter is shuffled."""
    if task.choices:
        return task.result[0].parents
    places = {}
    for figure in task.given:
        for index, box in enumerate(figure.boxes):
            for item in box:
                places.setdefault(item, (figure.name, index))
    for index, item in enumerate(re.findall(r"\b([A-Z]|\d\d)\b", " ".join(task.calls))):
        places.setdefault(item, ("call", index))
    gist = []
    for figure in task.result:
        are_letters = "".join(figure.items).isalpha()
        only_moves = are_letters or (len(figure.items) > 2 and min(map(len, figure.items)) > 1)
        names = places if only_moves else {}
        gist += [tuple(names.get(item, item) for item in box) for box in figure.boxes]
    return tuple(gist)


# In a shift every cell moves by one, so there is nothing to vary but the letters and their number.
@pytest.mark.parametrize("name", [name for name in DRILLS if name != "shift"])
def test_the_answers_vary_in_more_than_their_letters(name):
    gists = Counter(map(gist_of, tasks_of(name)))
    assert len(gists) >= 7 and max(gists.values()) <= SEEDS / 3, gists.values()


@pytest.mark.parametrize(
    "name", ["LinkedBody", "TwoWayBody", "Stack", "RingBody.grow", "CellSet.add"]
)
def test_the_boxes_do_not_tell_how_long_the_result_is(name):
    assert len({task.blanks for task in tasks_of(name)}) == 1
    assert all("spare boxes" in task.prompt for task in tasks_of(name))


def test_no_answer_is_beside_an_arrow_at_the_root_or_just_pushed():
    for task in tasks_of("RingBody.index"):
        ring = given(task, "slots")
        slot = ring.boxes.index(task.answer[0])
        assert all(
            2 <= (slot - end) % len(ring.boxes) <= len(ring.boxes) - 2 for _, end in ring.marks
        )
    for task in tasks_of("tree_rank"):
        tree = given(task, "node")
        parent = tree.parents[tree.items.index(re.findall(r"\d+", task.calls[0])[0])]
        assert parent >= 0 and tree.parents[parent] >= 0
    assert {len(task.result[-1].items) for task in tasks_of("tree_insert")} == {4}
    assert {task.calls[-2:] for task in tasks_of("Stack")} == {("stack.pop()",) * 2}


@each_drill
def test_a_stray_point_is_never_read_as_a_wrong_answer_of_another_form(name):
    task = tasks_of(name)[0]
    if not NUMBER.fullmatch(answer_text(task)):
        assert judged(Asked("", task), "1", "q1 answer").credit is None
    joined = re.sub(r"(?<=\d) (?=\d)", "", answer_text(task), count=1)
    assert judged(Asked("", task), joined, "q1 answer").credit in (1, None)


@each_drill
def test_the_page_tells_the_boxes_from_what_is_given_and_names_no_python_type(name):
    task = tasks_of(name)[0]
    page = task_html(task)
    assert page.count("<i>afterwards</i>") == (0 if task.choices else len(task.changed))
    assert "→ dict" not in page and "afterwards" not in task.prompt


def test_a_walkthrough_shows_each_swap_of_a_climb():
    task = next(task for task in tasks_of("heap_push") if task.work == 3)
    swaps = [each for each in walk_through(DRILLS["heap_push"], task) if "swap" in each.caption]
    assert len(swaps) == 2 and all(len(each.marked) == 2 for each in swaps)


@pytest.mark.parametrize("name", ["rotate_left", "rebalance", "avl_insert", "avl_delete"])
def test_the_right_picture_is_not_given_away_by_its_place_or_its_look(name):
    def levels(tree):
        return len({place.y for place in draw(tree).places})

    wins = Counter()
    for task in tasks_of(name):
        trees = [tree for [tree] in task.choices]
        assert len(set(trees)) == len(trees) >= 3 and task.choices.count(task.result) == 1
        assert len({len(tree.boxes) for tree in trees}) == 1
        assert all(tree.items == sorted(tree.items) for tree in trees), "not a search tree"
        wins[answer_text(task)] += 1
        for pick in (min, max):
            alike = [tree for tree in trees if levels(tree) == pick(map(levels, trees))]
            wins[pick.__name__] += (task.result[0] in alike) / len(alike)
    assert max(wins.values()) <= 0.6 * SEEDS, wins


# Where an exercise accepts many results, these find every answer that the rule allows, from the
# pictures alone and with none of the solution's code.


def board_of(figure):
    cells = {
        (index % figure.columns, index // figure.columns): box
        for index, box in enumerate(figure.boxes)
    }
    return {cell: box[0] for cell, box in cells.items() if box != ("#",)}


def ways_from(way, board):
    yield way
    x, y = way[-1]
    for cell in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
        if cell in board and cell not in way:
            yield from ways_from([*way, cell], board)


def start_on(board, task):
    return next(cell for cell in board if [board[cell]] == given(task, "start").items)


def test_only_one_way_is_shortest():
    for task in tasks_of("shortest_path"):
        board = board_of(given(task, "blocked"))
        ways = [
            [board[cell] for cell in way[1:]] for way in ways_from([start_on(board, task)], board)
        ]
        ways = [way for way in ways if way[-1:] == given(task, "goal").items]
        assert [way for way in ways if len(way) == min(map(len, ways))] == [task.result[0].items]


def test_no_two_explored_cells_are_equally_cheap():
    for task in tasks_of("dijkstra"):
        boxes = board_of(given(task, "costs"))
        board, costs = ({cell: box[part] for cell, box in boxes.items()} for part in (0, 1))
        lowest = {}
        for way in ways_from([start_on(board, task)], board):
            cost = sum(int(costs[cell]) for cell in way[1:])
            lowest[board[way[-1]]] = min(cost, lowest.get(board[way[-1]], cost))
        explored = [name for name in lowest if lowest[name] <= lowest[given(task, "goal").items[0]]]
        assert sorted(explored, key=lowest.get) == task.result[0].items
        assert len({lowest[name] for name in explored}) == len(explored)


def test_the_keys_have_only_one_order():
    for task in tasks_of("key_order")[:15]:
        graph = given(task, "graph")
        edges = [
            (key, behind)
            for key, box in zip(graph.labels, graph.boxes, strict=True)
            for behind in box
        ]
        orders = [
            order
            for order in permutations(graph.labels)
            if all(order.index(key) < order.index(behind) for key, behind in edges)
        ]
        assert orders == list(task.answer)


def test_two_regions_that_join_never_have_one_size():
    drill = DRILLS["DisjointSets.union"]
    for task in tasks_of(drill.name):
        [regions], steps = Example(drill, Random(task.seed)).start(drill.exercise.solution)
        for step in steps:
            sizes = Counter(map(regions.find, regions.parent))
            assert len({sizes[regions.find(room)] for room in step.arguments}) == 2
            regions.union(*step.arguments)


def test_the_ring_wraps_the_item_climbs_and_the_table_grows():
    for task in tasks_of("RingBody.appendleft"):
        assert int(task.answer[-1][0]) > int(given(task, "head").items[0])
    for task in tasks_of("heap_push"):
        assert f" {task.answer[-1][0]})" not in task.calls[0]
    for task in tasks_of("CellSet.add"):
        assert any(task.answer[4:8]) and not any(task.answer[8:])


def test_a_seed_gives_the_same_question_under_any_hash_seed():
    code = (
        "from snakekit.exercises.catalog import LESSONS; from snakekit.drills.asking import ask\n"
        "print([ask(d, 'test 0', even=True) for each in LESSONS for d in each.drills])"
    )
    other = os.environ | {"PYTHONHASHSEED": "77", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", code], env=other, text=True)
    assert printed.strip() == str([tasks_of(name)[0] for name in DRILLS])
