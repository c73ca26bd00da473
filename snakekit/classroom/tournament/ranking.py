"""The ranking for the projector. It has no name, file or word that came from a student."""

from typing import NamedTuple

from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.entries import TOTAL
from snakekit.classroom.record.rules import Mark
from snakekit.engine.game import Game
from snakekit.exercises.course.tournament import PILOT, SIDE
from snakekit.exercises.flying import BORROWED, Flight, Standing
from snakekit.visuals import look
from snakekit.visuals.pages import render

RANKING = "ranking.html"
OURS = "The kit's autopilot"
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
        if flights and flights[0].fault != BORROWED and not is_struck_off(mark):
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
    start = Game(width=SIDE, height=SIDE)
    replays = {
        "side": SIDE,
        "head": start.cells[0],
        "direction": start.direction,
        "shown": sorted([ours, *best]),
        "ours": ours,
        "games": [replay_of(entry.flights[0]) for entry in entries],
    }
    return render(
        "classroom/ranking.html", title=title, entries=entries, replays=replays, look=look
    )


def replay_of(flight: Flight) -> tuple[str, str]:
    """Return the moves, and each food as its two digits."""
    return flight.moves, "".join(f"{x}{y}" for x, y in flight.foods)
