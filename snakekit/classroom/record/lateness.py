"""How late a student was, and what that costs. Nothing is taken off without a rule.

This computer's time zone plays no part. A time with no zone is read in that of the due date.
"""

from datetime import UTC, datetime, timedelta
from math import ceil
from typing import NamedTuple

from snakekit.classroom.collecting.people import Person
from snakekit.classroom.record.entries import Delivery, LateRule, Scheme

DAY = timedelta(days=1)
FURTHEST_EAST, FURTHEST_WEST = timedelta(hours=14), timedelta(hours=-12)

ONLY_FILE_DATE = (
    "The file is dated after the due date, but copying changes a file's date, so nothing was "
    "taken off. Add a `days late` line."
)
NO_ZONE = (
    "How late this file is depends on the time zone, so it was given the best one. "
    "Write `due` with its zone, as in 2027-01-10T17:00:00+01:00."
)
HOW_LATE = "The system does not say how late this was. Add a `days late` line."
NO_DUE = "There is a late rule but no `due` in assignment.toml, so nothing was taken off."
NO_TIME = (
    "It is not known when this was handed in, so nothing was taken off. Give --roster a new "
    "grading worksheet, downloaded with Moodle set to English; or add a `days late` line."
)
UNREAD_EXTENSION = (
    "This was late, but Moodle may have given an extension that could not be read, so nothing was "
    "taken off. Add an `extension` line, with 0 if there was none."
)
DISAGREES = (
    "Moodle and `due` disagree on whether this was late, so nothing was taken off. "
    "Check that `due` is by Moodle's clock, or add a `days late` line."
)
HANDED_IN_AGAIN = (
    "The worksheet has a later submission than the one that was marked. Grade a new download."
)


class Lateness(NamedTuple):
    is_late: bool = False
    days: int | None = None  # started days, after any extension, if that is known
    penalty: float = 0
    doubt: str = ""


class Deadline:
    """One student's. Of the instructor's extension and Moodle's, the longer counts."""

    def __init__(self, scheme: Scheme, people: list[Person], extension: float | None) -> None:
        self.scheme, self.people, self.extension = scheme, people, extension
        self.rule = scheme.late or LateRule()
        self.extra_days = extension or 0.0
        for person in people:
            if person.own_due and scheme.due:
                self.extra_days = max(self.extra_days, after(scheme.due, person.own_due) / DAY)

    def lateness(self, delivery: Delivery | None, stated_days: float | None) -> Lateness:
        """The instructor's word comes first, then the system's, and last the date of the file."""
        if stated_days is not None:
            return self.charged(stated_days - self.extra_days)
        if delivery is None:
            return Lateness()
        if delivery.time and self.scheme.due:
            return self.by_time(self.scheme.due, delivery.time, delivery.late)
        if delivery.late:
            return self.by_word()
        if delivery.late is False and delivery.by_system:
            return Lateness()
        if delivery.by_system and not delivery.time:
            return self.in_doubt(NO_TIME)
        if not self.scheme.due:
            return self.in_doubt(NO_DUE)
        return self.by_file_date(self.scheme.due, delivery.file_date)

    def by_time(self, due: datetime, time: datetime, called_late: bool | None) -> Lateness:
        overdue = after(due, time)
        found = self.charged_for(overdue)
        if any(person.time and person.time > time for person in self.people):
            return found._replace(doubt=HANDED_IN_AGAIN)
        if found.is_late and self.extension is None:
            if any(person.may_have_extension and not person.own_due for person in self.people):
                return self.in_doubt(UNREAD_EXTENSION)
            if called_late is False:
                return self.in_doubt(DISAGREES)
        if called_late and overdue < timedelta(0):
            return self.in_doubt(DISAGREES)
        return found

    def by_word(self) -> Lateness:
        """The system says "late" and no more, which is at least one day begun."""
        if self.extension:
            return self.in_doubt(HOW_LATE)._replace(is_late=True)
        doubt = HOW_LATE if self.rule.percent_a_day else ""
        return self.charged(1)._replace(days=None, doubt=doubt)

    def by_file_date(self, due: datetime, date: datetime) -> Lateness:
        if date.tzinfo and not due.tzinfo:
            in_utc = date - due.replace(tzinfo=UTC)
            least = self.charged_for(in_utc + FURTHEST_WEST)
            most = self.charged_for(in_utc + FURTHEST_EAST)
        else:
            least = most = self.charged_for(after(due, date))
        if least.is_late and not self.rule.trust_file_dates:
            return Lateness(doubt=ONLY_FILE_DATE)
        return least._replace(doubt=NO_ZONE) if least.penalty != most.penalty else least

    def in_doubt(self, doubt: str) -> Lateness:
        """With no rule, no mark depends on it."""
        return Lateness(doubt=doubt if self.scheme.late else "")

    def charged_for(self, overdue: timedelta) -> Lateness:
        grace = timedelta(minutes=self.rule.grace_minutes)
        return self.charged((overdue - grace - self.extra_days * DAY) / DAY)

    def charged(self, days: float) -> Lateness:
        if days <= 0:
            return Lateness()
        percent = min(self.rule.percent_once + self.rule.percent_a_day * ceil(days), 100)
        return Lateness(True, ceil(days), round(self.scheme.total * percent / 100, 2))


def after(due: datetime, time: datetime) -> timedelta:
    return time.replace(tzinfo=time.tzinfo or due.tzinfo) - due
