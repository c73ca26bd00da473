"""Questions that answer back. They are plain HTML and CSS, so they work with no kernel."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from uuid import uuid4

from snakekit.exercises import cards
from snakekit.visuals.slides import KEEP_ARROWS

STYLE = f"""<style>
.snakekit-quiz label {{display:flex;gap:8px;align-items:baseline;padding:0 8px;cursor:pointer}}
.snakekit-quiz label:is(:hover, :focus-within) {{background:{cards.TINT};border-radius:4px}}
.snakekit-quiz details {{display:none}}
.snakekit-quiz label:has(:checked) + div > div {{display:block !important}}
</style>"""


class Choice(NamedTuple):
    text: str
    reply: str
    right: bool = False


class Question(NamedTuple):
    question: str
    choices: list[Choice]
    code: str = ""


def quiz(name: str) -> cards.Shown:
    """Show one of a lesson's questions, such as "05-reversal". Each choice has its own reply."""
    if name not in questions():
        raise LookupError(f'There is no question {name!r}. A name looks like "05-reversal".')
    return cards.Shown(as_text(questions()[name]), as_html(questions()[name]))


@cache
def questions() -> dict[str, Question]:
    """Return every question by name: [reversal] in questions/05.toml is "05-reversal"."""
    found = {}
    for file in files("snakekit.exercises").joinpath("questions").iterdir():
        lesson, _, suffix = file.name.partition(".")
        if suffix == "toml":
            for name, entry in tomllib.loads(file.read_text(encoding="utf-8")).items():
                choices = [Choice(**choice) for choice in entry.pop("choices")]
                found[f"{lesson}-{name}"] = Question(choices=choices, **entry)
    return found


def as_text(asked: Question) -> str:
    code = [asked.code.strip("\n")] if asked.code else []
    return "\n".join([asked.question, *code, *(f"( ) {each.text}" for each in asked.choices)])


def as_html(asked: Question) -> str:
    group = uuid4().hex  # the same question shown twice must not share its buttons
    code = cards.code(asked.code.strip("\n")) if asked.code else ""
    choices = "".join(choice_html(choice, group) for choice in asked.choices)
    body = (
        f'<div id="q{group}">{cards.paragraph(asked.question)}{code}</div>'
        f'<div class="snakekit-quiz" role="radiogroup" aria-labelledby="q{group}" '
        f'onkeydown="{KEEP_ARROWS}">{choices}</div>'
    )
    return STYLE + cards.card("help", "Choose an answer", body)


def choice_html(choice: Choice, group: str) -> str:
    """Return a button, and its reply twice over.

    In an untrusted notebook Jupyter disables the buttons and drops STYLE. The first copy then
    stays hidden, and the second appears as a fold that opens with a click.
    """
    status, heading = ("passed", "Right") if choice.right else ("wrong", "Not quite")
    reply = cards.card(status, heading, cards.paragraph(choice.reply))
    return (
        f'<div><label><input type="radio" name="{group}">{cards.paragraph(choice.text)}</label>'
        f'<div aria-live="polite" style="margin-left:30px"><div style="display:none">{reply}</div>'
        f"<details><summary>Is it this one?</summary>{reply}</details></div></div>"
    )
