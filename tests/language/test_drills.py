"""Practice and exams in another language, and answers as its speakers type them."""

import re
import shutil
from pathlib import Path
from random import Random

import pytest
from babel.messages.catalog import Message

from snakekit.classroom.exam.folder import Asked, load_printed
from snakekit.classroom.exam.making import Request, make
from snakekit.classroom.exam.marking import judged
from snakekit.drills.answers import Unreadable, answer_text, read_boxes
from snakekit.drills.asking import ask, with_translated_rule
from snakekit.drills.changes import change_in_words
from snakekit.drills.deriving import drills_of
from snakekit.drills.drill import translated_words
from snakekit.drills.figures import figure_of
from snakekit.drills.pictures import draw
from snakekit.exercises.catalog import LESSONS, course_drills
from snakekit.exercises.practising import steps
from snakekit.exercises.practising.rounds import how_a_line_differs, round_of
from snakekit.exercises.practising.schedule import summary
from snakekit.exercises.practising.topics import of_exercises, of_lesson
from snakekit.exercises.practising.widget import Practice, practice
from snakekit.language import catalog
from snakekit.language.choice import speaking
from snakekit.language.documents import translated_code
from snakekit.saved import practice_log, store
from snakekit.translating.compiling import compile_catalog
from tests.classroom.samples import edit, feedback, snakekit, totals
from tests.drills.test_answers import BUCKETS, CELLS, CHOICE, LINE, ROW, TRUTH, task_for, verdict
from tests.language.pseudo import PSEUDO, english_in, pseudo
from tests.sampling import sample

TOPICS = {
    topic.name: topic
    for topic in of_exercises(each.name for lesson in LESSONS for each in lesson.exercises)
}
ALWAYS = ["RingBody.grow", "LinkedBody", "tree_insert", "rotate_left", "heap_pop", "flood_fill"]
KEYWORDS = ["None", "True", "False"]
SIDE = task_for(side="left", path=[5, 3])
DERIVED = "next_head"


def names_in(task):
    """Return the names in code that a task shows: variables, pointers, fields and its calls."""
    figures = [*task.given, *task.result]
    texts = [figure.name for figure in figures if figure.name != "returned"]
    texts += [text for figure in figures for text in (*figure.labels, *dict(figure.marks))]
    return [*KEYWORDS, *re.findall(r"\w+", " ".join([*texts, *task.calls]))]


def act(widget, action, typed=()):
    widget.handle({"round": 1, "action": action, "typed": list(typed)})
    return widget.html + " ".join(re.findall('data-silent="([^"]*)"', widget.html))


def boxes_of(answer):
    return [" ".join(box) for box in answer]


@pytest.mark.parametrize("name", sample(ALWAYS, [name for name in TOPICS if name not in ALWAYS]))
def test_a_round_has_no_english(in_pseudo, name):
    widget = Practice(of_exercises([TOPICS[name].source.exercise.name]), Random(1))
    widget.round = round_of(widget._topics[name], Random(1))
    task = widget.round.task
    shown = [*widget.round.still(), act(widget, "check")]
    shown += [act(widget, "check", boxes_of(slip.answer)) for slip in task.slips]
    shown += [act(widget, "explain"), act(widget, "check", boxes_of(task.answer))]
    assert pseudo("Right.") in shown[-1]
    assert english_in(" ".join(shown), but=names_in(task)) == []
    [attempt] = practice_log.attempts(store.FOLDER / practice_log.NAME)
    assert attempt.topic == name


def test_the_solution_is_shown_with_its_comments_translated(in_pseudo, monkeypatch):
    monkeypatch.setattr(store, "is_saved", lambda _: True)

    def walked():
        round = round_of(TOPICS["heap_push"], Random(1))
        round.explain()
        return round.steps, re.findall(r'class="sk-now">▶ *\d+ ([^<#]*)', round.steps)

    with speaking("en"):
        _, lines = walked()
    longer = lambda source: translated_code(source, lambda text: f"{pseudo(text)}\n…\n…")  # noqa: E731
    monkeypatch.setattr(steps, "translated_code", longer)
    html, moved = walked()
    assert "…" in html and lines and moved == lines


def test_quiz_questions_and_their_reminders(in_pseudo):
    for topic in [topic for lesson in LESSONS for topic in of_lesson(lesson)]:
        if topic.name not in TOPICS:
            round, asked = round_of(topic, Random(1)), topic.source
            replies = [round.check([str(index)]) for index in range(len(asked.choices))]
            assert sum(reply.is_right for reply in replies) == 1
            words = [asked.question, *asked.choices, *(each.sentences[0] for each in replies)]
            assert english_in(" ".join(words)) == []


def test_what_is_said_beside_the_questions(in_pseudo):
    shown = [practice(*wanted)._repr_html_() for wanted in [[], ["heap_psh"], ["?"], ["growth"]]]
    log = Path("log.jsonl")
    for number in range(8):
        practice_log.record(f"topic_{number}", False, log)
    attempts = practice_log.attempts(log)
    shown += [summary(attempts[:1]), summary(attempts), draw(figure_of("a", [])).svg]
    for typed in "9", "3", "3 9", "3 5 8 9":
        shown.append(how_a_line_differs(tuple(typed.split()), LINE.result[0]))
    for typed in ("9",), ("(1, 2)",), ("(1, 2)", "(1, 2)", "(3, 4)"):
        shown.append(how_a_line_differs(typed, CELLS.result[0]))
    rows = [[1], [1, 2], [2, 1], [1, None], [1, 2, 3, 4], [1, 1], {1}, {1, 2}, {3}, 4, 5]
    for name in "a", "returned":
        figures = [figure_of(name, row) for row in rows]
        shown += [change_in_words(a, b) for a in figures for b in figures if a.shape == b.shape]
    assert english_in(" ".join(shown), but=["growth", *KEYWORDS]) == []


