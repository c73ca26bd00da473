"""The ranking for the projector. It has no name, file or word that came from a student."""

from typing import NamedTuple

from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.entries import TOTAL
from snakekit.classroom.record.rules import Mark
from snakekit.engine.game import Game
from snakekit.exercises.course.tournament import PILOT
from snakekit.language import N_, gettext, pgettext
from snakekit.tournament.referee import Flight
from snakekit.tournament.score import SIDE, Standing
from snakekit.visuals import look
from snakekit.visuals.pages import render

RANKING = "ranking.html"
OURS = N_("The kit's autopilot")
BOARDS = 6  # that are replayed side by side


class Entry(NamedTuple):
    nickname: str
    flights: list[Flight]
    place: int = 0  # ours takes none

    @property
    def standing(self) -> Standing:
        return Standing.after(self.flights)


def ranking(marks: ClassMarks) -> list[Entry]:
    """Return the pilots that count and ours, best first. Equals share a place, after ours."""
    if not (part := marks.scheme.parts.get(PILOT.name)) or not part.to_beat:
        return []
    entries = [Entry(OURS, part.to_beat)]
    for mark in sorted(marks.marks, key=lambda mark: mark.student.nickname):
        flights = mark.findings[PILOT.name].flights if PILOT.name in mark.findings else []
        if flights and not flights[0].is_void and not is_struck_off(mark):
            entries.append(Entry(mark.student.nickname, flights))
    places: dict[Standing, int] = {}
    for place, standing in enumerate(sorted((e.standing for e in entries[1:]), key=Standing.rank)):
        places.setdefault(standing, place + 1)
    entries[1:] = [entry._replace(place=places[entry.standing]) for entry in entries[1:]]
    return sorted(entries, key=lambda entry: entry.standing.rank())


def is_struck_off(mark: Mark) -> bool:
    return mark.given(PILOT.name) == 0 or mark.given(TOTAL) == 0


def ranking_page(title: str, entries: list[Entry]) -> str:
    ours = next(index for index, entry in enumerate(entries) if not entry.place)
    best = [index for index, entry in enumerate(entries) if entry.place][: BOARDS - 1]
    entries = [each if each.place else each._replace(nickname=gettext(OURS)) for each in entries]
    start = Game(width=SIDE, height=SIDE)
    replays = {
        "side": SIDE,
        "head": start.cells[0],
        "direction": start.direction,
        "shown": sorted([ours, *best]),
        "ours": ours,
        "words": replay_words(),
        "games": [replay_of(entry.flights[0]) for entry in entries],
    }
    return render(
        "classroom/ranking.html", title=title, entries=entries, replays=replays, look=look
    )


def replay_words() -> dict[str, str]:
    """Return what the page's script says. It fills in the placeholders itself."""
    return {
        "play": pgettext("a replay's button", "Play"),
        "pause": pgettext("a replay's button", "Pause"),
        "board": gettext("Game 1 of {nickname}"),
        "going": gettext("Length {length}, step\u00a0{step}"),
        "crashed": gettext("Crashed at {length}, step\u00a0{step}"),
        "filled": gettext("Filled at {length}, step\u00a0{step}"),
        "stopped": gettext("Stopped at {length}, step\u00a0{step}"),
    }


def replay_of(flight: Flight) -> tuple[str, str]:
    """Return the moves, and each food as its two digits."""
    return flight.moves, "".join(f"{x}{y}" for x, y in flight.foods)
