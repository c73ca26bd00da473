"""Check a person's edits, and enter them in the record as corrections."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.entries import NOTE, TOTAL, Correction, Shown
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import number_in, spelled

MAX_DAYS = 1000


class Edit(NamedTuple):
    """What a person typed. What is None was left as it was."""

    student: str
    about: str
    made_in: str
    where: str
    shown: Shown  # what they were looking at
    points: str | None = None
    comment: str | None = None
    own_columns: dict[str, str] = {}
    who: str = ""


def enter(
    record: Record, marks: ClassMarks, edits: Iterable[Edit], any_amount: bool = False
) -> list[str]:
    """Return a line about each correction that was made."""
    made: dict[tuple[str, str], tuple[Correction, Correction]] = {}  # the old, and the new
    typed: dict[tuple[str, str], Edit] = {}
    for edit in edits:
        if not (mark := marks.by_key.get(edit.student)):
            raise Refused(f"{edit.where}: this student is no longer in the gradebook.")
        slot = edit.student, edit.about
        if edit.points:
            other = typed.setdefault(slot, edit)
            if number_in(other.points or "") != number_in(edit.points):
                raise Refused(
                    f"{edit.where}: {mark.student.label} already has another correction for "
                    f"{edit.about}, in {other.where}."
                )
        old = replace(mark.latest.get(edit.about, Correction(*slot)), student=edit.student)
        made[slot] = old, corrected(made.get(slot, (old, old))[1], edit, mark, any_amount)
    changed = [new for old, new in made.values() if not (old.is_empty and new.is_empty)]
    for correction in sorted(changed, key=lambda each: each.about == TOTAL):  # after its parts
        record.correct(correction)
    return [described(each, marks.by_key[each.student]) for each in changed]


def corrected(old: Correction, edit: Edit, mark: Mark, any_amount: bool) -> Correction:
    own_columns = old.own_columns | edit.own_columns
    new = replace(old, made_in=edit.made_in, who=edit.who, own_columns=own_columns)
    if edit.points is not None or old.is_empty:
        new.version = edit.shown.versions.get(edit.about, mark.versions.get(edit.about, ""))
        new.amount = amount_in(edit, mark, any_amount) if edit.points else None
        is_confirmed = edit.shown.cells.get("comment") == old.comment
        if new.version != old.version and edit.about != TOTAL and not is_confirmed:
            new.comment = ""  # it was about another answer
    if edit.comment is not None:
        new.comment = edit.comment
    return new


def amount_in(edit: Edit, mark: Mark, any_amount: bool) -> float:
    number = number_in(edit.points or "")
    if number is None or number < 0 or edit.about == NOTE:
        raise Refused(
            f"{edit.where}: {edit.points!r} is not a mark or a number of days. "
            "Write a number from 0 up, such as 1.5."
        )
    now = mark.maxima.get(edit.about)
    if now is None:
        if number > max(MAX_DAYS, mark.scheme.total):
            raise Refused(f"{edit.where}: {edit.points} is too large for {edit.about}.")
        return number
    seen = edit.shown.maxima.get(edit.about, now)
    most = seen if number <= round(seen, 2) else now  # the points may just have been raised
    if number > round(most, 2) and not any_amount:
        raise Refused(
            f"{edit.where}: {spelled(number)} is more than {edit.about} is worth, which is "
            f"{spelled(most)}. For extra points, add a `bonus` line to corrections.csv."
        )
    return 1 if number == round(most, 2) else number / most


def amount_text(correction: Correction, mark: Mark) -> str:
    """Return the amount as people write it: a share becomes points."""
    if correction.amount is None:
        return ""
    return spelled(correction.amount * mark.maxima.get(correction.about, 1))


def described(correction: Correction, mark: Mark) -> str:
    most = mark.maxima.get(correction.about)
    amount = amount_text(correction, mark)
    what = f"{amount} / {spelled(most)}" if amount and most else amount or "a comment"
    return f"{mark.student.label}, {correction.about}: {'undone' if correction.is_empty else what}"
