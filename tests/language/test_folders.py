"""`start`, `lessons`, `links`, `site` and Binder, in a language."""

import json
import shutil
from contextlib import chdir
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from click.testing import CliRunner

from snakekit import cli, progress
from snakekit.exercises.catalog import LESSONS, shipped_lessons
from snakekit.exercises.outline import OUTLINE
from snakekit.exercises.transfer import Transfer
from snakekit.hosting import binder, site
from snakekit.hosting.next_links import links_in
from snakekit.hosting.offer_words import offer_words
from snakekit.hosting.wheels import pack_wheel
from snakekit.language import catalog
from snakekit.language.choice import LANGUAGE_FILE, language_round
from snakekit.saved import store
from snakekit.saved.originals import Originals
from tests.language.pseudo import english_in

FOLDER = Path(cli.DEFAULT_FOLDER)
LESSON = "02-linked-list.ipynb"
TITLES = {"en": "Linked list", "zh": "链表", "ru": "Связный список"}


def snakekit(*arguments, fails=False):
    result = CliRunner().invoke(cli.main, arguments, catch_exceptions=False)
    assert bool(result.exit_code) == fails, result.output
    return result.output


def language_of(lesson):
    title = nbformat.read(lesson, 4).cells[0].source.split("\n")[0]
    return next(language for language in TITLES if TITLES[language] in title)


def short_course(*lines):
    Path("course.toml").write_text("\n".join(['lessons = ["02", "05", "09"]', *lines]))


def test_a_folder_keeps_its_language_until_another_is_chosen():
    snakekit("lessons", "--language", "ZH")
    assert len(list(FOLDER.glob("*.ipynb"))) == len(LESSONS)
    assert snakekit("lessons").splitlines()[1:] == ["Their language is zh"]
    assert language_round(FOLDER) == language_of(FOLDER / LESSON) == "zh"
    assert Originals(shipped_lessons()).include((FOLDER / LESSON).read_bytes())
    snakekit("lessons", "--language", "en")
    assert language_round(FOLDER) == "en"
    assert (FOLDER / LESSON).read_bytes() == (shipped_lessons() / LESSON).read_bytes()


def test_an_unknown_language_is_refused_with_those_that_there_are():
    assert "en, ru, zh" in snakekit("lessons", "--language", "chinese", fails=True)
    assert not FOLDER.exists()


def test_a_switch_loses_nothing_of_a_lesson_that_is_begun():
    short_course()
    snakekit("lessons")
    notebook = nbformat.read(FOLDER / LESSON, 4)
    answer = next(cell for cell in notebook.cells if "def count_nodes" in cell.source)
    answer.source = answer.source.replace("...", "return 1  # my own")
    answer.outputs = [nbformat.v4.new_output("stream", text="printed")]
    notebook.cells[2].source += "\n\nMy note."
    notebook.cells.insert(5, nbformat.v4.new_markdown_cell("## My heading"))
    nbformat.write(notebook, FOLDER / LESSON)
    (FOLDER / "05-move.ipynb").write_bytes(b"{ damaged")
    for language in ("ru", "zh", "en"):
        said = snakekit("lessons", "--language", language)
        assert f"cells that you changed: {LESSON}\n" in said and "Kept" not in said
        cells = nbformat.read(FOLDER / LESSON, 4).cells
        assert language_of(FOLDER / LESSON) == language
        assert all(own in cells for own in (answer, notebook.cells[2], notebook.cells[5]))
    assert nbformat.read(FOLDER / LESSON, 4) == notebook
    assert (FOLDER / "05-move.ipynb").read_bytes() == b"{ damaged"


def test_a_course_has_a_language_and_a_learner_may_keep_another():
    short_course('language = "ru"')
    snakekit("lessons")
    assert links_in((FOLDER / LESSON).read_bytes()) == {"05-move.ipynb"}
    for lesson in FOLDER.glob("*.ipynb"):
        assert english_in(nbformat.read(lesson, 4).cells[-1].source.split("\n\n")[-1]) == []
    Path("home").mkdir()
    shutil.copy(FOLDER / OUTLINE, "home")
    with chdir("home"):
        for option, language in [([], "ru"), (["--language", "en"], "en"), ([], "en")]:
            snakekit("lessons", *option)
            assert language_round(FOLDER) == language_of(FOLDER / LESSON) == language


