"""Evidence to and from the plain data of JSON, for the sandbox's reply and for a handout's key.

A capture is its text, a problem is a list, and an empty text stands for None. Released handouts
hold observations in this form.
"""

from typing import Any

from snakekit.checker.observe.evidence import (
    Capture,
    Counted,
    Effect,
    Evidence,
    Hotspot,
    Labour,
    Observation,
    Returned,
    Work,
)
from snakekit.runtime.problem import Line, Problem

MAX_CHARACTERS = 2_000
MAX_LINES_QUOTED = 3


def evidence_data(evidence: Evidence) -> list[object]:
    observations = [observation_data(each) if each else None for each in evidence.observations]
    return [observations, evidence.work, evidence.unwritten, evidence.missing]


def observation_data(observation: Observation) -> list[object]:
    return [
        [capture_data(effect) for effect in observation.steps],
        capture_data(observation.state),
        capture_data(observation.inside),
        observation.printed,
        observation.ran,
    ]


def capture_data(found: Capture | Problem | None) -> str | Problem:
    if isinstance(found, Capture):
        return found.text
    return found or ""


def evidence_from(data: Any) -> Evidence:
    """Make evidence from its data, whoever wrote that. Anything else raises ValueError."""
    try:
        observations, work, unwritten, missing = data
        return Evidence(
            observations=[observation_from(each) if each else None for each in observations],
            work=list(map(work_from, work)),
            unwritten=list(map(str, unwritten)),
            missing=list(map(str, missing)),
        )
    except (TypeError, LookupError, OverflowError) as error:
        raise ValueError("this is not evidence") from error


def observation_from(data: Any) -> Observation:
    steps, state, inside, printed, ran = data
    if not steps:
        raise ValueError("an observation has at least one step")
    return Observation(
        steps=tuple(map(effect_from, steps)),
        state=capture_from(state) if isinstance(state, str) else problem_from(state),
        inside=capture_from(str(inside)),
        printed=short(printed),
        ran=tuple(map(str, ran)),
    )


def effect_from(data: object) -> Effect:
    return Returned(data) if isinstance(data, str) else problem_from(data)


def capture_from(text: str) -> Capture | None:
    return Capture(text) if text else None


def work_from(data: Any) -> Work:
    if isinstance(data[0], str):
        return problem_from(data)
    counts, hotspot = data
    return Counted(list(map(float, counts)), hotspot_from(hotspot) if hotspot else None)


def hotspot_from(data: Any) -> Hotspot:
    labour, code, line, amount, helper, call, is_partial = data
    return Hotspot(
        Labour(labour),
        short(code),
        int(line),
        int(amount),
        short(helper),
        short(call),
        bool(is_partial),
    )


def problem_from(data: Any) -> Problem:
    kind, summary, lines, bases = data
    quoted = [
        Line(short(function), int(number), short(text))
        for function, number, text in lines[:MAX_LINES_QUOTED]
    ]
    return Problem(short(kind), short(summary), tuple(quoted), tuple(map(short, bases)))


def short(text: object) -> str:
    return str(text)[:MAX_CHARACTERS]
