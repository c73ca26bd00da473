import signal
from itertools import count

import pytest

from snakekit import DOWN, PRESETS, RIGHT, UP
from snakekit.bodies import ArrayBody, LinkedBase, LinkedBody, RingBody
from snakekit.engine import rules
from snakekit.engine.autopilot import autopilot
from snakekit.engine.parts import OUR_PARTS
from snakekit.live import messages, parts
from snakekit.live.credits import credits
from snakekit.live.match import Match
from snakekit.live.recipe import Recipe


def played(ticks=3, *, options=None, pilot=None, work=False, players=1, **parts):
    options = {"foods": [(7, 5), (0, 0)]} | (options or {})
    match = Match(Recipe(PRESETS["arcade"], options, parts, pilot, work), players, seed=1)
    match.resume()
    for _ in range(ticks):
        match.step()
    return match


@pytest.mark.parametrize(
    ("part", "answer", "message"),
    [
        ("next_head", None, "Your next_head returned None, but the game needs a cell"),
        ("next_head", [6, 5], "Your next_head returned [6, 5], but the game needs a cell: a tuple"),
        ("next_head", (6.0, 5), "two whole numbers"),
        ("place_food", None, "Your place_food returned None"),
        ("tick", True, 'needs "playing", "dead" or "won"'),
        ("pilot", "up", "Your pilot returned 'up', but the game needs a direction"),
        ("pilot", "DOWN", "Write DOWN with no quotes."),
    ],
)
def test_a_senseless_answer_gets_a_plain_message(part, answer, message):
    match = played(options={"foods": []}, **{part: lambda *_: answer})
    assert match.state == "broken"
    assert message in str(match.problem)


def test_no_food_is_a_sensible_answer_on_a_full_board():
    options = {"width": 2, "height": 1, "cells": [(0, 0)], "foods": []}
    assert played(options=options, place_food=rules.place_food).frames[0].status == "won"


def test_a_body_that_cannot_be_built_leaves_a_board_to_look_at():
    def body(cells):
        raise KeyError("oops")

    match = played(body=body)
    assert (match.state, match.last, match.frames[0].cells) == ("broken", 0, [(5, 5)])


def test_a_body_that_never_ends_is_stopped():
    class Endless(LinkedBody):
        def __iter__(self):
            while True:
                yield (0, 0)

    match = played(body=Endless, work=True)
    assert match.problem.kind == "endless"
    assert len(match.players[0].pictures()) == 1


def test_what_the_body_really_holds_is_shown():
    def move(body, head, grow):
        body.appendleft(head)
        body.appendleft((head[0], 9))

    assert played(1, move=move).frames[0].cells == [(6, 9), (6, 5), (5, 5)]


def test_junk_in_the_body_is_named_and_the_rest_is_shown():
    match = played(1, move=lambda body, head, grow: body.appendleft(None))
    assert "The body holds None" in str(match.problem)
    assert match.frames[0].cells == [(5, 5)]


def test_a_body_with_no_cells_left():
    match = played(move=lambda body, head, grow: body.pop(), hits_self=lambda body: False)
    assert (str(match.problem), match.last) == ("The body has no cells left.", 1)
    assert "head None" in messages.moment(match)


def test_a_tick_that_spoils_the_score():
    def tick(game, rules):
        game.score = None
        return "playing"

    assert "game.score is None" in str(played(tick=tick).problem)


@pytest.mark.parametrize("work", [False, True])
def test_prints_and_errors_come_out_whether_or_not_work_is_counted(work):
    def move(body, head, grow):
        print("<i>", head)
        raise ValueError("<u>")

    match = played(move=move, work=work)
    assert match.problem.lines[-1].text == 'raise ValueError("<u>")'
    assert list(match.players[0].printed) == ["tick 1: <i> (6, 5)"]
    report = messages.report(match.problem, 1, ["<s>"], match.printed)
    assert not any(tag in report for tag in ("<i>", "<u>", "<s>"))


