import subprocess
import sys
from collections import deque
from dataclasses import dataclass
from random import Random
from xml.etree import ElementTree

import pytest

from snakekit import Game
from snakekit.bodies import ArrayBody, CountedDeque, LinkedBody, Node, RingBody
from snakekit.runtime.snapshot import Record, Ref, snapshot
from snakekit.visuals.diagrams.elision import elide
from snakekit.visuals.diagrams.sketch import TROUBLE
from snakekit.visuals.structures import faults, show, structure_svg

BODIES = [ArrayBody, LinkedBody, RingBody, CountedDeque]


def snake(length):
    return [(x, 0) for x in range(length, 0, -1)]


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.mark.parametrize("kind", [*BODIES, deque, list])
def test_every_cell_of_a_short_body_is_drawn(kind):
    assert {"(3, 0)", "(2, 0)", "(1, 0)"} <= set(texts(structure_svg(kind(snake(3)))))


@pytest.mark.parametrize("kind", [*BODIES, deque, list])
def test_a_long_body_is_cut_and_says_so(kind):
    picture = show(kind(snake(10_000)))
    assert len(picture.svg) < 15_000
    assert any("more" in text or "not shown" in text for text in texts(picture.svg) if text)
    assert "(10000, 0)" in picture.description and "(1, 0)" in picture.description


@pytest.mark.parametrize("kind", [ArrayBody, LinkedBody, RingBody])
def test_a_right_body_never_shows_a_fault(kind):
    rng, body = Random(1), kind()
    for step in range(150):
        body.pop() if len(body) and rng.random() < 0.35 else body.appendleft((step, 0))
        assert "#b3261e" not in structure_svg(body)


@pytest.mark.parametrize("kind", [ArrayBody, RingBody])
def test_a_popped_cell_is_dimmed_and_drawing_is_not_counted_as_work(kind):
    body = kind(snake(3))
    body.pop()
    work = body.slots.reads, body.slots.writes
    assert "1: (2, 0); 2: (1, 0), not in use; 3: empty" in show(body).description
    assert (body.slots.reads, body.slots.writes) == work


def test_a_ring_that_wraps():
    body = RingBody(snake(2), capacity=4)
    body.appendleft((3, 0))
    assert show(body).description == (
        "RingBody: length = 3, head = 3, tail = 1. "
        "Slots: 0: (2, 0); 1: (1, 0); 2: empty; 3: (3, 0)."
    )
    assert {"head", "tail"} <= set(texts(structure_svg(body)))


@pytest.mark.parametrize(
    ("kind", "damage", "fault"),
    [
        (LinkedBody, "body.head.next = body.tail", "go round in a circle"),
        (LinkedBody, "body.tail.next = None", "never reach head"),
        (LinkedBody, "body.head = body.tail", "go on past head"),
        (LinkedBody, "body.tail = None", "tail is None, but head still refers to a node"),
        (LinkedBody, "body.length = 5", "length is 5, but a walk from tail finds 3 nodes"),
        (LinkedBody, "body.head = (4, 0)", "head is (4, 0), which is not a node"),
        (LinkedBody, "body.head.next = (4, 0)", "A link is (4, 0), which is not a node"),
        (ArrayBody, "body.length = 4", "in use holds None"),
        (ArrayBody, "body.length = -1", "length is -1, but there are 8 slots"),
        (RingBody, "body.head = -1", "head is -1, but the slots are 0 to 7"),
        (RingBody, "body.tail = -1", "tail is -1, but the slots are 0 to 7"),
    ],
)
def test_a_broken_body_is_drawn_with_its_fault(kind, damage, fault):
    body = kind(snake(3))
    exec(damage, {"body": body})
    told = " ".join(faults(body))
    assert fault in told and told in show(body).description and TROUBLE in show(body).svg


def test_a_ring_that_never_uses_its_tail_has_no_fault():
    body = RingBody(snake(3))
    body.length -= 1
    assert faults(body) == [] and TROUBLE not in show(body).svg
    assert "tail is 2, but head and length say that the last slot is 1" in show(body).description


def test_a_body_that_finds_its_cells_in_its_own_way_is_not_held_to_ours():
    class HeadFirst(LinkedBody):
        def __init__(self):
            self.tail = Node((1, 0))
            self.head, self.length = Node((2, 0), self.tail), 2

        def __iter__(self):
            return iter([self.head.cell, self.tail.cell])

    assert faults(HeadFirst()) == [] and "layout" not in show(HeadFirst()).description


@pytest.mark.parametrize("head", [None, 0, 3])
def test_an_array_is_a_row_whatever_else_it_keeps(head):
    body = ArrayBody(snake(3))
    body.head = body.tail = head
    assert faults(body) == [] and "<circle" not in structure_svg(body)


@pytest.mark.parametrize("kind", [ArrayBody, LinkedBody, RingBody])
def test_a_record_is_drawn_like_the_original(kind):
    body = kind(snake(3))
    body.length = 9
    things = snapshot(body).entries
    made = [Record(thing) if thing.shape == "object" else list(thing.items) for thing in things]
    for thing, record in zip(things, made, strict=True):
        for name, value in thing.fields.items():
            setattr(record, name, made[value.index] if type(value) is Ref else value)
    assert show(made[0]) == show(body) and faults(made[0]) == faults(body) != []


