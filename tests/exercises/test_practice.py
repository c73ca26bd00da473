"""`practice`: what it asks, what it says, and what it remembers."""

import json
from collections import Counter
from pathlib import Path
from random import Random
from threading import Thread

from snakekit import practice, progress, start_assignment
from snakekit.exercises.catalog import LESSONS, course_exercise
from snakekit.exercises.outline import OUTLINE, Chapter, Handout, chapter_for, outline_bytes
from snakekit.exercises.practising import topics
from snakekit.exercises.practising.packing import packed_tasks, tasks_for_a_handout, unpacked_tasks
from snakekit.exercises.practising.schedule import next_topic
from snakekit.saved import practice_log, store
from snakekit.saved.practice_log import Attempt
from tests.saved.moving import download, upload

LOG = Path("my_snake/practice.jsonl")
HEAP = LESSONS[19]


def passes(*names):
    for name in names:
        store.save(name, f"def {name}(): return 1\n")


def click(widget, action, answer=()):
    typed = [" ".join(box) for box in answer]
    widget.handle({"round": widget._number, "action": action, "typed": typed})
    return widget.html


def names_of(found):
    return [topic.name for topic in found]


def logged(log=LOG):
    return [attempt[1:] for attempt in practice_log.attempts(log)]


def test_a_mistake_is_marked_and_told_and_only_the_first_answer_is_remembered():
    widget = practice("heap_push")
    task = widget.round.task
    assert "Type your answer first" in click(widget, "check", [()] * len(task.answer))
    assert "“&lt;i&gt;” is not a value" in click(widget, "check", [("<i>",), *task.answer[1:]])
    assert logged() == []
    slip = task.slips[0]
    page = click(widget, "check", slip.answer)
    differing = sum(a != b for a, b in zip(slip.answer, task.answer, strict=True))
    assert page.count('aria-invalid="true"') == differing and slip.words[:40] in page
    assert "✓ Right" in click(widget, "check", task.answer)
    assert logged() == [("heap_push", False)]
    click(widget, "next")
    assert widget.round.task != task
    widget.handle({"round": widget._number - 1, "action": "check", "typed": ["1"]})  # a late click
    click(widget, "check", widget.round.task.answer)
    assert logged() == [("heap_push", False), ("heap_push", True)]


def test_the_steps_show_code_only_of_what_has_passed_and_never_in_an_assignment():
    def steps():
        return click(practice("heap_push"), "explain")

    assert " swap." in steps() and "heap.append" not in steps()
    assert logged() == [("heap_push", False)] * 2  # to look is to miss
    passes("heap_push")
    assert "heap.append(item)" in steps()
    start_assignment(exercises=["heap_push"])
    assert "heap.append" not in steps()


def test_every_topic_can_be_drawn_and_answered():
    for lesson in LESSONS:
        for topic in topics.of_lesson(lesson):
            widget = practice(topic.name)
            if question := getattr(widget.round, "question", None):
                answer = [(str(list(question.choices).index(question.right)),)]
            else:
                answer = widget.round.task.answer
            widget.round.reply = widget.round.check([" ".join(box) for box in answer])
            assert widget.round.reply.is_right, topic.name
            widget.close()


def test_a_question_that_points_at_its_lesson_has_a_reminder():
    questions = {each.name: each for lesson in LESSONS for each in lesson.questions}
    pointing = {name for name in questions if " above" in questions[name].question}
    assert pointing - {"19-levels", "21-choose"} <= set(topics.reminders()) <= set(questions)
    assert "A ring has 8 slots" in practice("03-which-slot").html


def test_with_no_argument_it_asks_about_finished_lessons_and_passed_exercises():
    assert "Nothing to practise yet" in practice()
    passes("heap_push", "count_nodes", "add_after", "LinkedBody")
    quiz = [question.name for question in LESSONS[2].questions]
    assert names_of(topics.so_far()) == ["count_nodes", "LinkedBody", *quiz, "heap_push"]
    Path(OUTLINE).write_bytes(outline_bytes([chapter_for(HEAP)]))
    assert names_of(topics.so_far()) == ["heap_push"]