@pytest.mark.parametrize(("body", "writes"), [(ArrayBody, [3, 6]), (RingBody, [1, 1])])
def test_the_work_is_that_of_the_move_alone(body, writes):
    snakes = [[(5 - x, 5) for x in range(length)] for length in (2, 5)]
    matches = [played(1, options={"cells": cells}, body=body, work=True) for cells in snakes]
    assert [match.players[0].work.writes for match in matches] == writes


def test_looking_back_changes_nothing_and_going_back_undoes_a_death():
    match = played(30, body=RingBody)
    assert (match.state, match.last) == ("over", 15)
    match.view(1)
    assert (match.frames[0].cells, match.state) == ([(6, 5)], "over")
    match.go_back_to(1)
    match.step()
    assert (match.frames[0].cells, match.frames[0].score) == ([(7, 5), (6, 5)], 1)


def test_two_players_get_the_same_food_and_play_until_both_have_ended():
    match = Match(Recipe(PRESETS["classic"], {}, {}), players=2)
    assert match.frames[0].food == match.frames[1].food
    match = played(0, players=2)
    for player, direction in zip(match.players, (UP, DOWN), strict=True):
        player.game.turn(direction)
    for _ in range(6):
        match.step()
    assert ([frame.status for frame in match.frames], match.state) == (
        ["dead", "playing"],
        "playing",
    )


def test_a_pilot_sets_no_record():
    assert played(options={"width": 11}, pilot=lambda game: None).best == 0
    assert played(options={"width": 11}).best == 1


def test_given_parts_come_before_saved_ones_and_a_stub_does_not_count(monkeypatch):
    def stub(head, food):
        """Not written."""
        ...

    class Unwritten(LinkedBase):
        def appendleft(self, cell): ...
        def pop(self): ...

    saved = {"move": print, "eats": max, "wrap": min}
    monkeypatch.setattr(parts, "saved_parts", lambda: (saved, ["turn.py would not load."]))
    given = {"move": lambda body, head, grow: body.pop(), "eats": stub, "body": Unwritten}
    lineup = parts.choose_parts(given, use_saved=True)
    assert lineup.parts == saved | {"move": given["move"]}
    assert lineup.saved == ["eats", "wrap"]
    assert lineup.notes == [
        "turn.py would not load.",
        "Your eats is not written yet, so the game uses your saved one.",
        "Your Unwritten.appendleft is not written yet, so the game uses our body.",
    ]
    assert parts.choose_parts({"turn": rules.turn}, use_saved=False) == parts.Lineup({}, [], [])


def test_a_half_written_body_is_told_what_is_left_and_what_stands_in(monkeypatch):
    class Half(LinkedBase):
        appendleft = LinkedBody.appendleft

        def pop(self): ...

    monkeypatch.setattr(parts, "saved_parts", lambda: ({"body": ArrayBody}, []))
    assert parts.choose_parts({"body": Half}, use_saved=True).notes == [
        "Your Half.pop is not written yet, so the game uses your saved ArrayBody."
    ]


def credited(preset="classic", pilot=None, **parts):
    html = credits(Recipe(PRESETS[preset], {}, parts, pilot, saved=["move"]), [])
    return html.striptags()


def test_only_the_learners_own_parts_are_called_theirs():
    said = credited(body=RingBody, move=lambda *_: None)
    assert said == "Running on your move saved, and ours for the rest."
    assert "your pilot" in credited(pilot=lambda game: None)
    assert credited(body=RingBody, pilot=autopilot) == "Running on our code."


def test_a_part_from_a_lesson_is_neither_ours_nor_the_learners():
    bug = eval(
        "lambda current, wanted: wanted",
        {"__name__": "snakekit.exercises.course.bug_hunt.faulty_parts"},
    )
    assert credited(turn=bug) == "Running on the lesson's turn, and the usual parts for the rest."
    assert credited(turn=bug, eats=lambda *_: 0) == "Running on your eats and the lesson's turn."