@pytest.mark.parametrize("usual", ["en", "zh"])
def test_each_link_opens_a_folder_that_binder_has_in_that_language(usual):
    short_course(f'language = "{usual}"')
    shutil.copytree(shipped_lessons(), "lessons")
    binder.follow_course(Path())
    for language in TITLES:
        link = snakekit("links", "school/snake", "--language", language).split()[1]
        lesson = Path(*link.split("%2F")[-2:])
        assert language_of(lesson) == language_round(lesson.parent) == language
    assert f"%2Flessons%2F{LESSON}" in snakekit("links", "school/snake")


def test_a_link_to_a_hub_says_what_to_commit():
    said = snakekit("links", "school/snake", "--hub", "hub.example.org", "--language", "ru")
    assert "snakekit lessons REPOSITORY/lessons-ru --language ru" in said


def test_the_site_gives_its_language_to_the_kernel_and_the_menus(monkeypatch):
    monkeypatch.setattr(site, "FROM_HERE", ["snakekit"])
    monkeypatch.setattr(site, "pack_wheel", lambda name, folder: folder / f"{name}.whl")
    monkeypatch.setattr(site, "build_site", site.write_source)
    short_course()
    Path("source").mkdir()
    snakekit("site", "source", "--language", "zh")
    assert language_of(Path("source/files", LESSON)) == "zh"
    assert '"locale": "zh_CN"' in Path("source/jupyter-lite.json").read_text()
    with ZipFile("source/pypi/snakekit.whl") as wheel:
        assert json.loads(wheel.read(f"snakekit/lessons/{LANGUAGE_FILE}"))["language"] == "zh"


def test_the_sites_wheel_has_each_language_without_its_po_files(monkeypatch):
    with ZipFile(pack_wheel("snakekit", Path())) as wheel:
        wheel.extractall(members=[name for name in wheel.namelist() if "/locale/" in name])
    monkeypatch.setattr(catalog, "LOCALE", Path("snakekit/locale"))
    assert catalog.languages() == ["en", "ru", "zh"]
    assert {file.suffix for file in catalog.LOCALE.rglob("*.?o")} == {".mo"}


def test_an_instructors_own_lesson_is_in_the_language_of_the_course():
    for name in ("pairs.ipynb", "pairs.py"):
        shutil.copy(shipped_lessons().parent / "examples" / name, name)
    Path("course.toml").write_text('lessons = ["pairs.ipynb"]\nlanguage = "ru"')
    snakekit("lessons")
    snakekit("assign", "pairs.ipynb", "--out", "pairs")
    *cells, _link = nbformat.read(FOLDER / "pairs.ipynb", 4).cells
    assert cells == nbformat.read("pairs/pairs.ipynb", 4).cells
    assert "Перед сдачей" in cells[-2].source


def test_a_language_is_not_added_to_another_assignment():
    snakekit("assign", "turn=5", "--out", "hw")
    said = snakekit("assign", "turn", "--language", "ru", "--out", "hw", fails=True)
    assert "as in turn=5" in said and "Delete" not in said
    assert "hw-ru.ipynb" in snakekit("assign", "turn=5", "--language", "ru", "--out", "hw")


def test_progress_and_the_moving_of_work_leave_no_english(in_pseudo):
    store.save("shift_from_front", "def shift_from_front(): return 1")
    names = [name for lesson in LESSONS for name in lesson.names]
    assert english_in(progress().html, but=names) == []
    transfer, words = Transfer(), offer_words()
    assert english_in([transfer.html, *transfer.words.values()], but=["megabytes"]) == []
    assert english_in(list(words.values())[1:], but=["files", "count"]) == []
