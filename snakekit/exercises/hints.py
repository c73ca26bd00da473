"""Help that climbs: a nudge, the plan in words, the lines shuffled, and last the solution."""

from collections import Counter
from types import FunctionType

from snakekit.checker.exercise import Exercise
from snakekit.checker.source_text import shuffled_lines, source_of
from snakekit.exercises.cards import Part, Shown, message
from snakekit.exercises.registry import exercise_named, settings
from snakekit.language import N_, gettext
from snakekit.language.documents import translated_code

SHUFFLED = N_("Here are the lines of one solution, shuffled. Put them in order, and indent them.")
NO_HINTS = N_("No hints")
HINTS_ARE_OFF = N_("Hints are off for this assignment.")
HAS_NO_HINTS = N_("There are no hints for {topic}.")
HINT_NUMBER = N_("Hint {number} of {total}: {topic}")
STILL_STUCK = N_('Still stuck? `solution("{topic}")` shows an answer, and why it works.')
SOLUTIONS_ARE_OFF = N_("Solutions are off for this assignment.")
NO_SUCH_METHOD = N_("{name} has no method called {method}.")

times_asked: Counter[str] = Counter()


def hint(name: object, level: int | None = None) -> Shown:
    """Show a hint for an exercise, as in `hint("move")`. Each time you ask, it tells you more."""
    if not settings.hints:
        return message(gettext(NO_HINTS), [(gettext(HINTS_ARE_OFF), "")])
    try:
        exercise, method = topic_of(name)
    except LookupError as error:
        return message(gettext("No such hint"), [(str(error), "")])
    topic = f"{exercise.name}.{method}" if method else exercise.name
    steps = ladder(exercise, method)
    if not steps:
        return message(gettext(NO_HINTS), [(gettext(HAS_NO_HINTS).format(topic=topic), "")])
    times_asked[topic] = level or times_asked[topic] + 1
    given = steps[: times_asked[topic]]
    if len(given) < len(steps):
        onward = gettext("Run this code cell again for the next hint.")
    elif not settings.in_assignment:
        onward = gettext(STILL_STUCK).format(topic=topic)
    else:
        onward = gettext("There are no more hints.")
    numbered = [(f"{number}. {words}", code) for number, (words, code) in enumerate(given, 1)]
    heading = gettext(HINT_NUMBER).format(number=len(given), total=len(steps), topic=topic)
    return message(heading, [*numbered, (onward, "")])


def solution(name: object) -> Shown:
    """Show our solution to an exercise, as in `solution("move")`, and say why it works."""
    if settings.in_assignment:
        return message(gettext("No solution"), [(gettext(SOLUTIONS_ARE_OFF), "")])
    try:
        exercise, method = topic_of(name)
    except LookupError as error:
        return message(gettext("No such solution"), [(str(error), "")])
    source = source_of(getattr(exercise.solution, method)) if method else exercise.source
    advice = gettext("To make it yours, hide this and write it again from memory.")
    parts = [("", translated_code(source)), (gettext(exercise.why), ""), (advice, "")]
    return message(gettext("A solution: {name}").format(name=exercise.name), parts)


def topic_of(name: object) -> tuple[Exercise, str | None]:
    """Return the exercise and method that `name` means. It may be the function, not its name."""
    title, _, method = str(getattr(name, "__qualname__", name)).strip().partition(".")
    exercise = exercise_named(title)
    if method and method not in vars(exercise.solution):
        raise LookupError(gettext(NO_SUCH_METHOD).format(name=title, method=method))
    return exercise, method or None


def ladder(exercise: Exercise, method: str | None) -> list[Part]:
    """Return every hint, gentlest first."""
    steps = [(text, "") for text in exercise.hints_for(method)]
    if not settings.in_assignment:  # the shuffled lines are as good as the solution
        steps.append((gettext(SHUFFLED), puzzle(exercise, method)))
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