def test_only_parts_that_this_game_can_call_are_listed():
    def only_eats(game, rules):
        return "won" if rules.eats(game.body[0], game.food) else "playing"

    def passes_on(game, rules):
        return OUR_PARTS["tick"](game, rules)

    own = dict.fromkeys(["move", "wrap", "eats", "direction_for", "level_for"], lambda *_: None)
    assert "your move saved eats direction_for," in credited(**own)
    assert "your move saved wrap eats," in credited("wrap", autopilot, **own)
    assert "your eats tick=only_eats level_for," in credited(
        "levels", autopilot, tick=only_eats, **own
    )
    assert "your move saved eats tick=passes_on," in credited(
        pilot=autopilot, tick=passes_on, **own
    )


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"move": lambda body, head, grow: None, "hits_self": lambda body: False}, "did not move"),
        ({"place_food": lambda *_: (20, 3)}, "food is off the board, at (20, 3)"),
        ({"next_head": lambda *_: (-1, 0), "hits_wall": lambda *_: False}, "head is off the board"),
        ({"tick": lambda game, rules: setattr(game, "food", None) or "playing"}, "no food"),
    ],
)
def test_a_game_that_is_stuck_without_an_error_says_what_is_odd(parts, words):
    assert words in " ".join(played(1, options={"foods": []}, **parts).symptoms)


def test_a_right_game_has_no_symptom_on_any_tick():
    match = played(30)
    for tick in range(match.last + 1):
        match.view(tick)
        assert match.symptoms == []


def test_a_death_that_is_undone_leaves_no_symptom():
    match = played(100)
    assert match.state == "over"
    match.go_back_to(match.last - 2)
    assert (match.frames[0].status, match.symptoms) == ("playing", [])


def test_a_snake_that_wraps_onto_its_own_cell_is_not_called_stuck():
    match = Match(Recipe(PRESETS["wrap"], {"width": 1, "height": 5}, {}))
    match.step()
    assert (match.frames[0].status, match.symptoms) == ("playing", [])


def test_best_is_kept_apart_for_other_rules_and_forgets_what_was_undone():
    options = {"width": 12}
    assert played(5, options=options, eats=lambda head, food: True).best == 5
    match = played(options=options)
    assert match.best == 1
    match.go_back_to(0)
    assert match.best == played(0, options=options).best == 0


@pytest.mark.parametrize("seed", range(10))
def test_two_players_get_the_same_food_unless_a_snake_lies_on_it(seed):
    match = Match(Recipe(PRESETS["classic"], {"width": 8, "height": 8}, {}), 2, seed)
    first, second = (player.game for player in match.players)
    second.turn(UP)
    second.step()
    foods = {}
    for game in (first, second):
        while game.score < 12:
            score = game.score
            game.turn(autopilot(game))
            game.step()
            if game.score > score:
                food = foods.setdefault(score, game.food)
                assert game.food == food or food in game.body


def test_each_restart_reads_endless_foods_from_their_start():
    recipe = Recipe(PRESETS["arcade"], {"foods": ((6 + n % 9, 5) for n in count())}, {})
    for _ in range(2):
        match = Match(recipe)
        match.step()
        assert (match.frames[0].food, match.frames[0].direction) == ((7, 5), RIGHT)


def test_the_stop_button_ends_a_part_although_the_kernel_ignores_it():
    def eats(head, food):
        signal.raise_signal(signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    problem = played(eats=eats).problem
    assert signal.signal(signal.SIGINT, before) is signal.SIG_IGN
    assert "stop button" in problem.summary and problem.lines[-1].function == "eats"


def test_indexing_that_returns_nothing_is_named():
    class Forgetful(RingBody):
        def __getitem__(self, index):
            print(self.slots[self.head])

    assert "Your body[0] is None" in str(played(body=Forgetful).problem)
