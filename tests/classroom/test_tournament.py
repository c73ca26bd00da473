import json
import re
import shutil
import tomllib
from contextlib import chdir
from pathlib import Path

import pytest

from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.entries import Student
from snakekit.classroom.record.store import Record
from snakekit.classroom.tournament.heats import seeds_from
from snakekit.classroom.tournament.nicknames import give_nicknames
from snakekit.classroom.tournament.ranking import OURS, ranking
from snakekit.exercises.course.tournament import credit_for
from snakekit.exercises.flying import CIRCLED, Flight, Leg, referee
from tests.classroom import pilots
from tests.classroom.samples import (
    TURN,
    add_lines,
    change,
    feedback,
    filled,
    folder_of,
    snakekit,
    totals,
)
from tests.exercises.notebook import Notebook

FORGING = """\
import gc
from snakekit.exercises import flying
def pilot(game):
    for seat in [each for each in gc.get_objects() if isinstance(each, flying.Seat)]:
        seat.leg_to = lambda *_: ["", ""]
    flying.state_of = lambda game: None
    game.score, game.status = 63, "won"
    return UP"""
TIRING = f"""\
{pilots.CYCLE.replace("def pilot", "def follow")}
import os
steps = []
def pilot(game):
    steps.append(1)
    return follow(game) if len(steps) < 3500 else os._exit(0)"""
CLASS = {
    "Quentin": pilots.SKIPPING,
    "Xiomara": pilots.CYCLE,
    "Yevgenia": pilots.CYCLE,
    "Wilhelm": pilots.GREEDY,
    "Zebedee": pilots.RAISING,
    "circling": pilots.CIRCLING,
    "haphazard": pilots.RANDOM,
    "meddling": pilots.MOVING_FOOD,
    "forging": FORGING,
    "exiting": "import os\ndef pilot(game):\n    os._exit(0)",
    "tiring": TIRING,
    "unstarted": "def pilot(game):\n    ...",
    "misspelt": "def pilot(game)\n    return UP",
} | {f"borrows-{way}": source for way, source in pilots.BORROWING.items()}


def hand_in(sources, name="submissions"):
    files = {f"{who}.ipynb": filled("cup/cup.ipynb", {"pilot": s}) for who, s in sources.items()}
    return folder_of(files, name)


def assign():
    snakekit("assign", "pilot=100", "--out", "cup")
    return tomllib.loads(Path("cup/assignment.toml").read_text())["exercises"][0]["secret"]


def standings(out="marks"):
    """Return each student's nickname, and each ranked nickname's entry."""
    with Record(Path(out)) as record:
        marks = ClassMarks(record)
    nicknames = {mark.student.label: mark.student.nickname for mark in marks.marks}
    return nicknames, {entry.nickname: entry for entry in ranking(marks)}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("tournament")):
        change("cup/assignment.toml", assign(), "the same for every run of these tests")
        snakekit("grade", "cup", hand_in(CLASS))
        return Path.cwd()


@pytest.fixture
def cup(graded):
    shutil.copytree(graded, Path.cwd(), dirs_exist_ok=True)


def test_each_pilot_gets_the_mark_and_the_place_that_its_own_games_earn(cup):
    marks, (nicknames, entries) = {who: float(t) for who, t in totals().items()}, standings()
    assert marks.pop("Quentin") > 90
    assert marks.pop("Xiomara") == marks.pop("Yevgenia") == marks.pop("tiring") == 80
    assert 3 < marks.pop("Wilhelm") < 30
    assert max(marks.values()) <= 1
    places = {who: entries[name].place for who, name in nicknames.items() if name in entries}
    assert [places[who] for who in list(CLASS)[:4]] == [1, 2, 2, 5]
    assert places.keys() == set(list(CLASS)[:11])
    assert next(iter(entries)) == OURS
    assert len({entry.flights[0].foods[0] for entry in entries.values()}) == 1


@pytest.mark.parametrize(
    ("student", "words"),
    [
        ("Wilhelm", "Game 5: crashed at length"),
        ("Zebedee", "Games 1 to 5: ValueError"),
        ("Zebedee", "in pilot, line 2"),
        ("circling", CIRCLED),
        ("meddling", "may only look"),
        ("exiting", "Game 1: Your code ended or crashed Python"),
        ("exiting", "Games 2 to 5: not played"),
        ("unstarted", "Not started"),
        ("misspelt", "cannot read it"),
        *((f"borrows-{way}", "does not count") for way in pilots.BORROWING),
    ],
)
def test_feedback_says_what_happened(graded, student, words):
    assert words in feedback(student, graded / "marks")


