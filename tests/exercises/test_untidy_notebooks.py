"""However untidy the notebook, the check, the saved copy and the mark agree."""

import re
import shutil
from pathlib import Path
from random import Random

import pytest

from tests.classroom.samples import folder_of, gradebook, notebook, snakekit
from tests.exercises.notebook import graded
from tests.exercises.shell import checks_in

TEXT = (Path(__file__).parent / "bank" / "notebooks.txt").read_text(encoding="utf-8")
SAMPLES = [
    pytest.param(words.strip(), code.split("\n# %%\n"), id=title)
    for title, words, code in re.findall(r"^=== (.*?) ->(.*?)\n(.*?)(?=^===|\Z)", TEXT, re.M | re.S)
]


def saved_copy_passes(name):
    path = Path(f"my_snake/{name}.py")
    return path.is_file() and graded(name, path.read_text(encoding="utf-8")).passed


@pytest.mark.parametrize(("words", "cells"), SAMPLES)
def test_a_sample_notebook(words, cells):
    results = checks_in(cells)
    assert results
    if words:
        assert not results[-1].passed and words in results[-1].message, results[-1].message
    for result in results:
        assert result.passed or words, result.message
        is_whole = result.passed and "Saved" in result.message
        assert graded(result.name, *cells).passed == is_whole == saved_copy_passes(result.name)


def ways_to_answer(rng):
    """Return the cells of one answer to each exercise. They all use the same few names."""
    sign = rng.choice(["-", "-", ""])
    size, edge = rng.choice(["size", "size", "(size + 1)"]), rng.choice([">=", ">=", ">"])
    flipped = f"({sign}d[0], -d[1])"
    by_table = (
        "def turn(current, wanted):\n    return current if DATA[current] == wanted else wanted"
    )
    by_helper = by_table.replace("DATA[current]", "helper(current)")
    turn = [
        ["DATA = {}", f"for d in (UP, DOWN, LEFT, RIGHT):\n    DATA[d] = {flipped}", by_table],
        [f"%time DATA = {{d: {flipped} for d in (UP, DOWN, LEFT, RIGHT)}}", by_table],
        [
            by_table,
            "DATA = {UP: DOWN, DOWN: UP}",
            f"DATA.update({{d: {flipped} for d in [LEFT, RIGHT]}})",
        ],
        [f">>> def helper(d):\n...     return {flipped}", by_helper],
        [f"%%time\nhelper = lambda d: {flipped}\n{by_helper}"],
    ]
    both = "helper(cell[0], width){} helper(cell[1], height)"
    wrap = [
        [
            f"def helper(n, size):\n    {debugging}\n    return n % {size}",
            f"def wrap(cell, width, height):\n    return {both.format(',')}",
        ]
        for debugging in ("pass", "print(n)", "open('debug.txt', 'a').write(str(n))")
    ]
    hits_wall = [
        [
            f"def hits_wall(cell, width, height):\n    return {both.format(' or')}",
            "DATA = [5]\nDATA.append(0)",
            f"def helper(n, size):\n    return n < DATA[1] or n {edge} size",
        ]
    ]
    return {"turn": rng.choice(turn), "wrap": rng.choice(wrap), "hits_wall": rng.choice(hits_wall)}


SCRATCH = [
    "for {name} in [UP, LEFT]:\n    print({name})",
    "list = [4, 5, 6]",
    "helper = 3",
    "DATA = None",
    "print(never_defined)",
    "def unfinished(:",
    "%pwd",
    "len?",
    "with open('notes.txt', 'w') as file:\n    file.write('hello')",
    "import math as helper",
]


def messy_notebook(seed):
    rng, cells = Random(seed), []
    answers = list(ways_to_answer(rng).items())
    for name, own in rng.sample(answers, len(answers)):
        if rng.random() < 0.3:
            cells += [*ways_to_answer(rng)[name], f"check({name})"]  # an earlier try
        cells += [*own, f"check({name})"]
        cells += [cell.format(name=name) for cell in rng.sample(SCRATCH, rng.randrange(3))]
    return cells


def test_verdict_saved_copy_and_mark_agree():
    snakekit("assign", "turn", "wrap", "hits_wall", "--out", "hw")
    verdicts, files = {}, {}
    for seed in range(16):
        shutil.rmtree("my_snake", ignore_errors=True)
        cells = messy_notebook(seed)
        results = checks_in(cells)
        for name in {result.name for result in results}:
            ever_passed = any(result.passed for result in results if result.name == name)
            assert saved_copy_passes(name) == ever_passed, (name, cells)
        verdicts[f"s{seed}"] = {result.name: result.passed for result in results}
        files[f"s{seed}.ipynb"] = notebook("from snakekit import *", *cells)
    snakekit("grade", "hw", folder_of(files), "--jobs", "1")
    marks = {
        student: {name: row[name] == "1" for name in ("turn", "wrap", "hits_wall")}
        for student, row in gradebook().items()
    }
    assert marks == verdicts
    passes = sum(sum(each.values()) for each in verdicts.values())
    assert 16 < passes < 44, "the notebooks must hold both right and wrong answers"
