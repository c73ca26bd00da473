"""Questions that answer back. They are plain HTML and CSS, so they work with no kernel."""

from uuid import uuid4

from snakekit.exercises.cards import Shown
from snakekit.exercises.question import Question
from snakekit.exercises.registry import question_named
from snakekit.visuals.pages import render


def quiz(name: str) -> Shown:
    """Show one of a lesson's questions, such as "05-reversal". Each choice has its own reply."""
    return shown(question_named(name).translated())


def shown(asked: Question) -> Shown:
    code = [asked.code.strip("\n")] if asked.code else []
    text = "\n".join([asked.question, *code, *(f"( ) {choice}" for choice in asked.choices)])
    group = uuid4().hex  # the same question shown twice must not share its buttons
    return Shown(text, render("cards/question.html", asked=asked, group=group))
