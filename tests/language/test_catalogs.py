"""The translations that we ship are complete, and change nothing that runs."""

import ast
import json
import re
from functools import cache

import mistune
import pytest

from snakekit.exercises.catalog import LESSONS, shipped_lessons
from snakekit.language import gettext
from snakekit.language.choice import speaking
from snakekit.language.documents import HAS_A_DOCSTRING, translated_notebook
from snakekit.language.widths import width_of
from snakekit.translating.__main__ import guide_for, guide_in
from snakekit.translating.compiling import messages_of
from snakekit.translating.faults import fault_in
from snakekit.translating.updating import key_of
from tests.language.pseudo import english

pytestmark = pytest.mark.parametrize("language", ["zh", "ru"])
TO_DO = "Run `python3 run.py translate`, and translate what it lists."
MARKUP = re.compile(r"<(h\d|li|tr|t[dh]|blockquote|pre|strong)\b")

messages = cache(messages_of)
html_of = mistune.create_markdown(escape=False, plugins=["table"])


def test_every_message_has_a_sound_translation(language):
    wanted = {key_of(each) for template in english().values() for each in template if each.id}
    assert wanted ^ set(map(key_of, messages(language))) == set(), TO_DO
    faults = {each.id: fault_in(each) for each in messages(language) if fault_in(each)}
    assert faults == {}, TO_DO


def test_the_compiled_catalog_and_the_guide_are_up_to_date(language):
    plain = [each for each in messages(language) if not each.context and not each.pluralizable]
    with speaking(language):
        assert [each.id for each in plain if gettext(each.id) != each.string] == [], TO_DO
    assert guide_for(language).read_text(encoding="utf-8") == guide_in(language), TO_DO


def what_runs(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, HAS_A_DOCSTRING) and ast.get_docstring(node):
            node.body[0].value.value = ""
    return ast.dump(tree)


def cells_of_each_lesson(language, kind):
    """Yield each cell's English and its translation."""
    for lesson in LESSONS:
        notebook = json.loads((shipped_lessons() / lesson.notebook).read_bytes())
        with speaking(language):
            translation = translated_notebook(notebook)
        for one, other in zip(notebook["cells"], translation["cells"], strict=True):
            assert one | {"source": ""} == other | {"source": ""}
            if one["cell_type"] == kind:
                yield "".join(one["source"]), "".join(other["source"])


def test_a_lesson_has_the_same_code_in_lines_that_fit(language):
    cells = list(cells_of_each_lesson(language, "code"))
    assert [new for old, new in cells if what_runs(old) != what_runs(new)] == []
    assert [line for _, new in cells for line in new.split("\n") if width_of(line) > 100] == []


def test_a_lesson_has_the_same_headings_lists_tables_and_bold_words(language):
    def markup(text):
        return sorted(MARKUP.findall(html_of(text)))

    cells = cells_of_each_lesson(language, "markdown")
    assert [new for old, new in cells if markup(old) != markup(new)] == []


def test_each_question_keeps_its_choices_apart(language):
    for question in (each for lesson in LESSONS for each in lesson.questions):
        with speaking(language):
            translation = question.translated()
        assert len(translation.choices) == len(question.choices), question.name
        places = [list(each.choices).index(each.right) for each in (question, translation)]
        assert places[0] == places[1], question.name
