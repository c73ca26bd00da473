"""Each student's total for the term, and whether they are falling behind."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from snakekit.classroom.term.people import Entry, Member

BIG_FALL = 0.25  # of an assignment's points
PARTLY_EXCUSED = (
    "{} counts as 0: they are excused from some of its versions, and sat none of the others. "
    "To leave it out, excuse them from each."
)


class Policy(NamedTuple):
    """One group of marks, as far as its folders have been graded."""

    weights: dict[str, float]  # by the title of each folder, in the order of the term
    drop: int
    droppable: list[str]
    weight: float = 1  # in the term
    name: str = ""
    takes_best: bool = False
    to_come: tuple[str, ...] = ()  # the titles of the folders that do not exist yet

    @property
    def drop_so_far(self) -> int:
        """One droppable mark is always kept."""
        return min(self.drop, max(len(self.droppable) - 1, 0))


class TermStudent:
    """Missing work counts as 0. Work that waits for a mark leaves the total empty."""

    def __init__(self, member: Member, groups: list[Policy], below: float) -> None:
        """A total under the share `below` is falling behind."""
        self.label, self.section = member.label, member.section
        self.groups, self.below = groups, below
        self.shares: dict[str, float | None] = {
            title: None for group in groups for title in group.weights
        }
        self.group_shares: dict[str, float | None] = {group.name: None for group in groups}
        self.missing: list[str] = []  # folders, or a group of versions of which none was sat
        self.not_sat: list[str] = []  # versions
        self.excused: list[str] = []
        self.dropped: list[str] = []
        self.total: float | None = None
        self.concerns = list(member.doubts)
        entries = defaultdict(list)
        for entry in member.entries:
            entries[entry.title].append(entry)
        for group in groups:
            for title in group.weights:
                self.take(title, entries[title], group)
        if not member.doubts:
            self.add_up()
        self.warnings = [] if member.doubts else list(self.signs_of_falling_behind())

    def take(self, title: str, entries: list[Entry], group: Policy) -> None:
        marks = [each.mark for each in entries]
        marks = [mark for mark in marks if mark.student.has_handed_in or mark.total is not None]
        if any(entry.is_excused for entry in entries):
            self.excused.append(title)
        elif not marks and group.takes_best:
            self.not_sat.append(title)
        elif not marks:
            self.missing.append(title)
            self.shares[title] = 0
        elif len(marks) > 1:
            self.concerns.append(
                f"{title} has two rows for this student. Remove one with --forget."
            )
        elif (mark := marks[0]).total is not None:
            self.shares[title] = mark.total / mark.scheme.total
            if mark.concerns or mark.is_unmatched:
                self.concerns.append(f"The report in {title} has a question about this mark.")

    def add_up(self) -> None:
        """A group in which nothing counts yet is left out, and the others share its weight."""
        left_out = {*self.excused, *self.not_sat}
        waiting = [t for t, share in self.shares.items() if share is None and t not in left_out]
        for group in self.groups:
            if group.weights.keys().isdisjoint(waiting):
                self.group_shares[group.name] = self.share_of(group)
        counted = {name: share for name, share in self.group_shares.items() if share is not None}
        if waiting:
            self.concerns.append(f"There is no total until this is marked: {', '.join(waiting)}.")
        elif counted:
            weights = {group.name: group.weight for group in self.groups}
            self.total = weighted_mean(counted, weights, [])

    def share_of(self, group: Policy) -> float | None:
        shares = {t: share for t in group.weights if (share := self.shares[t]) is not None}
        if group.takes_best:
            return max(shares.values()) if shares else self.share_with_no_version(group)
        if not shares:
            return None
        dropped = best_to_drop(shares, group)
        self.dropped += dropped
        return weighted_mean(shares, group.weights, dropped)

    def share_with_no_version(self, group: Policy) -> float | None:
        if all(title in self.excused for title in group.weights):
            return None
        if any(title in self.excused for title in group.weights):
            self.concerns.append(PARTLY_EXCUSED.format(group.name))
        self.missing.append(group.name)
        return 0

    def signs_of_falling_behind(self) -> Iterator[str]:
        if self.total is not None and round(self.total, 4) < self.below:
            yield f"The total is below {self.below:.0%}."
        yield from filter(None, map(self.sign_in, self.groups))

    def sign_in(self, group: Policy) -> str:
        """Only the folders of one group are known to be in order of time."""
        if not group.weights:
            return ""
        if group.takes_best:
            to_come = f" Still to be graded: {', '.join(group.to_come)}." if group.to_come else ""
            return f"{group.name} is missing.{to_come}" if group.name in self.missing else ""
        where = f" in {group.name}" if len(self.groups) > 1 else ""
        *earlier, last = (self.shares[title] for title in group.weights)
        marked = [share for share in earlier if share is not None]
        if list(group.weights)[-1] in self.missing:
            return f"The latest assignment{where} is missing."
        if len(group.weights.keys() & self.missing) > 1:
            return f"More than one assignment{where} is missing."
        if marked and last is not None and mean(marked) - last >= BIG_FALL:
            return f"The latest mark{where} is far below the earlier ones."
        return ""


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
