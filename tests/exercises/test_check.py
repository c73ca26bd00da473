import pytest

from snakekit import hint, solution
from snakekit.checker.judge.key import key_of
from snakekit.exercises import hints
from snakekit.exercises.catalog import course_exercises
from tests.exercises.notebook import Notebook, checked

EXERCISES = course_exercises()
KEEPS_TAIL = "def move(body, head, grow):\n    body.appendleft(head)"


def test_a_failure_shows_the_smallest_case_with_three_boards():
    result = checked("move", KEEPS_TAIL)
    assert result.message.splitlines()[:5] == [
        "Not yet: move",
        "  move(body=[(0, 0)], head=(1, 0), grow=False)",
        "  before    body: [(0, 0)]",
        "  expected  body: [(1, 0)]",
        "  yours     body: [(1, 0), (0, 0)]",
    ]
    assert result.html().count('alt="A board') == 3


@pytest.mark.parametrize("body", ["...", "pass", '"""Words."""', "raise NotImplementedError"])
def test_a_stub_is_not_started(body):
    assert checked("eats", f"def eats(head, food):\n    {body}").status == "not started"


def test_a_status_shows_as_the_text_that_it_equals():
    assert repr(checked("move", KEEPS_TAIL).status) == "'wrong'"


def test_a_class_is_checked_a_method_at_a_time():
    source = EXERCISES["ArrayBody"].source
    notebook = Notebook(source[: source.index("    def pop")] + "    def pop(self):\n        ...")
    whole = notebook.value("check(ArrayBody)")
    assert (whole.passed, whole.status, whole.credit) == (False, "not started", 0.5)
    assert notebook.value("check(ArrayBody, 'appendleft')").passed
    assert notebook.value("check(ArrayBody.appendleft)").passed
    assert not notebook.value("check(ArrayBody, 'pop')").passed


def test_a_check_of_one_method_does_not_hide_a_failure_of_the_whole():
    source = EXERCISES["LinkedBody"].source.replace("self.head = None", "pass")
    assert "still points to it" in Notebook(source).value("check(LinkedBody, 'pop')").message


def test_a_slow_method_is_told_its_counts_and_earns_half():
    source = EXERCISES["LinkedBody"].source.replace(
        "cell = self.tail.cell", "cell = list(self)[-1]"
    )
    result = checked("LinkedBody", source)
    assert (result.status, result.credit) == ("slow", 0.75)
    assert "at size 10," in result.message and "at size 100" in result.message


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("check(eats((0, 0), (0, 0)))", "no brackets"),
        ("check('eats')", "no quotes"),
        ("check(eats, 'eat')", "Did you mean eats?"),
        ("check(eats, 'RingBody')", "must be a class"),
        ("check(eats, 'eats.pop')", "is a function, so it has no method pop"),
        ("check(len)", "no exercise called len"),
    ],
)
def test_a_check_that_is_asked_wrongly_says_how_to_ask(call, words):
    result = Notebook("def eats(a, b):\n    return a == b").value(call)
    assert not result.passed and words in result.message


def test_an_answer_can_have_another_name():
    notebook = Notebook("def hungry(a, b):\n    return a == b")
    assert notebook.value("check(hungry, 'eats')").passed
    assert notebook.value("recall('eats')").__name__ == "hungry"


def test_a_method_that_only_a_deque_has_does_not_pass():
    code = "def hits_self(body):\n    return body[0] in body.copy().__class__(list(body)[1:])"
    result = checked("hits_self", code)
    assert not result.passed and "'copy'" in result.message and "every body" in result.advice


def test_what_a_learner_prints_or_returns_stays_text():
    code = "def eats(a, b):\n    print('<script>')\n    return '<img src=x>'"
    html = checked("eats", code).html()
    assert "&lt;script&gt;" in html and "<script>" not in html and "<img src=x>" not in html


def test_an_unfair_draw_gets_the_same_words_on_every_run():
    code = EXERCISES["place_food"].source.replace("choice(free)", "choice(free + free[:1])")
    first, second = (checked("place_food", code).message for _ in range(2))
    assert "not fair" in first and first == second


def test_hints_climb_to_the_shuffled_lines_and_then_point_to_the_solution():
    first, second, third = (repr(hint("move")) for _ in range(3))
    assert "Hint 1 of 3" in first and "Always add" not in first
    assert "Always add" in second and "body.pop()" not in second
    lines = [line for line in third.splitlines() if line.startswith(("body.", "if "))]
    assert sorted(lines) == ["body.appendleft(head)", "body.pop()", "if not grow:"]
    assert lines != ["body.appendleft(head)", "if not grow:", "body.pop()"]
    assert 'solution("move")' in third
    assert "def move(body, head, grow):" in solution("move")
    assert EXERCISES["move"].why in solution("move")


@pytest.mark.parametrize("name", EXERCISES)
def test_every_exercise_has_a_whole_ladder(name):
    exercise = EXERCISES[name]
    assert exercise.why
    for method in key_of(exercise).plan.methods if exercise.is_class else [None]:
        topic = f"{name}.{method}" if method else name
        assert len(hints.ladder(exercise, method)) >= 3
        assert "shuffled" in hint(topic, level=9)
        assert "def " in solution(topic)


def test_an_answer_that_uses_a_stub_is_told_so():
    stub, answer = EXERCISES["merge"].stub, EXERCISES["merge_sort"].source
    assert "uses `merge`, which is not written yet" in checked("merge_sort", stub, answer).message
    assert checked("merge_sort", stub, 'merge = recall("merge")', answer).passed


def test_a_half_written_class_is_not_told_that_it_uses_itself():
    half = EXERCISES["LinkedBody"].stub.replace("...", "self.length += 1", 1)
    assert "which is not written" not in checked("LinkedBody", half).message


def test_a_second_check_says_if_the_answers_cell_has_not_run_since():
    wrong = "def eats(head, food): return head != food"
    notebook = Notebook(wrong)
    assert "has not run since" not in notebook.value("check(eats)").message
    assert "has not run since" in notebook.value("check(eats)").message
    notebook.run(wrong)
    assert "has not run since" not in notebook.value("check(eats)").message


def test_checks_of_several_methods_in_a_row_are_no_repeats():
    wrong = EXERCISES["CellSet"].source.replace("self.length -= 1", "pass")
    notebook = Notebook(wrong)
    checks = [f"check(CellSet, {each!r})" for each in ("bucket_for", "__contains__", "remove")]
    for check in [*checks, "check(CellSet)"]:
        assert "has not run" not in notebook.value(check).message
    assert "has not run" in notebook.value("check(CellSet, 'remove')").message
    passed_again = notebook.value("check(CellSet, 'bucket_for')")
    assert passed_again.passed and "has not run" not in passed_again.message


def test_a_check_after_a_helper_has_changed_is_no_repeat():
    notebook = Notebook("def near(a, b): return True", "def eats(a, b): return near(a, b)")
    assert not notebook.value("check(eats)").passed
    notebook.run("def near(a, b): return False")
    result = notebook.value("check(eats)")
    assert not result.passed and "has not run" not in result.message


def test_a_variable_left_over_from_another_cell_is_named():
    code = """
        def shift(cells, head):
            for i in range(len(cells) - 1, 0, -1):
                cells[index] = cells[index - 1]
            cells[0] = head
    """
    assert "uses `index`" in checked("shift", "index = 0", code).advice
