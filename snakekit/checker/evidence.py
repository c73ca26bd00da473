"""What an answer did, as plain data that can leave the sandbox or go in a handout."""

from typing import Any, NamedTuple

from snakekit.learner.problem import Line, Problem

Effect = str | Problem  # the text of a snapshot, or why there is none
MOST_CHARACTERS = 2_000


class Seen(NamedTuple):
    """What an answer did with one case.

    A function has one step: a snapshot of its result and then its arguments. A class has a step
    for each call, the making included, and they end early at an error that is not in `raises`.
    """

    steps: tuple[Effect, ...]
    state: Effect = ""
    inside: str = ""  # a snapshot of the object
    printed: str = ""
    ran: tuple[str, ...] = ()  # the methods that were called, by the case or by each other

    @property
    def problem(self) -> Problem | None:
        """What ended the case, if it ended in an error."""
        endings = (self.state, self.steps[-1])
        return next((each for each in endings if isinstance(each, Problem)), None)


class Evidence(NamedTuple):
    """What an answer did with a plan."""

    seen: list[Seen | None]  # None where it was not tried, since it had to be stopped before
    work: list[list[float] | Problem]  # for each cost, the count at each size
    unwritten: list[str]  # the methods that are still stubs, or [""] for such a function
    missing: list[str]


def evidence_from(data: Any) -> Evidence:
    """Make evidence from its JSON, whoever wrote that. Anything else raises ValueError."""
    try:
        seen, work, unwritten, missing = data
        return Evidence(
            [seen_from(each) if each else None for each in seen],
            [problem_in(w) if w and type(w[0]) is str else list(map(float, w)) for w in work],
            list(map(str, unwritten)),
            list(map(str, missing)),
        )
    except (TypeError, LookupError, OverflowError) as error:
        raise ValueError("this is not evidence") from error


def seen_from(data: Any) -> Seen:
    (first, *rest), state, inside, printed, ran = data
    steps = tuple(map(effect_in, (first, *rest)))
    return Seen(steps, effect_in(state), str(inside), short(printed), tuple(map(str, ran)))


def effect_in(data: Any) -> Effect:
    return data if type(data) is str else problem_in(data)


def problem_in(data: Any) -> Problem:
    kind, summary, lines, bases = data
    quoted = tuple(Line(short(name), int(number), short(text)) for name, number, text in lines[:3])
    return Problem(short(kind), short(summary), quoted, tuple(map(short, bases)))


def short(text: object) -> str:
    return str(text)[:MOST_CHARACTERS]
