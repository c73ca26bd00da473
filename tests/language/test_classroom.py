"""Handouts and feedback in another language, and marks that do not depend on it."""

import json
import re
from contextlib import closing
from pathlib import Path

import click
import pytest

from snakekit.classroom import gradescope
from snakekit.classroom.collecting.documents import Document, fill
from snakekit.classroom.collecting.written import AnswerSheet
from snakekit.classroom.course_file import read_course
from snakekit.classroom.handing_out import handout
from snakekit.classroom.handing_out.assignment import load
from snakekit.classroom.handing_out.choosing import choose
from snakekit.classroom.handing_out.markdown import as_markdown
from snakekit.classroom.marking.heats import flights_to_beat
from snakekit.classroom.marking.marker import Earlier, Marker
from snakekit.classroom.marking.sandbox import Channel
from snakekit.classroom.views.ranking import OURS, Entry, ranking_page, replay_words
from snakekit.classroom.views.widget import mark
from snakekit.cli import main
from snakekit.exercises.catalog import LESSONS, shipped_lessons
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import current_language, speak, speaking
from snakekit.language.documents import comments_in, docstrings_in, translated_notebook
from snakekit.saved.notebook_files import answered_in
from tests.classroom.quick_runs import mark_in_this_process
from tests.classroom.samples import (
    TURN,
    WRONG_TURN,
    add_lines,
    change,
    feedback,
    filled,
    folder_of,
    gradebook,
    run_all,
    snakekit,
    totals,
)
from tests.exercises.notebook import checked
from tests.language.pseudo import PSEUDO, english_in, pseudo
from tests.sampling import sample

BOTH = ("--language", ENGLISH, "--language", PSEUDO)
ITEMS = ("turn", "why.md=3")
WITH_EXERCISES = {lesson.number for lesson in LESSONS if lesson.exercises}
OF_EACH_KIND = ["09", "10", "15", "17"]
QUESTION = "Почему `move` быстрый?"
CRASH = "def turn(current, wanted):\n    import os\n    os._exit(0)"


@pytest.fixture(autouse=True)
def instructors_folder(in_pseudo, tmp_path, monkeypatch):
    """The pseudo-language is there to choose, but a command speaks English."""
    monkeypatch.chdir(tmp_path)
    Path("why.md").write_text(QUESTION, encoding="utf-8")
    speak(ENGLISH)


