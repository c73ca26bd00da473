"""Pictures, the stepper and races speak the learner's language, and have room for Chinese."""

import html
import re
from collections import deque
from xml.etree import ElementTree

import pytest

from snakekit import Board, Game, drawn_as, measure_memory, measure_work, race, show, step_through
from snakekit.bodies import ArrayBody, LinkedBody, Node, RingBody
from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP
from snakekit.language.choice import speaking
from snakekit.language.widths import is_wide
from snakekit.runtime.snapshot import snapshot
from snakekit.visuals.diagrams.sketch import MARGIN, WIDTH
from snakekit.visuals.last_line import bundle_of
from snakekit.visuals.slides import Listing, in_as_many_lines
from snakekit.visuals.structures import faults, structure_svg
from tests.language.pseudo import english_in, pseudo
from tests.visuals.specimens import SPECIMENS, Branch, Leaf, cells, search_tree

BODY = ["head", "tail", "length", "slots", "next", "None"]
PYTHON = ["list", "dict", "set", "deque", "defaultdict", "None", "True", "False"]
STRING = re.compile(r"'\w+'")  # a specimen's own data


def shown(picture):
    return f"{picture.svg} {picture.description}"


def texts_in(svg):
    return ElementTree.fromstring(svg).findall(".//{*}text")


def test_every_diagram(in_pseudo):
    for make, _ in SPECIMENS.values():
        thing = make()
        entries = snapshot(thing).entries
        names = [name for entry in entries for name in (*entry.kinds, *entry.fields)]
        words = STRING.sub("", html.unescape(shown(show(thing))))
        assert english_in(words, but=names + PYTHON) == []


def test_what_is_shared_odd_or_left_out(in_pseudo):
    row, knot, tangled = [1], [], search_tree([5, 3, 8])
    knot.append(knot)
    tangled.left.left = tangled.right
    holder = ArrayBody(cells(3))
    holder.pop()
    holder.me = holder
    rows = [[number] for number in range(5)]
    pictures = [
        show(a=row, b=row, c=[row, row], d=knot, e=[], f=10**5000),
        show(rows + rows),
        show(holder),
        show(a=holder),
        show(tangled),
        show(list(range(500)), set(range(500)), [(number, "?") for number in range(500)]),
        show(drawn_as({1: 1, 2: 1}, "forest")),
        show(*(search_tree(range(12), Leaf) for _ in range(6))),
        show(Branch(1)),
    ]
    live = [structure_svg(search_tree([k * 617 % 2003 for k in range(1, 2000)], Leaf))]
    live.append(structure_svg([[number] for number in range(2000)]))
    everything = " ".join([*map(shown, pictures), *live])
    assert english_in(everything, but=[*BODY, *PYTHON, "me", "size", "parent"]) == []


@pytest.mark.parametrize(
    ("kind", "damage"),
    [
        (LinkedBody, "body.head.next = body.tail"),
        (LinkedBody, "body.tail.next = None"),
        (LinkedBody, "body.head = body.tail"),
        (LinkedBody, "body.tail = None"),
        (LinkedBody, "body.head = None"),
        (LinkedBody, "body.length = 5"),
        (LinkedBody, "body.head = (4, 0)"),
        (LinkedBody, "body.tail = (4, 0)"),
        (LinkedBody, "body.head.next = (4, 0)"),
        (ArrayBody, "body.length = 4"),
        (ArrayBody, "body.length = -1"),
        (ArrayBody, "body.slots = 7"),
        (RingBody, "body.head = -1"),
        (RingBody, "body.tail = -1"),
    ],
)
def test_a_fault_is_recorded_in_english_and_drawn_in_translation(in_pseudo, kind, damage):
    body = kind(cells(3))
    exec(damage, {"body": body})
    with speaking("en"):
        english = faults(body)
    assert faults(body) == english != []
    assert all(pseudo(fault) in show(body).description for fault in english)
    assert english_in(shown(show(body)), but=BODY) == []


def test_a_label_in_a_fault_stays_english_too(in_pseudo):
    body = ArrayBody(cells(1))
    body.length = 10**5000
    assert faults(body) == ["length is a huge int, but there are 8 slots."]


def test_boards_and_games(in_pseudo):
    snake = [(x, 0) for x in range(12)] + [(0, 0), (500, 1)]
    extras = {"marks": [(1, 1)], "colours": {(2, 2): "#fff"}, "labels": {(3, 3): "7"}}
    for direction in (None, UP, DOWN, LEFT, RIGHT):
        assert english_in(Board(snake, 9, 9, (4, 4), direction, **extras).svg()) == []
    game = Game()
    for game.status in ("playing", "dead", "won"):
        assert english_in(bundle_of(game)["text/html"]) == []


def countdown(n):
    print(n)
    return n and countdown(n - 1)


def drop(a):
    a.next = None
    a = None
    return a


