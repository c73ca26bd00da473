"""Each kind of rule that a mode is meant for, played with no widgets."""

import pytest

from snakekit import DOWN, LEFT, PRESETS, RIGHT, UP, Game, Mode, Orchard
from snakekit.exercises.course.tree.game import TICKS, TreeRanking
from snakekit.live import messages
from snakekit.live.credits import credits
from snakekit.live.match import Match
from snakekit.live.painter import BoardPainter
from snakekit.live.recipe import Recipe
from snakekit.visuals import look

SNAKE = [(5, 5), (4, 5), (3, 5), (2, 5), (1, 5), (0, 5)]


def played(mode, ticks):
    match = Match(Recipe(PRESETS["arcade"], {"cells": SNAKE}, {}, mode=mode))
    for _ in range(ticks):
        match.step()
    return match


class Undo(Mode):
    def __init__(self, new_stack=list):
        self.new_stack = new_stack

    def start(self, game):
        self.stack = self.new_stack()

    def before_tick(self, game):
        self.stack.append(game.moment())

    def on_key(self, game, key):
        game.go_back_to(self.stack.pop())

    def status(self, game):
        return f"{len(self.stack)} kept"


def test_undo_takes_back_a_turn_with_its_tick():
    game = Game(cells=SNAKE, foods=[(5, 4)], mode=Undo())
    start = game.moment()
    game.turn(UP)
    game.turn(LEFT)
    game.step()
    game.mode.on_key(game, "u")
    assert game.moment() == start
    game.step()
    assert game.direction == RIGHT


def test_a_key_can_undo_a_death_and_back_shows_each_moment_as_it_was():
    match = played(Undo(), 20)
    assert match.state == "over"
    match.press_mode_key("u")
    assert (match.frames[0].status, match.frames[0].extras.status) == ("playing", "14 kept")
    match.view(3)
    assert match.frames[0].extras.status == "3 kept"


def test_a_bite_can_cut_the_snake_and_not_kill_it():
    class Cutting(Mode):
        def tick(self, game):
            status = super().tick(game)
            if not game.rules.hits_self(game.body):
                return status
            while game.rules.hits_self(game.body):
                game.body.pop()
            return "playing"

    game = Game(cells=SNAKE, foods=[(0, 0)], mode=Cutting())
    for direction in (UP, LEFT, DOWN):
        game.turn(direction)
        game.step()
    assert (game.status, game.cells) == ("playing", [(4, 5), (4, 4), (5, 4), (5, 5)])


def test_mud_can_hold_the_snake_and_that_is_no_symptom():
    class Mud(Mode):
        def tick(self, game):
            return "playing" if game.ticks % 2 else super().tick(game)

    match = played(Mud(), 4)
    assert (match.frames[0].cells[0], match.symptoms) == ((7, 5), [])


def test_a_table_lasts_over_restarts_and_gets_each_game_once():
    class Scores(Mode):
        def __init__(self):
            self.table = []

        def on_end(self, game):
            self.table.append(game.status)

    mode = Scores()
    played(mode, 20)
    played(mode, 20)
    assert mode.table == ["dead", "dead"]


@pytest.mark.parametrize(
    "method", ["start", "before_tick", "tick", "colours", "fruits", "labels", "status", "structure"]
)
def test_every_method_runs_under_guard(method):
    match = played(type("Asking", (Mode,), {method: lambda self, game: input()})(), 1)
    match.players[0].pictures()
    assert match.problem.kind == "input"


@pytest.mark.parametrize(
    ("method", "answer"),
    [
        ("colours", [(1, 1)]),
        ("fruits", {(1, 1): 3}),
        ("labels", {(1, 1): "long"}),
        ("status", None),
    ],
)
def test_a_senseless_answer_is_named(method, answer):
    match = played(type("Odd", (Mode,), {method: lambda self, game: answer})(), 0)
    assert f"The mode's {method} returned {answer!r}" in str(match.problem)


def test_a_label_is_dark_on_a_colour_and_hidden_by_the_snake():
    class Signs(Mode):
        def colours(self, game):
            return {(1, 1): "gold"}

        def labels(self, game):
            return {(1, 1): "A", (2, 1): "12", game.cells[0]: "B"}

    match = played(Signs(), 0)
    for look_name in ("canvas", "ascii"):
        painter = BoardPainter(match.players[0].game, look_name, 0, 1, 1, 20)
        shapes = painter.changes(match.frames[0], 0, afresh=True)
        inks = {shape.text: shape.colour for shape in shapes if isinstance(shape, look.Label)}
        assert (inks["A"], inks["12"], inks.get("B")) == (look.PUPIL, look.FAINT_INK, None)


