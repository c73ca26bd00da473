"""A learner's saved work: seeing how far it has come, using it again, and taking it home."""

import sys
from base64 import b64encode
from html import escape
from typing import Any

from snakekit.exercises import cards
from snakekit.exercises.cards import Shown
from snakekit.exercises.catalog import LESSONS, Lesson
from snakekit.exercises.registry import exercise_named
from snakekit.learner import store

BUTTON = (
    "display:inline-block;margin:8px 0 2px;padding:6px 14px;border-radius:6px;"
    "background:#0b6bb5;color:#fff;font-weight:600;text-decoration:none"
)
CELL = "text-align:left;padding:2px 14px 2px 0;vertical-align:top"
BEFORE_DOWNLOAD = (
    "The download has your saved answers, and your notebooks as they were last saved when this "
    "code cell ran. If you are on Binder, keep a copy: it forgets everything when you leave."
)


def recall(name: str) -> Any:
    """Return your saved answer, or ours if you have none, as in `move = recall("move")`."""
    exercise = exercise_named(name)
    if store.is_saved(name):
        try:
            return store.load(name)
        except store.LoadError as error:
            print(f"{error}\nOur {name} stands in for it.", file=sys.stderr)
    return exercise.solution


def progress() -> Shown:
    """Show which exercises of the course you have passed, and a button to download your work."""
    names = [exercise.name for lesson in LESSONS for exercise in lesson.exercises]
    heading = f"You have passed {sum(map(store.is_saved, names))} of {len(names)} exercises"
    lines = [f"{each.number} {each.title}: {'  '.join(ticks(each))}" for each in LESSONS]
    address = f"data:application/zip;base64,{b64encode(store.zipped_work()).decode()}"
    body = (
        f'<table style="margin:6px 0;font-size:13px">{"".join(map(table_row, LESSONS))}</table>'
        f'<a download="my-snake.zip" href="{address}" style="{BUTTON}">Download my work</a>'
        + cards.paragraph(BEFORE_DOWNLOAD)
    )
    return Shown("\n".join([heading, *lines]), cards.card("help", heading, body))


def ticks(lesson: Lesson) -> list[str]:
    """Return the name of each exercise, after a sign for whether it is done."""
    return [
        f"{cards.SIGNS['passed' if store.is_saved(each.name) else 'not started']} {each.name}"
        for each in lesson.exercises
    ]


def table_row(lesson: Lesson) -> str:
    link = f'<a href="{lesson.notebook}">{lesson.number} {escape(lesson.title)}</a>'
    exercises = " ".join(map(chip, ticks(lesson)))
    return (
        f'<tr style="background:none"><td style="{CELL};white-space:nowrap">{link}</td>'
        f'<td style="{CELL}">{exercises}</td></tr>'
    )


def chip(label: str) -> str:
    is_done = label.startswith(cards.SIGNS["passed"])
    look = "background:rgba(0,158,115,.22);font-weight:600" if is_done else "opacity:.75"
    style = f"display:inline-block;padding:0 7px;margin:1px 0;border-radius:9px;{look}"
    return f'<span style="{style}">{escape(label)}</span>'
