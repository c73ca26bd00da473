"""A check gives the same verdict in every language, and leaves no English on its card."""

import re
from pathlib import Path

import pytest

from snakekit import Exercise, hint, quiz, solution
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.evidence import Hotspot, Labour
from snakekit.checker.sealing import seal, unseal
from snakekit.checker.validation import result_of, source_with_helpers
from snakekit.checker.wording import words_for_hotspot
from snakekit.exercises.cards import Table
from snakekit.exercises.catalog import course_exercises
from snakekit.exercises.registry import start_assignment
from snakekit.language import gettext
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import current_language, speaking
from snakekit.runtime import budget
from snakekit.runtime.problem import Line, Problem
from snakekit.tournament.referee import VOID, Flight
from snakekit.tournament.score import advice_for
from tests.checker import test_suites
from tests.exercises.banks import ENTRIES
from tests.exercises.notebook import Notebook, checked
from tests.exercises.transcript import checked_alone
from tests.language.pseudo import PSEUDO, english_in, pseudo
from tests.sampling import sample

pytestmark = pytest.mark.usefixtures("in_pseudo")

ALWAYS = ("move", "ArrayBody")
EXERCISES = sample(ALWAYS, [name for name in course_exercises() if name not in ALWAYS])
PYTHONS_ERROR = re.compile(r"\b\w*(?:Error|Exception|Iteration)\b: (?:[^\n<]|<(?!/))*")
COMMENT = re.compile(r'(?s)""".*?"""|#[^\n]*')
# What a card may have of Python's own, though the code at hand has not.
PYTHONS_WORDS = ["True", "False", "None", "raise", "for", "in", "while", "log", "nan", "inf"]
PYTHONS_WORDS += ["list", "dict", "set", "deque", "tuple", "function", "len", "listcomp"]
# Names and values of the lessons' own code, which a panel or a picture may show.
LESSONS_NAMES = ["cells", "snake", "body", "direction", "length", "height", "size", "buckets"]
LESSONS_NAMES += ["guard", "new", "first", "last", "back", "flipped", "Node"]
LESSONS_NAMES += ["dead", "won", "black"]
LESSONS_NAMES += ["Adder", "Boa", "Cobra", "Krait", "Mamba", "Racer", "Viper"]


def names_in(*sources):
    return re.findall(r"\w+", COMMENT.sub("", "\n".join(sources)))


def english_on(result, *sources):
    """Return what is left in English, but for code, what it printed, and Python's own errors."""
    examples = [verdict.example for verdict in result.verdicts if verdict.example]
    names = names_in(*sources, *(each.call for each in examples))
    names += PYTHONS_WORDS + LESSONS_NAMES
    names += [word for each in examples for word in re.findall(r"\w+", each.printed)]
    return english_in(PYTHONS_ERROR.sub("", f"{result.html()}\n{result.message}"), but=names)


def marks_of(result):
    return result.credit, [(verdict.method, verdict.status) for verdict in result.verdicts]


def in_both(make):
    """English goes first, so that whatever keeps its words shows them in the other language."""
    with speaking(ENGLISH):
        english = make()
    return english, make()


@pytest.mark.parametrize("entry", sample(ENTRIES[::150], ENTRIES), ids=lambda entry: entry.name)
def test_an_answer_from_a_bank(entry):
    english, other = in_both(lambda: checked_alone(entry))
    assert marks_of(other.result) == marks_of(english.result)
    assert other.saved == english.saved
    assert english_on(other.result, entry.code, course_exercises()[entry.name].source) == []


@pytest.mark.parametrize("name", EXERCISES)
def test_the_known_mistakes(name):
    exercise = course_exercises()[name]
    for mistake in exercise.mistakes:
        english, other = in_both(lambda known=mistake: result_of(key_of(exercise), known))
        assert marks_of(other) == marks_of(english)
        assert english_on(other, source_with_helpers(mistake), exercise.source) == []


@pytest.mark.parametrize("name", EXERCISES)
def test_hints_and_solutions(name):
    names = names_in(course_exercises()[name].source)
    for card in (hint(name, 1), hint(name, 99), solution(name)):
        assert english_in(card.text, but=names) == []


@pytest.mark.parametrize(
    "body",
    [
        "...",
        "while True: pass",
        "move(body, head, grow)",
        "input()",
        "body.pop(",
        "open(__import__('os').devnull + 'x')",
    ],
)
def test_an_answer_that_gives_no_result(body):
    code = f"def move(body, head, grow):\n    {body}"
    notebook = Notebook("def move(body, head, grow): ...")
    notebook.names["_ih"].append(code)
    assert english_on(notebook.value("check(move)"), code) == []


def test_the_words_for_a_wrong_request():
    notebook = Notebook("from snakekit.exercises.take_home import take_home", "def mvoe(): ...")
    requests = ["check(3)", "check(mvoe)", "check(mvoe, 'move.pop')", "take_home(mvoe)"]
    cards = [*map(notebook.value, requests), hint("mvoe"), solution("ArrayBody.mvoe")]
    for card in cards:
        assert english_in(card._repr_html_(), but=["check", "int", "mvoe", "move", "pop"]) == []


