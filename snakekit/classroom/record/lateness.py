"""How late a student was, and what that costs. Nothing is taken off without a rule."""

from datetime import timedelta
from math import ceil
from typing import NamedTuple

from snakekit.classroom.collecting.people import Person
from snakekit.classroom.record.entries import Delivery, LateRule, Scheme

ONLY_FILE_DATE = (
    "The file is dated after the due date, but copying changes a file's date, so nothing was "
    "taken off. Add a `days late` line."
)
HOW_LATE = "The system does not say how late this was. Add a `days late` line."


class Lateness(NamedTuple):
    is_late: bool = False
    days: int | None = None  # started days, after any extension, if that is known
    penalty: float = 0
    doubt: str = ""


def lateness(
    scheme: Scheme,
    delivery: Delivery | None,
    people: list[Person],
    extension: float | None,
    stated_days: float | None,
) -> Lateness:
    rule = scheme.late or LateRule()
    if stated_days is not None:
        return charged(scheme, stated_days - (extension or 0))
    if delivery is None:
        return Lateness()
    people = people if delivery.by_system else []  # the roster knows nothing of an emailed file
    time = delivery.time or next((person.time for person in people if person.time), None)
    if scheme.due and (time or not delivery.by_system):
        after = (time or delivery.file_date) - scheme.due - timedelta(minutes=rule.grace_minutes)
        found = charged(scheme, after / timedelta(days=1) - (extension or 0))
        if time or rule.trust_file_dates or not found.is_late:
            return found
        return Lateness(doubt=ONLY_FILE_DATE)
    if not delivery.late and not any(person.late for person in people):
        return Lateness()
    if extension:
        return Lateness(True, doubt=HOW_LATE if scheme.late else "")
    return charged(scheme, 1)._replace(days=None, doubt=HOW_LATE if rule.percent_a_day else "")


def charged(scheme: Scheme, days: float) -> Lateness:
    if days <= 0:
        return Lateness()
    rule = scheme.late or LateRule()
    percent = min(rule.percent_once + rule.percent_a_day * ceil(days), 100)
    return Lateness(True, ceil(days), round(scheme.total * percent / 100, 2))