def numbers(n, r=None):
    yield from range(n)
    return r


def unwritten(): ...


async def waits():
    return 1


@pytest.mark.parametrize(
    "call",
    [
        (countdown, 60),
        (countdown, 1),
        (numbers, 0),
        (numbers, 0, 1),
        (numbers, 12),
        (numbers, 1, 1),
        (numbers, 101),
        (lambda: numbers(1),),
        (unwritten,),
        (waits,),
    ],
)
def test_the_stepper(in_pseudo, call):
    page = step_through(*call)._repr_html_()
    assert english_in(page, but=["None", "generator", "countdown"]) == []


def test_the_stepper_names_what_is_given_and_lost(in_pseudo):
    page = step_through(drop, Node(1, Node(2)))._repr_html_()
    assert english_in(page, but=BODY) == []
    assert pseudo("given") in page and pseudo("lost") in page


def test_a_run_that_stops_early(in_pseudo):
    slides = step_through(ArrayBody().pop)
    assert slides.notice.startswith(pseudo("This run stops early."))
    assert english_in(slides.notice, but=["pop"]) == []


def test_our_comments_are_translated_and_no_line_moves(in_pseudo):
    with speaking("en"):
        english = step_through(LinkedBody(cells(2)).pop).steps
    steps = step_through(LinkedBody(cells(2)).pop).steps
    assert steps[0].listing.lines != english[0].listing.lines
    for step, original in zip(steps, english, strict=True):
        assert step.text.partition("#")[0] == original.text.partition("#")[0]
    theirs = Listing(3, ["def f():\n", "    return 1  # words of their own\n"])
    assert theirs.translated() == theirs


@pytest.mark.parametrize(
    ("english", "translation", "fitted"), [("a", "1\n2", "1 2"), ("a\nb\nc", "1", "1\n\n")]
)
def test_a_comment_keeps_its_number_of_lines(monkeypatch, english, translation, fitted):
    monkeypatch.setattr("snakekit.visuals.slides.gettext", lambda _: translation)
    assert in_as_many_lines(english) == fitted


def test_races(in_pseudo):
    saved = type("MySaved", (deque,), {"__module__": "my_snake.MySaved", "pop": lambda self: 1})
    work = measure_work([RingBody, saved, unwritten], lengths=[10, 1000], of="stack")
    memory = measure_memory([deque], lengths=[10])
    plain = race("?", [deque], [1], lambda *_: 1, also={"?": lambda *_: 1})
    for results in (work, memory, plain):
        assert english_in(results._repr_html_(), but=["deque", "unwritten"]) == []
    plot = work.plot()
    labels = " ".join(text.text for text in texts_in(plot.svg))
    assert english_in(f"{labels} {plot.description}", but=["unwritten"]) == []
    assert work.row("RingBody (ours)") == work.row(RingBody)


@pytest.mark.parametrize(
    "call",
    [
        lambda: show(),
        lambda: drawn_as([], "row", size=-1),
        lambda: drawn_as([], "row", size="n"),
        lambda: drawn_as([], "row", columns=0),
        lambda: step_through(1),
        lambda: Board([1]),
        lambda: Board(food=1),
        lambda: Board().text("?"),
        lambda: race("?", 1, [1], len),
        lambda: race("?", [1], [1], len),
        lambda: race("?", [len], 1, len),
        lambda: race("?", [len], [1], lambda *_: None),
        lambda: measure_work([deque], None),
    ],
)
def test_errors(in_pseudo, call):
    with pytest.raises((TypeError, ValueError)) as error:
        call()
    assert english_in(error.value, but=["size", "None"]) == []


def test_a_learners_chinese_stays_on_the_sheet():
    picture = show(a="贪吃蛇" * 30, b="贪吃蛇" * 30, c=["贪吃蛇" * 9] * 3)
    assert picture.width <= WIDTH + 2 * MARGIN
    for text in texts_in(picture.svg):
        assert 13 * sum(map(is_wide, text.text)) <= WIDTH


def test_a_box_has_room_for_chinese():
    word = "一二三四五六七八"
    first, second = (t for t in texts_in(show([word, word]).svg) if word in t.text)
    assert int(second.get("x")) - int(first.get("x")) > 13 * len(word)


@pytest.mark.filterwarnings("error")
def test_a_plot_leaves_its_text_to_the_browser():
    title = "每走一步运行的代码行数" * 3
    plot = race(title, {"链表 $1$": len}, [1, 10], lambda _, size: size, axis="蛇的长度").plot()
    texts = texts_in(plot.svg)
    assert {"蛇的长度", "链表 $1$"} <= {text.text for text in texts}
    lines = [text for text in texts if text.text in title]
    assert sorted(len(line.text) for line in lines) == [9, 24]
    assert all("text-anchor: middle" in line.get("style") for line in lines)