def test_a_small_ring_is_small_to_send():
    assert len(structure_svg(RingBody(snake(8), 16))) < 1600
    assert len(structure_svg(RingBody(snake(8), 8))) < 1400


def test_a_fault_deep_in_a_long_chain_is_not_cut_out():
    body = LinkedBody(snake(1000))
    node = body.tail
    for _ in range(499):
        node = node.next
    body.head.next = node
    assert "(500, 0)" in texts(show(body).svg)


def test_junk_in_any_attribute_still_gives_a_picture():
    rng, knot = Random(2), []
    knot.append(knot)
    junk = [None, -3, 0, 99, 10**5000, 1.5, "<&\0", [], knot, {}, (1,), Node(None), object(), len]
    for _ in range(600):
        body = rng.choice(BODIES)(snake(rng.randrange(5)))
        for _ in range(2):
            target = rng.choice([body, body, getattr(body, "tail", None)])
            if isinstance(target, (*BODIES, Node)):
                name = rng.choice(list(vars(target)))
                setattr(target, name, rng.choice([*junk, body, target]))
        assert texts(structure_svg(body))[0].removeprefix("#1 ").startswith(type(body).__name__)


def test_none_of_the_learners_code_runs():
    def refuse(*_):
        raise AssertionError("the learner's code ran")

    names = ["__repr__", "__eq__", "__bool__", "__getattr__"]
    touchy = dict.fromkeys(names, refuse) | {"size": property(refuse)}
    body = type("Mine", (LinkedBody,), touchy | {"__iter__": refuse, "__len__": refuse})()
    body.head = body.tail = type("Link", (Node,), touchy)((1, 2))
    assert "(1, 2) [head, tail]" in show(body).description


class Slotted:
    __slots__ = ("place", "onward")

    def __init__(self, place, onward=None):
        self.place, self.onward = place, onward


@dataclass
class Data:
    value: tuple
    after: object = None


@pytest.mark.parametrize(("kind", "link"), [(Slotted, "onward"), (Data, "after"), (Node, "next")])
def test_any_class_of_node(kind, link):
    assert show(first=kind((1, 0), kind((2, 0)))).description == (
        f"Nodes: (1, 0) [first], whose {link} is the node (2, 0); (2, 0), whose {link} is None."
    )


def test_links_both_ways_are_both_drawn():
    a, b = Node((1, 0)), Node((2, 0))
    a.next, a.prev, b.prev = b, None, a
    assert "next is None and prev is the node (1, 0)" in show(a=a).description


def test_nodes_are_drawn_in_the_order_of_their_links():
    c = Node((3, 0))
    a = Node((1, 0), Node((2, 0), c))
    cells = [text for text in texts(show(c=c, a=a).svg) if text.startswith("(")]
    assert cells == ["(1, 0)", "(2, 0)", "(3, 0)"]


def test_two_names_for_one_list_share_a_row():
    a = snake(2)
    assert {"a and b → list", "c → list"} <= set(texts(show(a=a, b=a, c=list(a)).svg))


def test_text_stays_text():
    bundle = show(["<b>"], **{'"><i>': 1})._repr_mimebundle_()
    assert "'<b>'" in texts(bundle["image/svg+xml"])
    assert "<b>" not in bundle["text/html"] and "<i>" not in bundle["text/html"]


def test_elide_covers_every_place_once_and_keeps_the_important():
    rng = Random(3)
    for _ in range(300):
        count = rng.randrange(1, 60)
        important = [rng.randrange(count)]
        runs = elide(count, important, 7)
        assert [index for run in runs for index in run] == list(range(count))
        assert len(runs) <= 7
        assert all(range(index, index + 1) in runs for index in [0, count - 1, *important])


def test_show_needs_something():
    with pytest.raises(TypeError, match="something to draw"):
        show()


def test_show_draws_the_body_of_a_game():
    game = Game("levels", body=RingBody)
    assert show(game).description.startswith("RingBody: length = 4")


@pytest.mark.parametrize("first", ["", "import snakekit.bodies"])
def test_a_body_and_a_game_show_themselves_in_a_fresh_shell(first):
    program = f"""
{first}
from IPython import InteractiveShell
format = InteractiveShell.instance().display_formatter.format
from snakekit import Game, LinkedBase
body = type("Mine", (LinkedBase,), {{}})([(1, 0)])
body.head.next = body.head
for thing in (body, Game("levels"), Game().body):
    print(format(thing)[0]["text/html"].replace("\\n", ""))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    broken, game, counted = printed.splitlines()
    assert "circle" in broken and "CountedDeque" in counted
    assert "A snake of length 4" in game and "playing, score 0, tick 0" in game


def test_a_live_picture_reads_only_part_of_a_long_body_and_invents_no_fault():
    svg = structure_svg(LinkedBody(snake(5000)))
    assert TROUBLE not in svg and any(text.endswith("+") for text in texts(svg))


def test_records_are_drawn_as_the_rows_of_a_table():
    svg = structure_svg([(ticks, "Boa") for ticks in range(100)])
    rows = [
        each for each in ElementTree.fromstring(svg).findall(".//{*}text") if "Boa" in each.text
    ]
    heights = [int(row.get("y")) for row in rows]
    assert len({row.get("x") for row in rows}) == 1 and heights == sorted(set(heights))
    assert rows[-1].text == "(99, 'Boa')" and f"{100 - len(rows)} more" in texts(svg)
