"""Finding an exercise or a question by name, and what an assignment changes about that."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import Key, key_of
from snakekit.checker.wording import joined
from snakekit.exercises.catalog import LESSONS, course_exercise, course_exercises
from snakekit.exercises.question import Question
from snakekit.language import gettext
from snakekit.language.catalog import ENGLISH, language_named
from snakekit.language.choice import speak
from snakekit.saved import store


@dataclass
class Settings:
    """What this kernel offers."""

    in_assignment: bool = False
    hints: bool = True
    title: str = ""
    names: list[str] = field(default_factory=list)  # of all the assignment's exercises
    keys: dict[str, Key] = field(default_factory=dict)  # for those that are the instructor's own
    questions: dict[str, Question] = field(default_factory=dict)
    tasks: str = ""  # for `practice`, which unpacks them


settings = Settings()


def start_assignment(
    sealed: Iterable[str | dict[str, object]] = (),
    hints: bool = True,
    title: str = "Assignment",
    exercises: Iterable[str] = (),
    questions: str = "",
    tasks: str = "",
    language: str | None = None,
) -> None:
    """Turn solutions off, and add an instructor's own content. A handout starts with this.

    With no `language`, the kernel keeps that of its folder.
    """
    from snakekit.checker.sealing import unseal

    if language is not None:
        speak(language_or_english(language))
    keys = {key.exercise.name: key for key in map(unseal, sealed)}
    for suite in (key.plan.suite for key in keys.values()):
        if suite and suite.given:
            from snakekit.checker.suites.given import provide

            provide(suite)
    asked = {question.name: question for question in unpacked(questions)}
    names = list(exercises) or list(keys)
    new = Settings(
        in_assignment=True,
        hints=hints,
        title=title,
        names=names,
        keys=keys,
        questions=asked,
        tasks=tasks,
    )
    vars(settings).update(vars(new))  # other modules hold this very object


def language_or_english(name: str) -> str:
    """A handout may come from a snakekit that has more languages than this one."""
    try:
        return language_named(name)
    except LookupError:
        return ENGLISH


def packed(questions: list[Question]) -> str:
    """Return questions for `start_assignment`, in a form that is not read by accident."""
    return b64encode(json.dumps(list(map(asdict, questions))).encode()).decode()


def unpacked(questions: str) -> list[Question]:
    return [Question(**each) for each in json.loads(b64decode(questions) or "[]")]


def is_known(name: str) -> bool:
    return name in settings.keys or course_exercise(name) is not None


def exercise_named(name: str) -> Exercise:
    """Return the exercise, or raise LookupError with the nearest name."""
    if name in settings.keys:
        return settings.keys[name].exercise
    if exercise := course_exercise(name):
        return exercise
    import difflib

    by_lower_case = {known.lower(): known for known in [*course_exercises(), *settings.keys]}
    nearest = difflib.get_close_matches(name.lower(), by_lower_case, n=1)
    guess = (
        gettext("Did you mean {name}?").format(name=by_lower_case[nearest[0]]) if nearest else None
    )
    raise LookupError(
        joined(gettext("There is no exercise called {name}.").format(name=name), guess)
    )


def key_for(exercise: Exercise) -> Key:
    return settings.keys.get(exercise.name) or key_of(exercise)


def folder_for(name: str) -> Path:
    """An instructor's exercises are saved apart, so that their `move` is never the game's."""
    return assignment_folder(settings.title) if name in settings.keys else store.FOLDER


def assignment_folder(title: str) -> Path:
    plain = re.sub(r"\W+", "-", title)[:60]
    return store.FOLDER / "assignments" / f"for-{plain}"


def question_named(name: str) -> Question:
    lessons = [lesson for lesson in LESSONS if str(name).startswith(lesson.number)]
    known = {
        each.name: each for lesson in lessons for each in lesson.questions
    } | settings.questions
    if name not in known:
        words = gettext('There is no question {name!r}. A name looks like "05-reversal".')
        raise LookupError(words.format(name=name))
    return known[name]
