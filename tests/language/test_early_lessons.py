"""The words that lessons 00 to 13 make for themselves: objections, labels, comments and tools."""

import ast
import re
from collections import deque
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from snakekit import DOWN, RIGHT, UP, source_of
from snakekit.bodies import LinkedBody, RingBody
from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.planning import visible_plan
from snakekit.checker.pipeline import result_for_object
from snakekit.engine.game import Game
from snakekit.exercises.catalog import LESSONS
from snakekit.exercises.course import body_cases, tournament
from snakekit.exercises.course.bug_hunt import judging
from snakekit.exercises.course.bug_hunt.faulty_parts import BUGS
from snakekit.exercises.course.bug_tools import game_for, show_bug
from snakekit.exercises.course.deque.ring_body import has_grown, ring_contents
from snakekit.exercises.course.draw.cases import OLD_PAINT, Scene, why_alike
from snakekit.exercises.course.linked_list.linked_body import linked_contents
from snakekit.exercises.course.paper import PaperCanvas, picture_of
from snakekit.exercises.course.pretend_time import ENDED, FAULTS
from snakekit.exercises.course.scoreboard import row_for, scoreboard
from snakekit.exercises.course.snakes import winding
from snakekit.exercises.course.time.steady_loop import flaw_in_timing
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speaking
from snakekit.language.retelling import retold
from snakekit.tournament.referee import VOID
from tests.exercises.banks import ENTRIES
from tests.exercises.notebook import Notebook
from tests.language.pseudo import english_in
from tests.sampling import sample

pytestmark = pytest.mark.usefixtures("in_pseudo")

EXERCISES = {each.name: each for lesson in LESSONS[:14] for each in lesson.exercises}
DESCRIBED = [name for name, each in EXERCISES.items() if each.describe and not each.is_class]
RUN = [name for name, each in EXERCISES.items() if each.run]
WORDLESS = ["add_after", "board_text"]  # their `accept` says only yes or no
JUDGED = [
    name for name, each in EXERCISES.items() if callable(each.accept) and name not in WORDLESS
]
QUICK = ["draw_changes", "steady_loop", "shortest_path", "test_bug_4"]
MOST_RUN = 20

# Keys of results and states that are the name of a parameter, an attribute or a function.
NAMES = ["body", "cells", "direction", "food", "head", "len", "score", "snake", "status", "taken"]


def english_in_comments(code):
    comments = re.findall(r"(?m)(?:^|  )# (.*)", code)
    return english_in(" ".join(map(retold, comments)), but=["None", "True", "False"])


def english_in_labels(seen):
    labels = [retold(key) for key in seen if not key.startswith("_")]
    return english_in(" ".join(labels), but=NAMES)


def cases_of(exercise):
    plan = visible_plan(exercise)
    return [plan.case(number) for number in range(len(plan.cases))]


@pytest.mark.parametrize("name", DESCRIBED)
def test_the_comments_on_a_case_are_retold(name):
    exercise = EXERCISES[name]
    for case in cases_of(exercise):
        assert english_in_comments(exercise.describe(*case)) == []


@pytest.mark.parametrize("length", [2, 21])
@pytest.mark.parametrize("capacity", [0, 32])
def test_a_body_is_described_with_words_only_in_its_comments(length, capacity):
    code = body_cases.tell_body("RingBody", winding(length), capacity)
    assert english_in_comments(code) == english_in(re.sub("#.*", "", code)) == []


@pytest.mark.parametrize("name", RUN)
def test_the_labels_of_a_result_are_retold(name):
    exercise = EXERCISES[name]
    for case in cases_of(exercise)[:MOST_RUN]:
        seen = exercise.run(exercise.solution, *case)
        assert not isinstance(seen, dict) or english_in_labels(seen) == []


def test_what_is_seen_inside_a_body_is_retold():
    ring, chain = RingBody(winding(2)), LinkedBody(winding(1))
    ring.tail, chain.tail, chain.length = 99, None, 0
    ring_state, chain_state = ring_contents(ring), linked_contents(chain)
    assert english_in_labels(ring_state | chain_state) == []
    for words in ring_state["cell at tail"], chain_state["head"], *body_cases.faults_in(deque()):
        assert english_in(words) and english_in(retold(words)) == []
    assert english_in(has_grown([None] * 4, expected=[None] * 8)) == []


@pytest.mark.parametrize("name", sample(QUICK, [name for name in JUDGED if name not in QUICK]))
def test_objections_to_wrong_answers_are_translated(name, monkeypatch):
    key = key_of(replace(EXERCISES[name], mistakes=()))  # a new one, which remembers no ruling
    ruling_on, objections = Exercise.ruling_on, []

    def noted(*arguments):
        ruling = ruling_on(*arguments)
        objections.append(ruling.objection)
        return ruling

    monkeypatch.setattr(Exercise, "ruling_on", noted)
    entries = [each for each in ENTRIES if (each.name, each.label) == (name, "wrong")]
    answers = [each.notebook().value(name) for each in entries]
    for answer in [*EXERCISES[name].mistakes, *answers]:
        result_for_object(key, answer)
    assert any(objections)
    assert english_in(" ".join(objections), but=["None"]) == []


