import json
from random import Random
from xml.etree import ElementTree

import pytest

from snakekit import TableBase, TwoWayBase
from snakekit.runtime.snapshot import from_text, snapshot
from snakekit.visuals.diagrams.sketch import MARGIN, TROUBLE, WIDTH
from snakekit.visuals.structures import draw, faults, is_structure, show
from tests.visuals.specimens import SPECIMENS, Coordinate, Pile, holder


@pytest.mark.parametrize("name", SPECIMENS)
def test_each_style_is_drawn_with_its_values_and_no_fault(name):
    make, words = SPECIMENS[name]
    thing = make()
    picture = show(thing)
    assert [word for word in words if word not in picture.description] == []
    assert TROUBLE not in picture.svg and faults(thing) == []
    assert int(ElementTree.fromstring(picture.svg).get("width")) <= WIDTH + 2 * MARGIN
    sent = from_text(snapshot(thing).as_text())
    assert draw(sent, {"": sent.roots[0]}) == picture


@pytest.mark.parametrize("length", [4, 5])
def test_a_short_chain_between_sentinels_is_drawn_whole(length):
    cells = [(x, 0) for x in range(7, 7 + length)]
    picture = show(TwoWayBase(cells))
    assert all(f">{cell}<" in picture.svg for cell in cells) and "…" not in picture.svg
    assert picture.width <= WIDTH + 2 * MARGIN


def test_a_long_attribute_does_not_widen_a_small_table():
    def x_plus_y(cell):
        return sum(cell)

    picture = show(TableBase([(1, 0)], x_plus_y))
    assert "hash_of = <function x_plus_y>" in picture.description
    assert picture.width < 0.6 * WIDTH


def test_what_is_worth_a_picture():
    def is_worth(thing):
        taken = snapshot(thing)
        return is_structure(taken, taken.roots[0])

    assert all(map(is_worth, [Pile([1]), [Pile([1]).top], holder("Stack", items=[])]))
    assert not any(
        map(is_worth, [1, [1, 2], [[1]], {"a": 1}, Coordinate(1, 2), [Coordinate(1, 2)]])
    )


def test_any_snapshot_can_be_drawn():
    rng = Random(1)
    texts = [snapshot(make()).as_text() for make, _ in SPECIMENS.values()]
    junk = [None, -1, 0, 2, 10**400, float("nan"), True, "\ud800\0<", "", [], [1, 2], [10**400, 0]]
    shapes = ["list", "dict", "set", "tuple", "object", "text", "cut", "opaque", "?"]
    drawn = 0
    for _ in range(1500):
        roots, rows = json.loads(rng.choice(texts))
        for _ in range(rng.randrange(1, 6)):
            row, value = (
                rng.choice(rows),
                rng.choice([rng.choice(junk), {"": rng.randrange(len(rows))}]),
            )
            if rng.random() < 0.15:
                place = rng.choice([0, 1, 4])
                row[place] = {0: rng.choice(shapes), 1: rng.choice(rows)[1], 4: 3}[place]
            elif row[2]:
                row[2][rng.randrange(len(row[2]))] = value
            else:
                row[3][rng.choice([*row[3], "next", "left", "parent"])] = value
        try:
            taken = from_text(json.dumps([[*roots, {"": rng.randrange(len(rows))}], rows]))
        except ValueError:
            continue
        picture = draw(taken, dict(zip(["", "other"], taken.roots, strict=True)))
        is_structure(taken, taken.roots[0])
        ElementTree.fromstring(picture.svg.encode())
        drawn += 1
    assert drawn > 1000
