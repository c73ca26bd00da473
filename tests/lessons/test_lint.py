"""What every lesson must have, read from the notebooks without running them."""

import ast
import re
from itertools import groupby, pairwise

import nbformat
import pytest

from snakekit.exercises.catalog import LESSONS
from tests.lessons import timing
from tests.lessons.solving import FOLDER, exercise_in, untouched

MAX_WORDS = 220  # between two code cells: about half a screen
MIN_QUESTIONS = 2
FIRST_WITH_FOLDS = "05"  # before it, a learner needs the recipe in the open

# Without the blank lines, Jupyter would show the steps as plain text.
FOLD = re.compile(
    r"^<details>\n<summary>Show me the steps</summary>\n\n1\. (?:(?!</?details>).)+\n\n</details>$",
    re.MULTILINE | re.DOTALL,
)

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
each_lesson_with_folds = pytest.mark.parametrize(
    "lesson",
    [lesson for lesson in LESSONS if lesson.number >= FIRST_WITH_FOLDS],
    ids=lambda lesson: lesson.number,
)


def sources(lesson, kind):
    return [cell.source for cell in untouched(lesson.notebook).cells if cell.cell_type == kind]


def prose(lesson):
    return "\n\n".join(sources(lesson, "markdown"))


def word_count(text):
    return len([word for word in text.split() if re.search(r"\w", word)])


def task_texts(lesson):
    """Return the text that sets each exercise: all between the last check before and its own."""
    cells = untouched(lesson.notebook).cells
    last_checks = {}
    for place, cell in enumerate(cells):
        checked = re.match(r"check\((\w+)", cell.source)
        if cell.cell_type == "code" and checked and checked[1] in lesson.names:
            last_checks[checked[1]] = place
    texts, start = {}, 0
    for name in sorted(last_checks, key=last_checks.get):
        between = cells[start : last_checks[name]]
        texts[name] = "\n\n".join(cell.source for cell in between if cell.cell_type == "markdown")
        start = last_checks[name]
    return texts


def questions_of(lesson):
    return {question.name: question for question in lesson.questions}


def signatures(source):
    """Return each function's name with its parameters."""
    return {
        node.name: ast.unparse(node.args)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    }


def test_the_folder_holds_the_lessons_of_the_catalog():
    assert sorted(path.name for path in FOLDER.glob("*.ipynb")) == [
        lesson.notebook for lesson in LESSONS
    ]


@each_lesson
def test_it_imports_from_snakekit_alone(lesson):
    assert not re.search(r"(?:from|import) snakekit\.", "\n".join(sources(lesson, "code")))


@each_lesson
def test_it_is_a_clean_notebook(lesson):
    notebook = untouched(lesson.notebook)
    nbformat.validate(notebook)
    assert (notebook.nbformat, notebook.nbformat_minor) == (4, 5)
    assert notebook.metadata.kernelspec.name == "python3"
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        assert not cell.get("outputs") and not cell.get("execution_count"), cell.source


@each_lesson
def test_it_opens_with_its_title_its_aims_and_its_length(lesson):
    opening = untouched(lesson.notebook).cells[0].source
    assert opening.startswith(f"# {lesson.number} · {lesson.title}\n")
    assert "you will be able to" in opening.lower()
    assert f"about {timing.minutes(lesson)} minutes" in opening.lower()


@each_lesson
def test_a_long_one_has_places_to_stop(lesson):
    assert max(timing.sittings(lesson)) <= timing.LONGEST_SITTING


@each_lesson
def test_it_has_a_stretch_task_and_ends_with_a_recap(lesson):
    headings = re.findall(r"^## (.+)", prose(lesson), re.MULTILINE)
    assert any(heading.startswith("Stretch") for heading in headings)
    assert "Recap" in headings[-2:]


@each_lesson
def test_the_catalog_knows_which_exercises_are_a_stretch(lesson):
    required = set(map(exercise_in, timing.required_cells(lesson)))
    assert set(lesson.stretch) == {exercise.name for exercise in lesson.exercises} - required


@each_lesson
def test_its_first_code_cell_imports_practice_and_progress(lesson):
    assert re.search(
        r"^from snakekit import .*practice, progress", sources(lesson, "code")[0], re.M
    )


