"""The tournament's games, and what they earn: a mark, and a place."""

from typing import NamedTuple

from snakekit.language import N_, gettext, ngettext
from snakekit.tournament.referee import Flight

SIDE, GAMES = 8, 5
CELLS = SIDE * SIDE
MAX_LINES = 2_000_000  # in one game; a pilot that searches twice for each step runs 800,000
MAX_LINES_IN_ALL = 20_000_000  # to load the pilot, or for all the games of a check
FOR_FOOD = 0.8  # of a game's points; the rest is for speed
QUICK = 750  # steps; a plain cycle takes about 1,050, one with shortcuts 670, and ours 490

DOES_NOT_COUNT = N_("Your pilot uses the kit's own pilot, so it does not count. Write your own.")
FALLS_SHORT = N_("Your pilot does not fill every board.")


def credit_for(flights: list[Flight]) -> float:
    """Return the share of the points that these games earn, rounded down to a whole percent."""
    meals = sum(max(flight.length - 1, 0) for flight in flights) / (CELLS - 1)
    quick = sum(not flight.fault and len(flight.moves) <= QUICK for flight in flights)
    share = (FOR_FOOD * meals + (1 - FOR_FOOD) * quick) / len(flights)
    return int(round(100 * share, 6)) / 100


def advice_for(flights: list[Flight]) -> str | None:
    """Return what keeps these games from all the points, if anything does."""
    if flights[0].is_void:
        return gettext(DOES_NOT_COUNT)
    if any(flight.fault for flight in flights):
        return gettext(FALLS_SHORT)
    if credit_for(flights) < 1:
        return ngettext(
            "Your pilot fills every board. For all the points, do it in {count} step or fewer.",
            "Your pilot fills every board. For all the points, do it in {count} steps or fewer.",
            QUICK,
        ).format(count=QUICK)
    return None


class Standing(NamedTuple):
    """What pilots are ranked by."""

    wins: int
    mean_length: float
    mean_steps: float  # of the wins

    @classmethod
    def after(cls, flights: list[Flight]) -> "Standing":
        steps = [len(flight.moves) for flight in flights if not flight.fault]
        length = sum(flight.length for flight in flights) / len(flights)
        return cls(len(steps), length, sum(steps) / max(len(steps), 1))

    def rank(self) -> tuple[float, ...]:
        """Sort by wins, then by length, then by speed."""
        return (-self.wins, -self.mean_length, self.mean_steps)
