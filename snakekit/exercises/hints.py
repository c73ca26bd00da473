"""Help that climbs: a nudge, the plan in words, the lines shuffled, and last the solution."""

from collections import Counter
from types import FunctionType

from snakekit.checker.exercise import Exercise
from snakekit.checker.source_text import shuffled_lines, source_of
from snakekit.exercises.cards import Part, Shown, message
from snakekit.exercises.registry import exercise_named, settings

SHUFFLED = "Here are the lines of one solution, shuffled. Put them in order, and indent them."

times_asked: Counter[str] = Counter()


def hint(name: object, level: int | None = None) -> Shown:
    """Show a hint for an exercise, as in `hint("move")`. Each time you ask, it tells you more."""
    if not settings.hints:
        return message("No hints", [("Hints are off for this assignment.", "")])
    try:
        exercise, method = topic_of(name)
    except LookupError as error:
        return message("No such hint", [(str(error), "")])
    topic = f"{exercise.name}.{method}" if method else exercise.name
    steps = ladder(exercise, method)
    if not steps:
        return message("No hints", [(f"There are no hints for {topic}.", "")])
    times_asked[topic] = level or times_asked[topic] + 1
    given = steps[: times_asked[topic]]
    if len(given) < len(steps):
        onward = "Run this code cell again for the next hint."
    elif not settings.in_assignment:
        onward = f'Still stuck? `solution("{topic}")` shows an answer, and why it works.'
    else:
        onward = "There are no more hints."
    numbered = [(f"{number}. {words}", code) for number, (words, code) in enumerate(given, 1)]
    return message(f"Hint {len(given)} of {len(steps)}: {topic}", [*numbered, (onward, "")])


def solution(name: object) -> Shown:
    """Show our solution to an exercise, as in `solution("move")`, and say why it works."""
    if settings.in_assignment:
        return message("No solution", [("Solutions are off for this assignment.", "")])
    try:
        exercise, method = topic_of(name)
    except LookupError as error:
        return message("No such solution", [(str(error), "")])
    source = source_of(getattr(exercise.solution, method)) if method else exercise.source
    advice = "To make it yours, hide this and write it again from memory."
    return message(f"A solution: {exercise.name}", [("", source), (exercise.why, ""), (advice, "")])


def topic_of(name: object) -> tuple[Exercise, str | None]:
    """Return the exercise and method that `name` means. It may be the function, not its name."""
    title, _, method = str(getattr(name, "__qualname__", name)).strip().partition(".")
    exercise = exercise_named(title)
    if method and method not in vars(exercise.solution):
        raise LookupError(f"{title} has no method called {method}.")
    return exercise, method or None


def ladder(exercise: Exercise, method: str | None) -> list[Part]:
    """Return every hint, gentlest first."""
    steps = [(text, "") for text in exercise.hints_for(method)]
    if not settings.in_assignment:  # the shuffled lines are as good as the solution
        steps.append((SHUFFLED, puzzle(exercise, method)))
    return steps


def puzzle(exercise: Exercise, method: str | None) -> str:
    if not isinstance(exercise.solution, type):
        return "\n".join(shuffled_lines(exercise.source))
    members = vars(exercise.solution)
    names = [name for name in members if isinstance(members[name], FunctionType)]
    blocks = []
    for name in [method] if method else names:
        source = source_of(getattr(exercise.solution, name))
        blocks.append("\n".join([f"# {name}", *shuffled_lines(source)]))
    return "\n\n".join(blocks)
