"""Help that climbs: a nudge, the plan in words, the lines shuffled, and last the solution."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from snakekit.exercises import cards, listing
from snakekit.exercises.cards import Shown
from snakekit.exercises.exercise import Exercise, code_names
from snakekit.exercises.registry import exercise_named, settings

SHUFFLED = "Here are the lines of one solution, shuffled. Put them in order, and indent them."

Step = tuple[str, str]  # some words, and some code to show under them

times_asked: Counter[str] = Counter()


def hint(name: Any, level: int | None = None) -> Shown:
    """Show a hint for an exercise, as in `hint("move")`. Each time you ask, it tells you more."""
    if not settings.hints:
        return shown("No hints", [("Hints are off for this assignment.", "")])
    try:
        exercise, method = topic_of(name)
    except LookupError as error:
        return shown("No such hint", [(str(error), "")])
    topic = f"{exercise.name}.{method}".rstrip(".")
    steps = ladder(exercise, method)
    times_asked[topic] = level or times_asked[topic] + 1
    given = steps[: times_asked[topic]]
    if len(given) < len(steps):
        onward = "Run this code cell again for the next hint."
    elif settings.solutions:
        onward = f'Still stuck? `solution("{topic}")` shows an answer, and why it works.'
    else:
        onward = "There are no more hints."
    numbered = [(f"{number}. {words}", code) for number, (words, code) in enumerate(given, 1)]
    return shown(f"Hint {len(given)} of {len(steps)}: {topic}", [*numbered, (onward, "")])


def solution(name: Any) -> Shown:
    """Show our solution to an exercise, as in `solution("move")`, and say why it works."""
    if not settings.solutions:
        return shown("No solution", [("Solutions are off for this assignment.", "")])
    try:
        exercise, method = topic_of(name)
    except LookupError as error:
        return shown("No such solution", [(str(error), "")])
    source = listing.plain_source(getattr(exercise.solution, method)) if method else exercise.source
    advice = "To make it yours, hide this and write it again from memory."
    return shown(f"A solution: {exercise.name}", [("", source), (exercise.why, ""), (advice, "")])


def topic_of(name: Any) -> tuple[Exercise, str]:
    """Return the exercise and method that `name` means. It may be the function, not its name."""
    title, _, method = str(getattr(name, "__qualname__", name)).strip().partition(".")
    exercise = exercise_named(title)
    if method and method not in exercise.methods:
        raise LookupError(f"{title} has no method called {method}.")
    return exercise, method


def ladder(exercise: Exercise, method: str) -> list[Step]:
    """Return every hint, gentlest first. For a whole class, each step covers every method."""
    hints = exercise.hints
    if not isinstance(hints, Mapping):
        words = list(hints)
    elif method:
        words = list(hints.get(method, ()))
    else:
        labelled = [[f"`{name}`: {text}" for text in texts] for name, texts in hints.items()]
        words = ["\n".join(step) for step in zip(*labelled, strict=False)]
    steps = [(text, "") for text in words]
    # The shuffled lines are as good as the solution, so an assignment has neither.
    return [*steps, (SHUFFLED, puzzle(exercise, method))] if settings.solutions else steps


def puzzle(exercise: Exercise, method: str) -> str:
    if not isinstance(exercise.solution, type):
        return "\n".join(listing.shuffled_lines(exercise.source))
    written = code_names(exercise.solution)
    names = [name for name in vars(exercise.solution) if f"{exercise.name}.{name}" in written]
    blocks = []
    for name in [method] if method else names:
        source = listing.plain_source(getattr(exercise.solution, name))
        blocks.append("\n".join([f"# {name}", *listing.shuffled_lines(source)]))
    return "\n\n".join(blocks)


def shown(heading: str, steps: list[Step]) -> Shown:
    text = "\n".join([heading, *(part for step in steps for part in step if part)])
    body = "".join(
        "".join(map(cards.paragraph, words.splitlines())) + (cards.code(code) if code else "")
        for words, code in steps
    )
    return Shown(text, cards.card("help", heading, body))
