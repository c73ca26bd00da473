"""The rows of gradebook.csv and corrections.csv."""

from collections.abc import Iterator

from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.correcting import amount_text
from snakekit.classroom.record.entries import ADJUSTMENTS, NOTE, TOTAL, Published, Shown, digest
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.record.sheets import (
    ADJUSTED_BY,
    LINE_COLUMNS,
    MISSING,
    ROW_ID,
    STUDENT,
    section_title,
)
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import folded, for_spreadsheet, spelled


def gradebook(record: Record, marks: ClassMarks, published: Published) -> bytes:
    """Return the file, and note in the record and in `published` what each row shows."""
    sums = [ADJUSTED_BY, TOTAL] if any(mark.adjusted_by for mark in marks.marks) else [TOTAL]
    section = [section_title(marks.scheme.parts)] if marks.sections else []
    header = [STUDENT, *section, *marks.scheme.parts, *sums, NOTE]
    titles, rows = list(map(folded, header)), [[*header, ROW_ID]]
    for mark in marks.marks:
        amounts = {ADJUSTED_BY: mark.adjusted_by or None, TOTAL: mark.total}
        numbers = [*mark.points.values(), *(amounts[title] for title in sums)]
        who = [mark.student.label, "; ".join(mark.sections)] if section else [mark.student.label]
        row = [*who, *map(spelled, numbers), full_note(mark)]
        shown = as_shown(mark, titles, row)
        shown.notes = list(our_notes(mark))
        published.rows[shown.student] = row_id = shown_as(record, shown, mark.last_number)
        rows.append([*row, row_id])
    return for_spreadsheet(rows)


def corrections(record: Record, marks: ClassMarks, published: Published) -> bytes:
    """The same for the corrections, with those that have lapsed."""
    published.number, published.lines = record.last_number(), {}
    header = [*LINE_COLUMNS[:4], *published.own_titles, *LINE_COLUMNS[4:]]
    titles, rows = list(map(folded, header)), [[*header, f"{ROW_ID} {published.number}"]]
    for mark in marks.marks:
        for about, made in (mark.corrections | mark.lapsed).items():
            own = [made.own_columns.get(folded(title), "") for title in published.own_titles]
            row = [mark.student.label, about, amount_text(made, mark), made.comment, *own]
            row += [standing(mark, about), made.who, made.when]
            row_id = shown_as(record, as_shown(mark, titles, row), made.number)
            published.lines.setdefault(mark.student.key, {})[about] = row_id
            rows.append([*row, row_id])
    return for_spreadsheet(rows)


def as_shown(mark: Mark, titles: list[str], row: list[str]) -> Shown:
    return Shown(mark.student.key, dict(zip(titles, row, strict=True)), mark.versions, mark.maxima)


def shown_as(record: Record, shown: Shown, number: int) -> str:
    row_id = "r" + digest(shown, number)[:12]  # the letter keeps it from looking like a number
    record.show(row_id, shown)
    return row_id


def standing(mark: Mark, about: str) -> str:
    if about in mark.lapsed:
        return "lapsed"
    if about == TOTAL and mark.total_needs_review:
        return "to review"
    return "" if about in (*mark.maxima, NOTE, *ADJUSTMENTS) else "not in the assignment"


def our_notes(mark: Mark) -> Iterator[str]:
    if mark.is_excused:
        yield "excused"
    elif not mark.student.has_handed_in:
        yield MISSING
    if mark.lateness.is_late:
        yield f"days late: {mark.lateness.days}" if mark.lateness.days else "late"
    yield from (concern.replace("`", "").removesuffix(".") for concern in mark.concerns)
    if mark.is_unmatched:
        yield "This name matches nobody on the roster"
    if mark.awaited:
        yield f"to mark: {', '.join(mark.awaited)}"
    if mark.corrected:
        yield f"corrected: {', '.join(mark.corrected)}"
    if len(mark.people) > 1:
        yield f"group of: {', '.join(person.name or person.id for person in mark.people)}"


def full_note(mark: Mark) -> str:
    own = mark.corrections[NOTE].comment if NOTE in mark.corrections else ""
    ours = (note for note in our_notes(mark) if note not in own.split("; "))
    return "; ".join(filter(None, [*ours, own]))
