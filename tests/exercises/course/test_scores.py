import pytest

from snakekit import Game, Sprint, race_searches, race_sorts, show
from snakekit.exercises.course.scores import binary_search, insertion_sort, merge_sort
from snakekit.exercises.course.scores.sprint import MOST_ROWS, RIVALS
from tests.exercises.notebook import checked, graded, sources_of

SOURCES = sources_of("17")

RECURSIVE_SEARCH = """
def binary_search(table, ticks, low=0, high=None):
    high = len(table) - 1 if high is None else high
    if low > high:
        return low
    middle = (low + high) // 2
    if ticks < table[middle][0]:
        return binary_search(table, ticks, low, middle - 1)
    return binary_search(table, ticks, middle + 1, high)
"""
SHIFTING = """
def insertion_sort(table):
    for i in range(len(table)):
        row, j = table[i], i - 1
        while j >= 0 and table[j][0] > row[0]:
            table[j + 1] = table[j]
            j -= 1
        table[j + 1] = row
"""
BOTTOM_UP = """
def merge_sort(table):
    parts = [[row] for row in table] or [[]]
    while len(parts) > 1:
        parts.append([])
        parts = [merge(parts[i], parts[i + 1]) for i in range(0, len(parts) - 1, 2)]
    return parts[0]
"""
SCAN = """
def binary_search(table, ticks):
    return len([row for row in table if row[0] <= ticks])
"""
BUBBLE = """
def insertion_sort(table):
    swapped = True
    while swapped:
        swapped = False
        for i in range(1, len(table)):
            if table[i - 1][0] > table[i][0]:
                table[i - 1], table[i], swapped = table[i], table[i - 1], True
"""
ONE_AT_A_TIME = """
def merge_sort(table):
    result = []
    for row in table:
        result = merge(result, [row])
    return result
"""


@pytest.mark.parametrize(
    ("name", "code", "status"),
    [
        ("binary_search", RECURSIVE_SEARCH, "passed"),
        ("insertion_sort", SHIFTING, "passed"),
        ("merge_sort", BOTTOM_UP, "passed"),
        ("binary_search", SCAN, "slow"),
        ("insertion_sort", BUBBLE, "slow"),
        ("merge_sort", ONE_AT_A_TIME, "slow"),
    ],
    ids=["recursive", "shifting", "bottom up", "scan", "bubble", "one at a time"],
)
def test_any_style_passes_but_not_another_algorithm(name, code, status):
    assert graded(name, SOURCES["merge"], code).status == status


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("binary_search", "import bisect\ndef binary_search(t, n): return bisect.bisect(t, n)"),
        ("insertion_sort", "def insertion_sort(t): t.sort(key=lambda row: row[0])"),
        ("merge", "def merge(a, b): return sorted(a + b, key=lambda row: row[0])"),
        ("merge_sort", "def merge_sort(t): return sorted(t, key=lambda row: row[0])"),
    ],
)
def test_pythons_own_is_refused(name, code):
    assert "does not allow" in checked(name, code).message


def finished(sprint, last_food=8):
    foods = [(x, 0) for x in (1, 2, 3, 4, last_food)]
    game = Game("wrap", width=60, height=2, cells=[(0, 0)], foods=foods, mode=sprint)
    while game.status == "playing":
        game.step()
    return game


def test_a_finished_game_gets_the_place_that_it_is_told_and_loses_a_tie():
    sprint = Sprint(binary_search, insertion_sort, merge_sort)
    game = finished(sprint, last_food=48)
    assert sprint.table[3:6] == [(48, "Cobra"), (48, "Asp"), (48, "YOU 1")]
    assert sprint.status(game) == "Five meals in 48 ticks. Place 6!"
    assert sprint.structure(game).indices_read == (5, 2, 4)
    assert ">your_index<" in show(sprint.structure(game)).svg
    finished(sprint)
    assert sprint.table[0] == (8, "YOU 2") and len(sprint.table) == MOST_ROWS


def test_a_death_does_not_count():
    sprint = Sprint(binary_search, insertion_sort, merge_sort)
    game = Game(cells=[(31, 0)], mode=sprint)
    game.step()
    assert game.status == "dead"
    assert len(sprint.table) == len(RIVALS)


def test_with_no_functions_the_table_is_in_the_order_of_play():
    sprint = Sprint()
    assert "Which place" in sprint.status(finished(sprint))
    assert [name for _, name in sprint.table] == [*RIVALS, "YOU 1"]


def test_a_race_counts_comparisons_inside_python_too():
    pythons, ours = race_sorts(sorted, insertion_sort, nearly_sorted=True).texts
    assert int(pythons[1]) >= 9 and ours[:2] == ["insertion_sort (ours)", "12"]
    assert race_searches(binary_search).texts[0][1:4] == ["4", "10", "17"]


def test_a_runner_that_is_wrong_or_endless_drops_out():
    def endless(table):
        while True:
            table.reverse()

    wrong, stopped = race_sorts(list, endless).texts
    assert wrong[1] == stopped[1] == "–"
    assert "right result" in wrong[-1] and "did not finish" in stopped[-1]


PLAIN_MERGE = """
def merge(left, right):
    out, i, j = [], 0, 0
    while i < len(left) and j < len(right):
        if left[i][0] <= right[j][0]:
            out.append(left[i])
            i += 1
        else:
            out.append(right[j])
            j += 1
    return out + left[i:] + right[j:]
"""
PLAIN_INSERTION = """
def insertion_sort(table):
    for i in range(1, len(table)):
        while i > 0 and table[i - 1][0] > table[i][0]:
            swap
            i -= 1
"""


@pytest.mark.parametrize(
    ("right", "slip", "words"),
    [
        ("left[i][0] <= right[j][0]", "left[i] < right[j]", "names decide"),
        ("left[i][0] <= right[j][0]", "left[i] <= right[j]", "names decide"),
        (" + right[j:]", "", "still in `right`"),
        (" + left[i:]", "", "still in `left`"),
        ("left[i:] + right[j:]", "[left[i:], right[j:]]", "lists inside it"),
    ],
)
def test_a_slip_in_merge_is_named(right, slip, words):
    assert words in checked("merge", PLAIN_MERGE.replace(right, slip)).message


@pytest.mark.parametrize(("a", "b"), [("i", "i - 1"), ("i - 1", "i")])
def test_a_swap_in_two_steps_is_named(a, b):
    code = PLAIN_INSERTION.replace("swap", f"table[{a}] = table[{b}]; table[{b}] = table[{a}]")
    assert "One line can" in checked("insertion_sort", code).message
