"""Moodle's worksheet dates one delivery: the one that Moodle held when it was downloaded."""

from snakekit.classroom.collecting.people import Person
from snakekit.classroom.record.entries import Delivery


def date_by_worksheet(
    delivery: Delivery, earlier: list[Delivery], people: list[Person], is_at_hand: bool
) -> None:
    """Give `delivery` the worksheet's time, unless that is known to be another delivery's.

    `is_at_hand` says that its files were given in this run, and so are still Moodle's latest.
    """
    person = next((each for each in people if each.time or each.late is not None), None)
    if person is None or any(is_receipt_for(person, other) for other in earlier):
        return
    is_undated = delivery.time is None
    if is_at_hand or is_undated or delivery.time == person.time:
        delivery.time, delivery.late = person.time, person.late


def is_receipt_for(person: Person, delivery: Delivery) -> bool:
    if person.time:
        return delivery.time == person.time
    return delivery.time is None and delivery.late == person.late