def words_in(notebook):
    """Return all that there is to read in a notebook, apart from its code."""
    texts = []
    for cell in json.loads(notebook)["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            passages = [*docstrings_in(source), *comments_in(source)]
            texts += [each.text.removeprefix("@title") for each in passages]
        else:
            texts.append(re.sub(r"(?s)```.*?```", "", source))
    return "\n".join(texts)


def handout_of(*items):
    return handout.notebook_text(choose(items, Path("hw"), "1", hints=True, language=PSEUDO))


def document_of(text, name="1.ipynb"):
    fill(document := Document(name, []), text.encode())
    return document


def without_metadata(text):
    cells = [cell | {"metadata": {}} for cell in json.loads(text)["cells"]]
    return json.dumps({"cells": cells})


def test_a_handout_has_no_english():
    assert english_in(words_in(handout_of("02", "move=2.5", "pilot=2", "why.md"))) == []
    assert english_in(words_in(handout_of("why.md"))) == []


@pytest.mark.parametrize("lesson", sample(OF_EACH_KIND, sorted(WITH_EXERCISES - {*OF_EACH_KIND})))
def test_nor_has_that_of_any_lesson(lesson):
    assert english_in(words_in(handout_of(lesson)), but=["log"]) == []


def test_nor_has_that_of_a_test_file():
    Path("twice.py").write_text("def double(n):\n    return 2 * n\n")
    Path("test_twice.py").write_text(
        "import pytest\nfrom twice import double\n\n"
        "@pytest.mark.parametrize('n', [1, 2])\ndef test_it(n):\n    assert double(n) == n + n\n"
    )
    assert english_in(words_in(handout_of("test_twice.py"))) == []


def test_an_instructors_text_stays_even_if_we_have_the_same_words():
    Path("mine.py").write_text(
        "from snakekit import Exercise\n\n"
        'def double(n):\n    """Your answer"""\n    return 2 * n\n\n'
        "DOUBLE = Exercise(double, cases=[(1,), (2,), (5,)])\n"
    )
    assert english_in(words_in(handout_of("mine.py"))) == ["Your", "answer"]


@pytest.mark.parametrize(
    ("docstring", "markdown"),
    [
        ("返回body[0]，也就是\n蛇头。", "返回`body[0]`，也就是蛇头。"),
        ("返回“body[0]”——蛇头。", "返回“`body[0]`”——蛇头。"),
        ("Верните «body[0]», то есть\nголову.", "Верните «`body[0]`», то есть\nголову."),
    ],
)
def test_only_the_code_in_a_docstring_becomes_code(docstring, markdown):
    assert as_markdown(docstring) == markdown


def test_a_handout_sets_its_kernels_language_and_checks_its_own_file():
    snakekit("assign", *ITEMS, *BOTH, "--title", "1", "--out", "hw")
    text = filled(f"hw/hw-{PSEUDO}.ipynb", {"turn": TURN})
    Path(f"hw-{PSEUDO}.ipynb").write_text(text, encoding="utf-8")
    closing_code = "".join(json.loads(text)["cells"][-1]["source"])
    shown = run_all(text).value(closing_code[closing_code.index("check_saved_file(") :])
    assert current_language() == PSEUDO
    assert pseudo("`{name}` has no answer.").format(name="why") in str(shown)
    assert english_in(shown, but=["hw"]) == []


def test_a_language_is_added_later_and_nothing_else_changes():
    snakekit("assign", *ITEMS, "--out", "hw")
    change("hw/assignment.toml", "hints = true", "hints = true\ndue = 2030-01-10")
    before = {path: path.read_bytes() for path in Path("hw").iterdir()}
    assert f"hw-{PSEUDO}.ipynb" in snakekit("assign", *ITEMS, "--language", "EO", "--out", "hw")
    assert {path: path.read_bytes() for path in before} == before
    assert "has other items" in snakekit(
        "assign", "wrap", "--language", PSEUDO, "--out", "hw", fails=True
    )


def test_an_unknown_language_is_refused_before_anything_is_written():
    with pytest.raises(click.BadParameter, match="There is no language 'xx'. Choose from: en, "):
        main(["assign", "turn", "--language", "xx", "--out", "hw"], standalone_mode=False)
    assert not Path("hw").exists()


def test_the_course_gives_the_default_language():
    Path("course.toml").write_text("format = 1")
    assert read_course(Path("course.toml")).language is None
    Path("course.toml").write_text(f'language = "{PSEUDO}"')
    snakekit("assign", "turn", "--out", "hw")
    snakekit("assign", "turn", "--language", ENGLISH, "--out", "other")
    assert (load(Path("hw")).language, load(Path("other")).language) == (PSEUDO, ENGLISH)
    Path("course.toml").write_text('language = "Russian"')
    assert '`language` must be one of "en"' in snakekit("assign", "turn", "--out", "x", fails=True)


@pytest.mark.parametrize("answer", ["", "Потому что."])
@pytest.mark.parametrize("lost", ["nothing", "the handout", "the metadata"])
def test_a_written_answer_is_found_whatever_the_translation_now_says(answer, lost, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(
            handout,
            "gettext",
            lambda message: f"旧{message}".swapcase() if "{" not in message else pseudo(message),
        )
        snakekit("assign", "why.md", *BOTH, "--out", "hw")
    path = Path(f"hw/hw-{PSEUDO}.ipynb")
    text = filled(path, {"written:why": answer} if answer else {})
    assert answered_in(text.encode()) == ({"why"} if answer else set())
    if lost == "the handout":
        path.unlink()
    document = document_of(without_metadata(text) if lost == "the metadata" else text)
    sheet = AnswerSheet(document.cells, [], ["why"], load(Path("hw")).handed_out())
    assert (sheet.answer("why"), document.language) == ((answer, ""), PSEUDO)


def test_a_saved_pass_is_seen_in_any_language():
    speak(PSEUDO)
    result = checked("turn", TURN)
    outputs = [{"data": {"text/plain": repr(result), "text/html": result._repr_html_()}}]
    saved = json.dumps({"cells": [{"cell_type": "code", "source": "", "outputs": outputs}]})
    assert document_of(saved).passed == ["turn"]


def test_one_class_mixes_languages(monkeypatch):
    mark_in_this_process(monkeypatch)
    snakekit(
        "assign", *ITEMS, "--language", PSEUDO, "--language", ENGLISH, "--title", "1", "--out", "hw"
    )
    lesson = next(each for each in LESSONS if "turn" in (e.name for e in each.exercises))
    with speaking(PSEUDO):
        notebook = translated_notebook(
            json.loads((shipped_lessons() / lesson.notebook).read_bytes())
        )
    notebook["metadata"]["snakekit_language"] = PSEUDO
    Path("lesson.ipynb").write_text(json.dumps(notebook))
    wrong = {"turn": WRONG_TURN}
    folder_of(
        {
            "1.ipynb": filled("hw/hw-en.ipynb", wrong),
            "2.ipynb": filled("hw/hw.ipynb", wrong),
            "3.ipynb": filled("lesson.ipynb", wrong),
            "4.ipynb": filled("hw/hw-en.ipynb", {}),
            "5.ipynb": filled("hw/hw.ipynb", {}),
            "6.ipynb": "{}",
            "7.py": TURN,
        }
    )
    snakekit("grade", "hw", "submissions", "--out", "marks", "--weak-sandbox")
    rows = gradebook()
    assert [rows[name]["turn"] for name in "1234567"] == ["0", "0", "0", "0", "0", "", "1"]
    assert [totals()[name] for name in "1245"] == ["0"] * 4
    assert rows["4"]["note"] == rows["5"]["note"] != ""
    languages = [re.search(r'<html lang="(\w+)', feedback(name))[1] for name in "1234567"]
    assert languages == [ENGLISH, PSEUDO, PSEUDO, ENGLISH, PSEUDO, PSEUDO, PSEUDO]
    speak(PSEUDO)  # as in an instructor's notebook that lies among translated lessons
    Path("marks/feedback/1.html").unlink()
    marking = mark("marks", "turn").marking
    assert "ţ" not in feedback("1")
    assert len({marking.marks.marks[place].findings["turn"].mistake for place in range(3)}) == 1
    for page in (Path("marks/report.html").read_text(encoding="utf-8"), marking.html()):
        assert "ţ" not in re.sub(r"(?s)<pre>.*?</pre>", "", page)
    speak(ENGLISH)
    add_lines("2,bonus,1", "2,turn,1", "3,total,1")
    snakekit("grade", "hw", "--out", "marks")
    for name in "23567":
        assert english_in(feedback(name), but=["turn", "current"]) == [], name


@pytest.mark.parametrize("source", [WRONG_TURN, CRASH])
def test_an_answer_runs_no_more_often_for_a_translation(source, monkeypatch):
    snakekit("assign", "turn", "wrap", *BOTH, "--out", "hw")
    asked, ask = [], Channel.ask
    monkeypatch.setattr(Channel, "ask", lambda *given: asked.append(1) or ask(*given))
    english, other = (
        [document_of(filled(f"hw/{name}.ipynb", {"turn": source}))]
        for name in ("hw", f"hw-{PSEUDO}")
    )
    with closing(Marker(load(Path("hw")), by_system=False)) as marker:
        first = marker.mark(english, Earlier())
        runs = len(asked)
        second = marker.mark(other, Earlier())
        assert len(asked) == 2 * runs
        handed_in_again = marker.mark(other, Earlier(first))
    assert first.findings["turn"] == second.findings["turn"]
    assert first.feedback["turn"].translation is None
    assert first.feedback["turn"].text == second.feedback["turn"].text
    assert handed_in_again.feedback == second.feedback
    with speaking(PSEUDO):
        results = gradescope.results_from(second, marker.parts)
    outputs = [results["output"], results["tests"][0]["output"]]
    assert english_in("\n".join(outputs), but=["turn", "current", "wanted"]) == []


def test_the_pilots_fingerprint_is_the_same_in_every_language():
    (task,) = choose(["pilot"], Path("hw"), None, hints=True).tasks
    english = task.fingerprint
    with speaking(PSEUDO):
        assert task.fingerprint == english


def test_the_ranking_has_no_english():
    flights = flights_to_beat("secret")
    with speaking(PSEUDO):
        page = ranking_page("1", [Entry(OURS, flights), Entry("2", flights, place=1)])
        words = re.sub(r"\{\w+\}", "", " ".join(replay_words().values()))
    assert english_in(page + words) == []
