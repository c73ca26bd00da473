"""Each kind of rule that a mode is meant for, played with no widgets."""

import pytest

from snakekit import DOWN, LEFT, PRESETS, RIGHT, UP, Game, Mode
from snakekit.live.credits import credits
from snakekit.live.match import Match
from snakekit.live.recipe import Recipe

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
    "method", ["start", "before_tick", "tick", "colours", "fruits", "status", "structure"]
)
def test_every_method_runs_under_guard(method):
    match = played(type("Asking", (Mode,), {method: lambda self, game: input()})(), 1)
    match.players[0].pictures()
    assert match.problem.kind == "input"


@pytest.mark.parametrize(
    ("method", "answer"), [("colours", [(1, 1)]), ("fruits", {(1, 1): 3}), ("status", None)]
)
def test_a_senseless_answer_is_named(method, answer):
    match = played(type("Odd", (Mode,), {method: lambda self, game: answer})(), 0)
    assert f"The mode's {method} returned {answer!r}" in str(match.problem)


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