@each_lesson
def test_each_exercise_has_one_stub_followed_by_its_check(lesson):
    code = [cell for cell in untouched(lesson.notebook).cells if cell.cell_type == "code"]
    stubs = [(exercise_in(cell), cell, after) for cell, after in pairwise(code)]
    stubs = [stub for stub in stubs if stub[0]]
    exercises = {exercise.name: exercise for exercise in lesson.exercises}
    assert exercises
    assert sorted(name for name, _, _ in stubs) == sorted(exercises)
    for name, stub, after in stubs:
        assert [node.name for node in ast.parse(stub.source).body] == [name]
        assert signatures(stub.source) == signatures(exercises[name].source)
        assert re.match(rf"check\({name}\b", after.source)


@each_lesson
def test_it_names_the_hint_for_each_exercise_but_gives_nothing_away(lesson):
    named = set(re.findall(r'hint\("(\w+)', prose(lesson)))
    assert {exercise.name for exercise in lesson.exercises} <= named
    assert not re.search(r"^(hint|solution)\(", "\n".join(sources(lesson, "code")), re.MULTILINE)


@each_lesson
def test_it_asks_each_of_its_questions_once(lesson):
    asked = re.findall(r'quiz\("([^"]+)"\)', "\n".join(sources(lesson, "code")))
    assert sorted(asked) == sorted(questions_of(lesson))
    assert len(asked) >= MIN_QUESTIONS


@each_lesson
def test_each_question_has_one_right_choice_and_its_own_reply_for_each(lesson):
    places = set()
    for name, question in questions_of(lesson).items():
        assert len(set(question.choices.values())) == len(question.choices), name
        assert all(question.choices) and all(question.choices.values()), name
        places.add(list(question.choices).index(question.right))
    assert len(places) > 1, "the right choice is always in the same place"


@each_lesson
def test_its_links_lead_somewhere(lesson):
    links = re.findall(r"\]\((?!https?:|data:|attachment:|#)([^)#]+)", prose(lesson))
    assert [link for link in links if not (FOLDER / link).is_file()] == []


@pytest.mark.parametrize(
    ("lesson", "following"), list(pairwise(LESSONS)), ids=lambda each: each.number
)
def test_it_ends_with_a_link_to_the_next(lesson, following):
    assert f"]({following.notebook})" in sources(lesson, "markdown")[-1]


@each_lesson
def test_there_is_never_much_to_read_before_something_to_do(lesson):
    for kind, cells in groupby(untouched(lesson.notebook).cells, lambda cell: cell.cell_type):
        text = "\n".join(cell.source for cell in cells)
        if kind == "markdown":  # a fold is read apart, and only by choice
            for part in [FOLD.sub("", text), *FOLD.findall(text)]:
                assert word_count(part) <= MAX_WORDS, part


@each_lesson_with_folds
def test_each_exercise_has_its_steps_folded(lesson):
    texts = task_texts(lesson)
    assert [name for name in lesson.names if not FOLD.search(texts[name])] == []


@each_lesson_with_folds
def test_every_fold_has_the_one_form(lesson):
    for text in sources(lesson, "markdown"):
        assert not re.search("</?(details|summary)", FOLD.sub("", text)), text


@each_lesson_with_folds
def test_no_task_has_numbered_steps_in_the_open(lesson):
    for name, text in task_texts(lesson).items():
        under_its_heading = re.split(r"(?m)^#+ ", FOLD.sub("", text))[-1]
        assert not re.search(r"(?m)^1\. ", under_its_heading), name


@each_lesson
def test_each_stub_sets_the_task_in_the_words_that_a_handout_does(lesson):
    for cell in untouched(lesson.notebook).cells:
        if name := exercise_in(cell):
            assert ast.dump(ast.parse(cell.source)) == ast.dump(
                ast.parse(lesson.exercise(name).stub)
            )


@each_lesson
def test_it_never_calls_a_thing_easy(lesson):
    text = "\n".join([prose(lesson), *sources(lesson, "code"), repr(questions_of(lesson))])
    assert re.findall(r"\b(?:simply|obviously|trivially)\b", text, re.IGNORECASE) == []


@each_lesson
def test_a_structure_is_worked_by_hand_before_its_operation_is_checked(lesson):
    code = "\n".join(sources(lesson, "code"))
    offers = list(re.finditer(r'^practice\("(.+)"\)', code, re.MULTILINE))
    assert bool(offers) == bool(lesson.drills)
    for offer in offers:
        drill = next(each for each in lesson.drills if f"{each.name}.".startswith(f"{offer[1]}."))
        assert f"check({drill.exercise.name}" in code[offer.end() :]