def test_a_timed_game_says_that_time_is_up():
    match = played(TreeRanking(), 0)
    match.players[0].game.ticks = TICKS - 1
    match.step()
    assert messages.result(match)[0] == "Time is up"


def test_no_line_of_a_status_can_break_inside_a_cell():
    words = messages.with_whole_cells("Top: (4, 5), then (-1, 12)").split(" ")
    assert words == ["Top:", "(4,\xa05),", "then", "(-1,\xa012)"]


def test_a_colour_that_the_page_would_not_know_is_named():
    colours = {(1, 1): "gold", (1, 2): "#123456", (1, 3): "hsl(90, 50%, 40%)", (1, 4): "glod"}
    match = played(type("Odd", (Mode,), {"colours": lambda self, game: colours})(), 0)
    assert "colours has 'glod'" in str(match.problem)
    del colours[1, 4]
    assert played(match.recipe.mode, 0).frames[0].extras.colours == colours


def test_the_learners_class_inside_a_lessons_mode_is_credited_and_its_line_shown():
    class Stack(list):
        def append(self, item):
            raise KeyError("oops")

    lessons_mode = type("Lesson", (Undo,), {"__module__": "snakekit.exercises.course.undo"})
    match = played(lessons_mode(Stack), 1)
    assert match.problem.lines[-1].text == 'raise KeyError("oops")'
    assert ">Stack<" in credits(match.recipe, []) and "Lesson" not in credits(match.recipe, [])


class Wading(Mode):
    """Moves on every fourth tick."""

    def tick(self, game):
        return super().tick(game) if game.ticks % 4 == 3 else "playing"


class WadingByItsOwnRules(Mode):
    def tick(self, game):
        head = game.rules.next_head(game.body[0], game.direction)
        if game.ticks % 4 == 3:
            game.rules.move(game.body, head, False)
        return "dead" if game.rules.hits_self(game.body) else "playing"


class AllMud(Orchard):
    def start(self, game):
        super().start(game)
        self.costs = dict.fromkeys(self.costs, 4)
        self.stuck = 3


@pytest.mark.parametrize("mode", [Wading, WadingByItsOwnRules, AllMud])
@pytest.mark.parametrize("ticks_between", [0, 1, 2, 3])
@pytest.mark.parametrize(("second", "head"), [(LEFT, (4, 4)), (RIGHT, (6, 4)), (DOWN, (5, 3))])
def test_turns_wait_while_a_mode_skips_ticks(mode, ticks_between, second, head):
    game = Game(cells=SNAKE, seed=1, mode=mode())
    game.turn(UP)
    for _ in range(ticks_between):
        game.step()
        assert game.direction == RIGHT
    game.turn(second)
    while game.ticks < 8 and game.status == "playing":
        game.step()
    assert (game.status, game.cells[:3]) == ("playing", [head, (5, 4), (5, 5)])


def test_a_pilot_that_changes_its_mind_in_the_mud_is_not_held_to_it():
    def pilot(game):
        return UP if game.ticks < 2 else DOWN

    match = Match(Recipe(PRESETS["arcade"], {"cells": SNAKE}, {}, pilot, mode=Wading()))
    for _ in range(4):
        match.step()
    assert match.frames[0].cells[0] == (5, 6)


class Padded(Mode):
    def tick(self, game):
        super().tick(game)
        return "playing"


class Fenced(Mode):
    def tick(self, game):
        return "playing" if game.direction == UP else super().tick(game)


class Refusing(Fenced):
    def tick(self, game):
        if game.direction == UP:
            game.forget_turns()
        return super().tick(game)


@pytest.mark.parametrize(
    ("mode", "keys"), [(Padded, [RIGHT]), (Refusing, [RIGHT]), (Fenced, [RIGHT, RIGHT])]
)
def test_a_turn_that_a_mode_never_allows_does_not_lock_the_keys(mode, keys):
    game = Game(cells=[(5, 0), (4, 0)], foods=[(0, 9)], mode=mode())
    for direction in [UP, *keys]:
        game.turn(direction)
        game.step()
    assert game.cells[0] == (6, 0)