@pytest.mark.parametrize(
    ("task", "typed"),
    [
        (LINE, ["358"]),
        (LINE, ["3 X"]),
        (LINE, ["3 ?"]),
        (CELLS, ["1 2 3"]),
        (TRUTH, ["7"]),
        (ROW, ["A B", "", "", ""]),
        (ROW, ["1", "", "", ""]),
        (ROW, ["Ж", "", "", ""]),
        (SIDE, ["1", "", ""]),
    ],
)
def test_why_an_answer_cannot_be_read(in_pseudo, task, typed):
    with pytest.raises(Unreadable) as why:
        read_boxes(task, typed)
    assert english_in(why.value) == []


def test_a_derived_drill_has_the_docstrings_translated(in_pseudo):
    [exercise] = [each for lesson in LESSONS for each in lesson.exercises if each.name == DERIVED]
    [drill] = drills_of(exercise)
    task = ask(drill, "1")
    assert not course_drills(DERIVED) and task.slips and english_in(task.rule)
    words = [translated_words(slip.words) for slip in task.slips]
    assert english_in(" ".join([with_translated_rule(drill, task).rule, *words])) == []


@pytest.mark.parametrize(
    ("task", "typed"),
    [
        (LINE, "３，５，８。"),
        (LINE, "3、5、8"),
        (LINE, "【3　5　8】"),
        (LINE, "3-》5-》8"),
        (LINE, "«3, 5, 8»"),
        (CELLS, "（1，2）、（3，4）"),
        (BUCKETS, "8、16｜——｜2"),
        (ROW, "Ａ、、Ｂ；－２"),
        (ROW, "А - В; −2"),  # Cyrillic letters
        (CHOICE, "（Ｂ）"),
    ],
)
def test_other_keyboards_are_read(task, typed):
    assert verdict(task, typed) == "right"


@pytest.fixture
def in_russian(monkeypatch, tmp_path):
    monkeypatch.setattr(catalog, "LOCALE", tmp_path / "locale")
    words = {"left": "слева левый", "right": "справа", "yes true": "да", "no false": "нет"}
    words["none"] = "нет, пусто"
    messages = [Message(*pair, context="typed as an answer") for pair in words.items()]
    compile_catalog("ru", messages)
    catalog.catalog_of.cache_clear()
    with speaking("ru"):
        yield
    catalog.catalog_of.cache_clear()


def test_words_are_read_in_english_or_in_the_current_language(in_russian):
    assert {verdict(SIDE, f"{word}; 5 3") for word in ("left", "Слева", "левый")} == {"right"}
    assert (verdict(SIDE, "справа; 5 3"), verdict(SIDE, "там; 5 3")) == ("wrong", "unreadable")
    assert [verdict(TRUTH, word) for word in ("Да", "yes", "нет")] == ["right", "right", "wrong"]
    assert verdict(task_for(returned=False), "нет") == "right"
    assert verdict(ROW, "A нет B; -2") == verdict(ROW, "A пусто B; -2") == "right"
    assert verdict(task_for(returned=["нет", "А"]), "нет А") == "right"  # an instructor's own items


def test_a_lost_space_is_noticed_among_wide_digits():
    assert judged(Asked("", task_for(returned=[49, 44])), "４９４４ ", "q1 answer").credit is None


def test_an_exam_differs_only_in_what_students_read(in_pseudo):
    """The instructor's folder has a language too, which changes nothing."""
    Path("class.csv").write_text("name\nA\nB\n", encoding="utf-8")
    Path("why.md").write_text("?", encoding="utf-8")
    items = ("tree_insert", "rotate_left=1.5", "heap_pop=2", "why.md")
    request = Request(items, Path("en"), Path("class.csv"), copies=1, title="1")
    said = make(request)
    Path("eo").mkdir()
    shutil.copy("en/exam.toml", "eo")
    assert make(request._replace(out=Path("eo")), language=PSEUDO)[:-3] == said[:-3]
    for name in "key.html", "answers.csv":
        assert Path("en", name).read_bytes() == Path("eo", name).read_bytes()
    assert pseudo("Question") not in Path("en/papers.html").read_text(encoding="utf-8")

    asked = load_printed(Path("eo")).papers[0].asked
    names = [name for each in asked.values() for name in names_in(each.task)]
    side, pop = asked["q1"].task, asked["q3"].task
    for folder, right in ("en", asked["q1"].right), ("eo", pseudo(asked["q1"].right)):
        wrong = answer_text(pop, pop.slips[0].answer)
        cells = {"q1 answer": right, "q2 answer": "-", "q3 answer": wrong, "q4 points": "1"}
        for column, text in cells.items():
            edit("1", column, text, path=Path(folder, "answers.csv"))
        edit("2", "q1 answer", "?", path=Path(folder, "answers.csv"))
        shutil.rmtree("marks", ignore_errors=True)
        snakekit("grade", folder, "--out", "marks")
        assert totals() == {"A": "2", "B": ""}
        assert "is not a value" in Path("marks/gradebook.csv").read_text(encoding="utf-8")
    assert pseudo(side.answer[0][0]) in feedback("A")

    assert "keep their language, eo" in " ".join(make(Request((), Path("eo"), copies=2)))
    for name in "papers.html", "papers-added.html":
        body = Path("eo", name).read_text(encoding="utf-8").partition("</aside>")[2]
        assert english_in(body, but=names) == []
    assert english_in(feedback("A"), but=names) == []