def test_each_pair_of_things_that_look_alike_has_a_sentence():
    scene = Scene([(0, 0)], RIGHT, [(1, 1)], ticks=0, size=20)
    for one, other in combinations(sorted(OLD_PAINT), 2):
        things = {(0, 0): one, (1, 1): other}
        assert english_in(why_alike(scene, things, dict.fromkeys(things, "red"), *things)) == []


@pytest.mark.parametrize("ending", [*FAULTS, ENDED])
@pytest.mark.parametrize("times", [[0.0], [0.0, 0.01], [0.0, 0.3], [0.0, 999.0], [0.0, 0.1, 0.2]])
def test_what_is_wrong_with_a_loop_is_translated(ending, times):
    flaw = flaw_in_timing({"step ran at": times, "_ending": ending}, 0.1, 2, [0.02])
    assert flaw and english_in(flaw) == []


@pytest.mark.parametrize(
    "misuse",
    [
        lambda canvas: canvas.draw_image,
        lambda canvas: setattr(canvas, "fill_style", 3),
        lambda canvas: setattr(canvas, "fill_style", "#12"),
    ],
)
def test_a_paper_canvas_raises_in_english_and_is_retold(misuse):
    with pytest.raises((AttributeError, ValueError)) as raised:
        misuse(PaperCanvas(80, 60))
    assert english_in(raised.value) and english_in(retold(str(raised.value))) == []


def test_a_canvas_has_its_label_translated():
    assert english_in(picture_of([], 4, 3, 20)) == []


CALLS = {  # on which a bug differs from right code, for each kind of outcome
    1: lambda turn: turn(DOWN, UP),
    4: lambda move: move(deque([(1, 2), (2, 2), (2, 1), (1, 1)]), (1, 1), False),
    5: lambda place_food: [place_food(deque(winding(9)), 4, 3, Random(n)) for n in range(9)],
    6: lambda place_food: [place_food(deque([(0, 0)]), 9, 9, Random(n)) for n in range(20)],
    7: lambda place_food: place_food(deque([(0, 0)]), 9, 9, Random(0)),
    8: lambda tick: tick(game := Game(width=4, height=3, cells=[(3, 0)]), game.rules),
}


@pytest.mark.parametrize("number", CALLS)
@pytest.mark.parametrize("version", [judging.RIGHT, judging.BUGGY])
def test_what_the_spy_saw_is_the_same_in_every_language_and_is_retold(number, version):
    def learners_test(part):
        CALLS[number](part)
        assert version == judging.BUGGY

    seen = judging.run_test(learners_test, number, version)
    with speaking(ENGLISH):
        assert judging.run_test(learners_test, number, version) == seen
    assert english_in(seen["_saw"])
    assert english_in(judging.flaw_in_test(seen, number, version)) == english_in_labels(seen) == []


@pytest.mark.parametrize("number", BUGS)
def test_a_bug_is_shown_with_the_same_code_and_translated_comments(number):
    shown = show_bug(number).data
    assert ast.dump(ast.parse(shown)) == ast.dump(ast.parse(source_of(BUGS[number].code)))
    assert english_in(" ".join(re.findall("#.*", shown))) == []


def test_an_unwritten_fix_is_told_of(capsys):
    game_for(1, Notebook("def fix_bug_1(current, wanted): ...").value("fix_bug_1"))
    printed = capsys.readouterr().out
    assert printed and english_in(printed) == []


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: game_for(11),
        lambda: game_for(1, fix=3),
        lambda: scoreboard(3),
        lambda: scoreboard(side=3),
        lambda: scoreboard(games=0),
    ],
)
def test_the_tools_refuse_in_the_learners_language(misuse):
    with pytest.raises((TypeError, ValueError)) as raised:
        misuse()
    assert english_in(raised.value) == []


def straight_on(game):
    return RIGHT


def test_a_scoreboard_is_translated():
    assert english_in(repr(scoreboard(straight_on, side=4, games=1))) == []
    assert english_in(" ".join(row_for("my_pilot", [VOID]))) == []


def test_what_is_said_of_a_tournaments_pilot_is_translated():
    result = tournament.practise(straight_on, [0, 1])
    endings = [retold(value) for label, value in result.items() if label != "_games"]
    assert english_in_labels(result) == english_in_comments(tournament.call_text([0, 1])) == []
    assert english_in(" ".join([*endings, tournament.verdict(result, [0, 1])])) == []