def test_a_lesson_or_an_exercise_is_named_in_any_usual_way():
    whole = names_of(topics.of_lesson(HEAP))
    for name in ("19", 19, "19-heap.ipynb", "19-heap", " Heap "):
        assert names_of(topics.named(name)) == whole
    assert names_of(topics.named(3)) == names_of(topics.named("03"))
    assert names_of(topics.named(course_exercise("heap_pop").solution)) == ["heap_pop"]
    assert names_of(topics.named("ProbingSet")) == ["ProbingSet.add", "ProbingSet.remove"]
    for name, advice in {
        "heap_psh": '"heap_push"',
        "a_star": 'practice("19")',
        99: '"19"',
    }.items():
        assert advice in practice(name).text


def test_a_miss_comes_back_even_if_its_lesson_is_not_done():
    practice_log.record("heap_push", False)
    assert practice().round.topic.name == "heap_push"


def test_what_was_missed_comes_back_soon_and_what_is_known_comes_seldom():
    weights, rng = dict.fromkeys("abcdefgh", 1.0), Random(1)

    def asked_next(history):
        attempts = [Attempt(0, name.lower(), name.islower()) for name in history]  # A is a miss
        return Counter(next_topic(weights, attempts, rng) for _ in range(300))

    assert not asked_next("Ab").keys() & {"a", "b"}
    assert asked_next("Abc").keys() == {"a"}
    assert len(asked_next("ABCA")) > 3  # so hard topics do not shut out the rest
    after = asked_next("aaabc")
    assert after["a"] * 5 < after["h"]


def test_two_machines_merge_their_histories_whichever_way_and_however_often():
    home, lab = (Path(name) / LOG for name in ("home", "lab"))
    practice_log.record("shift", True, home)
    early = download("home")
    upload("lab", early)
    practice_log.record("merge", False, home)
    practice_log.record("unlink", True, lab)
    assert upload("home", download("lab")).notes == []
    upload("lab", download("home"))
    assert upload("lab", early).written == []
    assert sorted(logged(home)) == sorted(logged(lab))
    assert sorted(logged(lab)) == [("merge", False), ("shift", True), ("unlink", True)]


def test_two_writers_lose_nothing_and_a_line_that_cannot_be_read_is_kept():
    strange = [b"\xff{", json.dumps({"format": 2, "time": 1, "topic": "x", "right": True}).encode()]
    practice_log.add_lines(LOG, b"\r\n".join(strange))

    def answer():
        for _ in range(10):
            practice_log.record("shift", True)

    writers = [Thread(target=answer) for _ in range(2)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert logged() == [("shift", True)] * 20 and LOG.read_bytes().splitlines()[:2] == strange


def test_format_1_is_read_and_shows_in_progress():
    assert "practice" not in progress().text
    LOG.parent.mkdir()
    LOG.write_text(
        '{"format": 1, "id": "a", "time": 2.5, "topic": "heap_pop", "right": false}\n'
        '{"format": 1, "id": "b", "time": 1.5, "topic": "heap_pop", "right": true}\n'
    )
    assert "1 of 2 were right at the first try. To try again: `heap_pop`." in progress()
    assert "<code>heap_pop</code>" in progress().html


def test_an_answer_that_cannot_be_saved_is_still_marked_and_the_learner_is_told():
    Path("my_snake").write_text("in the way")
    widget = practice("heap_push")
    page = click(widget, "check", widget.round.task.answer)
    assert "✓ Right" in page and "could not be saved" in page


def test_a_handouts_tasks_are_asked_in_it_and_from_the_rest_of_its_course():
    tasks = tasks_for_a_handout(HEAP.drills[:1])
    packed = packed_tasks(tasks)
    assert unpacked_tasks(packed) == tasks
    set_up = f"import x\n\nstart_assignment(\n    title='lab',\n    tasks={packed!r},\n)"
    handout = Handout(["turn"], [], {"cells": [{"cell_type": "code", "source": set_up}]})
    Path(OUTLINE).write_bytes(outline_bytes([Chapter("lab.ipynb", "Our lab", handout=handout)]))
    passes("turn")
    assert names_of(topics.so_far()) == names_of(topics.named("lab")) == ["lab: heap_push"]
    Path(OUTLINE).unlink()
    start_assignment(title="lab", tasks=packed)
    widget = practice()
    assert widget.round.task in tasks and "Step 2 of 2" in click(widget, "explain")
