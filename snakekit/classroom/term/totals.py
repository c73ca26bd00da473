"""Each student's total for the term, and whether they are falling behind."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from snakekit.classroom.term.people import Entry, Member

BIG_FALL = 0.25  # of an assignment's points


class Policy(NamedTuple):
    weights: dict[str, float]  # by the title of each folder, in the order of the term
    drop: int
    droppable: list[str]
    below: float  # a total under this share is falling behind


class TermStudent:
    """Missing work counts as 0. Work that waits for a mark leaves the total empty."""

    def __init__(self, member: Member, policy: Policy) -> None:
        self.label, self.policy = member.label, policy
        self.shares: dict[str, float | None] = dict.fromkeys(policy.weights)
        self.missing: list[str] = []
        self.excused: list[str] = []
        self.dropped: list[str] = []
        self.total: float | None = None
        self.concerns = list(member.doubts)
        entries = defaultdict(list)
        for entry in member.entries:
            entries[entry.title].append(entry)
        for title in policy.weights:
            self.take(title, entries[title])
        if not member.doubts:
            self.add_up()
        self.warnings = [] if member.doubts else list(self.signs_of_falling_behind())

    def take(self, title: str, entries: list[Entry]) -> None:
        marks = [each.mark for each in entries]
        marks = [mark for mark in marks if mark.student.has_handed_in or mark.total is not None]
        if any(entry.is_excused for entry in entries):
            self.excused.append(title)
        elif not marks:
            self.missing.append(title)
            self.shares[title] = 0
        elif len(marks) > 1:
            self.concerns.append(
                f"{title} has two rows for this student. Remove one with --forget."
            )
        elif (mark := marks[0]).total is not None:
            self.shares[title] = mark.total / mark.scheme.total
            if mark.concerns:
                self.concerns.append(f"The report in {title} has a question about this mark.")

    def add_up(self) -> None:
        counted = [title for title in self.shares if title not in self.excused]
        shares = {title: share for title, share in self.shares.items() if share is not None}
        if waiting := ", ".join(title for title in counted if title not in shares):
            self.concerns.append(f"There is no total until this is marked: {waiting}.")
        elif counted:
            self.dropped = best_to_drop(shares, self.policy)
            self.total = weighted_mean(shares, self.policy.weights, self.dropped)

    def signs_of_falling_behind(self) -> Iterator[str]:
        if self.total is not None and round(self.total, 4) < self.policy.below:
            yield f"The total is below {self.policy.below:.0%}."
        *earlier, last = self.shares.values()
        marked = [share for share in earlier if share is not None]
        if list(self.shares)[-1] in self.missing:
            yield "The latest assignment is missing."
        elif len(self.missing) > 1:
            yield "More than one assignment is missing."
        elif marked and last is not None and mean(marked) - last >= BIG_FALL:
            yield "The latest mark is far below the earlier ones."


def weighted_mean(shares: dict[str, float], weights: dict[str, float], dropped: list[str]) -> float:
    kept = [title for title in shares if title not in dropped]
    return sum(shares[each] * weights[each] for each in kept) / sum(weights[each] for each in kept)


def best_to_drop(shares: dict[str, float], policy: Policy) -> list[str]:
    """Return the marks whose dropping gives the best total, so a better mark never lowers one.

    With unequal weights those need not be the lowest. This is Dinkelbach's method: drop what pulls
    hardest below the total so far, and repeat while the total rises. One droppable mark is kept.
    """
    droppable = [title for title in policy.droppable if title in shares]
    count, weights = min(policy.drop, max(len(droppable) - 1, 0)), policy.weights
    best, total = list[str](), -1.0
    while True:
        pulls = {title: weights[title] * (shares[title] - total) for title in droppable}
        dropped = sorted(droppable, key=pulls.__getitem__)[:count]
        if (better := weighted_mean(shares, weights, dropped)) <= total:
            return best
        best, total = dropped, better