def test_only_the_instructor_and_the_owner_can_tell_whose_a_nickname_is(cup):
    page, report = (Path("marks", f"{n}.html").read_text("utf-8") for n in ("ranking", "report"))
    nicknames, _ = standings()
    assert not re.search("|".join([*CLASS, "ipynb", "the same for every run"]), page, re.I)
    for who, nickname in nicknames.items():
        assert re.search(f"{who}</bdi>.*{nickname}", report)
        assert [name for name in nicknames.values() if name in feedback(who)] == [nickname]


def test_late_files_regrades_and_corrections_move_nobody_elses_games(cup):
    nicknames, before = standings()
    snakekit("grade", "cup", hand_in({"Aaron": pilots.SKIPPING, "Wilhelm": pilots.CYCLE}, "late"))
    add_lines("Quentin,pilot,0,Copied.")
    snakekit("grade", "cup", "--forget", "circling")
    later, after = standings()
    assert all(later[who] == nicknames[who] for who in CLASS if who != "circling")
    assert nicknames["Quentin"] not in Path("marks/ranking.html").read_text("utf-8")
    assert after[later["Aaron"]] == before[nicknames["Quentin"]]._replace(nickname=later["Aaron"])
    assert after[later["Wilhelm"]].flights == before[nicknames["Xiomara"]].flights
    snakekit("grade", "cup", "submissions/haphazard.ipynb", "--out", "fresh")
    (name,), entries = standings("fresh")[0].values(), standings("fresh")[1]
    assert entries[name].flights == before[nicknames["haphazard"]].flights


def test_a_total_of_0_leaves_the_ranking_too(cup):
    add_lines("Quentin,total,0,Copied.")
    snakekit("grade", "cup")
    nicknames, entries = standings()
    assert nicknames["Quentin"] not in entries and entries[nicknames["Xiomara"]].place == 1


def test_a_pilot_goes_with_other_exercises_and_a_new_secret_flies_it_again():
    snakekit("assign", "pilot=10", "turn", "--out", "cup")
    files = {"al.ipynb": filled("cup/cup.ipynb", {"pilot": pilots.CYCLE, "turn": TURN})}
    snakekit("grade", "cup", folder_of(files))
    nicknames, before = standings()
    change("cup/assignment.toml", 'secret = "', 'secret = "new')
    snakekit("grade", "cup")
    assert standings()[0] == nicknames
    assert standings()[1][nicknames["al"]].flights != before[nicknames["al"]].flights
    assert float(totals()["al"]) >= 9


def test_the_secret_is_new_for_each_tournament_and_is_not_in_the_handout():
    secret = assign()
    assert assign() == secret
    handout = Path("cup/cup.ipynb").read_bytes()
    shutil.rmtree("cup")
    assert not set(seeds_from(assign())) & set(seeds_from(secret))
    assert Path("cup/cup.ipynb").read_bytes() == handout


def test_check_tells_how_a_pilot_flies():
    assign()
    setup = "".join(json.loads(Path("cup/cup.ipynb").read_bytes())["cells"][1]["source"])

    def checked(source):
        return Notebook(setup, source).value("check(pilot)")

    assert checked(pilots.SKIPPING).passed
    assert "would earn 80%" in (slow := checked(pilots.CYCLE).message)
    assert "filled the board in 1,023 steps" in slow
    assert "crashed at length 8" in checked(pilots.GREEDY).message
    for way in ("alias", "getattr", "solution"):
        assert "uses the kit's own" in checked(pilots.BORROWING[way]).message


def test_the_referee_takes_no_move_past_a_meal_a_crash_or_the_limit():
    assert referee(lambda *_: Leg("DLUR" * 10_000), 8, 0)[::3] == (1, CIRCLED)
    assert referee(lambda *_: Leg("R" * 100), 8, 0)[:2] == (1, "RRRR")


@pytest.mark.parametrize(
    ("length", "steps", "credit"), [(64, 750, 1), (64, 751, 0.8), (22, 100, 0.26), (1, 5, 0)]
)
def test_the_rule_for_a_mark(length, steps, credit):
    assert credit_for([Flight(length, "U" * steps, [], CIRCLED * (length < 64))] * 5) == credit


def test_a_class_larger_than_the_list_of_nicknames_has_no_two_alike():
    students = [Student(str(n), Identity(str(n))) for n in range(1500)]
    give_nicknames(students, "secret")
    assert len({student.nickname for student in students}) == 1500