def test_a_game_that_is_taken_home_has_the_same_code_under_translated_words():
    notebook = Notebook("from snakekit.exercises.take_home import take_home", "def go(): print()")
    _, card = in_both(lambda: notebook.value("take_home(go)"))
    english, translated = (Path(name).read_text(encoding="utf-8") for name in ("go.py", "go_2.py"))
    assert english.split("\n")[1:] == translated.split("\n")[1:]
    assert english_in(card.text.partition("def go")[0]) == []


def test_a_slow_answers_numbers_are_grouped_as_in_russian():
    with speaking("ru"):
        advice = words_for_hotspot(Hotspot(Labour.MOVES, "rows.pop(0)", 7, 4950), size=1000)
    assert "1\N{NO-BREAK SPACE}000" in advice and "4\N{NO-BREAK SPACE}950" in advice


def test_a_question():
    assert english_in(quiz("05-reversal").html, but=["direction", "turns"]) == []


@pytest.mark.parametrize("tests", [test_suites.UNITTEST, test_suites.PYTEST], ids=["unit", "py"])
def test_a_test_file(tests):
    exercise = test_suites.exercise_for(tests)
    code = test_suites.changed("return self.items.pop()", "return self.items.pop(0)")
    english, other = in_both(lambda: test_suites.result_of(exercise, code))
    assert marks_of(other) == marks_of(english)
    assert not other.passed
    assert english_on(other, tests, code) == []


def test_a_problem_is_kept_in_english_and_told_in_the_language():
    stop = Problem(*budget.TOO_DEEP, (Line("walk", 3, "walk(line 4)"),))
    assert str(stop) == f"{budget.TOO_DEEP.words}\n  in walk, line 3: walk(line 4)"
    assert stop.told() == f"{pseudo(stop.summary)}\n  îñ walk, ļîñé 3: walk(line 4)"


def test_only_our_own_errors_are_retold():
    ours = Problem("ValueError", f"ValueError: {budget.WAITS.words}", bases=("ValueError",))
    pythons = ours._replace(summary="ValueError: list.remove(x): x not in list")
    assert ours.told_summary() == f"ValueError: {pseudo(budget.WAITS.words)}"
    assert pythons.told_summary() == pythons.summary


def test_advice_for_a_pilot():
    slow, crashed = Flight(64, "U" * 900, [], ""), Flight(2, "U", [], "crashed")
    for flight in (VOID, slow, crashed):
        assert english_in(advice_for([flight])) == []


def double(number):
    return 2 * number


def adds_two(number):
    """It adds."""
    return number + 2


def test_no_objection_is_kept_from_another_language():
    def accept(result, number):
        return result == 2 * number or gettext("There are no more hints.")

    key = key_of(Exercise(double, [3], accept=accept))
    english, other = in_both(lambda: result_of(key, adds_two).advice)
    assert "There are no more hints." in english
    assert english_in(other) == []


@pytest.mark.parametrize("is_sealed", [False, True])
def test_an_instructors_own_words_stay(is_sealed):
    def run(answer, number):
        return {"crashed at length 3": answer(number)}

    exercise = Exercise(double, [3], run=run, mistakes=[adds_two])
    key = unseal(seal(exercise, True, ())) if is_sealed else key_of(exercise)
    message = result_of(key, adds_two, exercise).message
    assert "crashed at length 3: 5" in message
    assert "It adds." in message


def test_a_table_lines_up_wide_characters():
    assert repr(Table("", ["名字", "n"], [["abc", 1]])) == "\n名字  n\nabc   1"


@pytest.mark.parametrize(("given", "spoken"), [(None, PSEUDO), ("en", "en"), ("xx", "en")])
def test_an_assignment_chooses_the_language(given, spoken):
    start_assignment(language=given)
    assert current_language() == spoken


@pytest.mark.parametrize(
    ("line", "found", "meant"),
    [
        ("body.pop（)", "（", "("),
        ("body.pop(）", "）", ")"),
        ("if grow：pass", "：", ":"),
        ("print(head，grow)", "，", ","),
        ("print(1，2)", "，", ","),
        ("print(“a”)", "“", '"'),
        ("print(«a»)", "«", '"'),
        ("body【0】", "【", "["),
        ("c = head; print(с)", "с", "c"),
        ("с = head; print(c)", "с", "c"),
        ("body.pоp()", "о", "o"),
        ("rеturn body", "е", "e"),
    ],
)
def test_a_character_from_another_keyboard_is_named(line, found, meant):
    notebook = Notebook("def move(body, head, grow): ...")
    notebook.names["_ih"].append(f"def move(body, head, grow):\n    {line}")
    advice = notebook.value("check(move)").advice
    assert advice.index(f"`{found}`") < advice.index(f"`{meant}`")


def test_a_wide_space_is_named():
    notebook = Notebook("def move(body, head, grow): ...")
    notebook.names["_ih"].append("def move(body, head, grow):\n    return\u3000body")
    assert pseudo("a space from another keyboard") in notebook.value("check(move)").advice


def test_a_method_with_a_letter_from_another_keyboard_is_named():
    code = course_exercises()["ArrayBody"].source.replace("def pop(", "def pоp(")
    assert "CYRILLIC SMALL LETTER O" in checked("ArrayBody", code).message
