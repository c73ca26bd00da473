"""A whole check of a loop-heavy answer, against running that answer with no guard at all."""

import time
from random import Random

from snakekit import Exercise
from snakekit.checker.judge.key import key_of
from snakekit.checker.pipeline import result_for_source
from snakekit.checker.source_text import source_of
from snakekit.source.reader import Program


def merge_sort(size):
    def sort(rows):
        if len(rows) < 2:
            return rows
        left, right = sort(rows[: len(rows) // 2]), sort(rows[len(rows) // 2 :])
        merged, i, j = [], 0, 0
        while i < len(left) and j < len(right):
            if left[i] <= right[j]:
                merged.append(left[i])
                i += 1
            else:
                merged.append(right[j])
                j += 1
        return merged + left[i:] + right[j:]

    rng = Random(0)
    return sort([rng.random() for _ in range(size)])[size // 2]


def insertion_sort(size):
    rows = [n * 7919 % 1009 for n in range(size)]
    for index in range(1, size):
        while index > 0 and rows[index - 1] > rows[index]:
            rows[index - 1], rows[index] = rows[index], rows[index - 1]
            index -= 1
    return rows[size // 2]


def flood(side):
    room, waiting = {(0, 0)}, [(0, 0)]
    while waiting:
        x, y = waiting.pop()
        for cell in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if 0 <= cell[0] < side and 0 <= cell[1] < side and cell not in room:
                room.add(cell)
                waiting.append(cell)
    return len(room)


def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def one_line_loop(size):
    total = 0
    for n in range(size):
        total += n
    return total


def comprehension(size):
    return sum([n * n for n in range(size) if n % 3])


SIZES = {
    merge_sort: 20_000,
    insertion_sort: 1_500,
    flood: 200,
    fibonacci: 27,
    one_line_loop: 1_000_000,
    comprehension: 1_000_000,
}


def quickest(action, runs):
    times = []
    for _ in range(runs):
        started = time.process_time()
        action()
        times.append(time.process_time() - started)
    return min(times)


def compare(function, size, runs):
    key = key_of(Exercise(function, cases=[size], most_lines=20_000_000))
    answer = Program(["from random import Random", source_of(function)]).answer(function.__name__)
    assert result_for_source(key, answer)[0].passed
    checked = quickest(lambda: result_for_source(key, answer), runs)
    bare = quickest(lambda: [function(*key.plan.case(case)) for case in key.cases], runs)
    print(f"  {checked / bare:4.1f}x  {function.__name__}, {bare * 1000:.0f} ms with no guard")


def long_wrong_answer(lines):
    """Return the seconds that it takes to fail, and to search for the slip."""
    body = "".join(f"    spare_{n} = n + {n}\n" for n in range(lines))
    answer = Program([f"def fibonacci(n):\n{body}    return n"]).answer("fibonacci")
    key = key_of(Exercise(fibonacci, cases=range(12)))
    return quickest(lambda: result_for_source(key, answer)[0].html(), runs=1)


def main(quick=False):
    print("a check, over the answer alone (target: 2x)")
    for function, size in SIZES.items():
        compare(function, size, runs=1 if quick else 5)
    for lines in (200, 2_000):
        print(f"a wrong answer of {lines:,} lines: {long_wrong_answer(lines):.2f} s (target: 1)")
