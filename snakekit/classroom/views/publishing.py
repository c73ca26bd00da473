"""Bring every file in a marks folder into line with the record, and lose no edit in doing so."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from snakekit.classroom.record import upgrading
from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.confirming import answered_in, confirm_sheet
from snakekit.classroom.record.correcting import enter
from snakekit.classroom.record.edits import CorrectionsReader, GradebookReader
from snakekit.classroom.record.entries import Published, digest
from snakekit.classroom.record.sheets import CONFIRM, CORRECTIONS, GRADEBOOK, read_sheets
from snakekit.classroom.record.store import Record
from snakekit.classroom.views import feedback, gradebook
from snakekit.classroom.views.files import write
from snakekit.classroom.views.ranking import RANKING, ranking, ranking_page
from snakekit.classroom.views.report import REPORT, SECTIONS, write_reports
from snakekit.language.choice import speaking

IMPORTS = {"canvas": "canvas-import.csv", "moodle": "moodle-import.csv"}
READERS = {CORRECTIONS: CorrectionsReader, GRADEBOOK: GradebookReader}


class Publication(NamedTuple):
    marks: ClassMarks
    written: list[str]
    taken: list[str]  # a line about each new correction
    older_copies: list[str]


def publish(record: Record) -> Publication:
    """Edits enter the record before the files that hold them are replaced, so a kill loses none.

    If a file is saved or a mark is given meanwhile, start again.
    """
    taken, older_copies = [], []
    while True:
        with record.changing():
            read, others = read_sheets(record.folder), record.others_changes()
            marks = ClassMarks(record)
            published, news, older = take_edits(record, marks, read)
            marks = ClassMarks(record) if news else marks
            sheets = {
                CORRECTIONS: gradebook.corrections(record, marks, published),
                GRADEBOOK: gradebook.gradebook(record, marks, published),
                CONFIRM: confirm_sheet(marks.queries, record.queries()),
            }
            published.settled = list(map(digest, [*read.values(), *sheets.values()]))
            record.set("published", published)
        taken += news
        older_copies += older
        with record.changing():
            if record.others_changes() == others:
                written = write_views(record, marks)
                if write_sheets(record.folder, read, sheets):
                    upgrading.finish(record.folder)
                    edited = [GRADEBOOK, CONFIRM] if sheets[CONFIRM] else [GRADEBOOK]
                    return Publication(marks, edited + written, taken, older_copies)


def take_edits(
    record: Record, marks: ClassMarks, read: dict[str, bytes]
) -> tuple[Published, list[str], list[str]]:
    """Return what was last published, a line on each edit, and which files were older copies."""
    published = record.setting("published", Published)
    is_upgrade = published is None and upgrading.is_old(record.folder)
    published = upgrading.upgrade(record, marks) if is_upgrade else published or Published()
    readers = {
        name: READERS[name](record, marks, published, read[name])
        for name in READERS
        if read[name] and digest(read[name]) not in published.settled
    }
    edits = [edit for reader in readers.values() for edit in reader.edits()]
    news = enter(record, marks, edits, any_amount=is_upgrade)  # a bonus was once typed as a mark
    if digest(read[CONFIRM]) not in published.settled:
        news += take_answers(record, marks, read[CONFIRM])
    return published, news, [name for name, reader in readers.items() if reader.is_older_copy]


def take_answers(record: Record, marks: ClassMarks, content: bytes) -> list[str]:
    """Return a line about each new answer in confirm.csv."""
    answered, news = record.queries(), []
    # Our own words are kept where we have them, as a spreadsheet may have lost letters.
    ours = answered | {query.id: query for query in marks.queries}
    for typed in answered_in(record.folder, content):
        if marks.answers.get(typed.id) != typed.answer:
            query = answered[typed.id] = replace(ours.get(typed.id, typed), answer=typed.answer)
            question = query.text.partition("?")[0]
            news.append(f"{query.student}: {question}? {'Yes' if query.answer else 'No'}")
    if news:
        record.set("queries", answered)
    return news


def write_views(record: Record, marks: ClassMarks) -> list[str]:
    folder, written = record.folder, [REPORT, feedback.FEEDBACK]
    if not marks.scheme.on_paper:
        written.append(feedback.CODE)
    stems = feedback.file_stems(mark.student for mark in marks.by_key.values())
    feedback.write_students_files(record, marks, stems)
    entries = ranking(marks)
    places = {entry.nickname: entry.place for entry in entries}
    write_reports(marks, stems, folder, places)
    if marks.sections:
        written.insert(1, SECTIONS)
    if entries:
        with speaking(marks.scheme.language):
            write(folder / RANKING, ranking_page(marks.scheme.title, entries))
        written.append(RANKING)
    if feedback.needs_zip(marks):
        feedback.write_zip(folder, marks, stems)
        written.append(feedback.FEEDBACK_ZIP)
    if marks.roster and marks.roster.column_title:
        totals = {id: mark.total for id, mark in marks.by_person.items() if mark.total is not None}
        shares = {id: total / marks.scheme.total for id, total in totals.items()}
        written.append(IMPORTS[marks.roster.system])
        write(folder / written[-1], marks.roster.import_file(shares))
    for name in {RANKING, feedback.FEEDBACK_ZIP, *IMPORTS.values()} - set(written):
        (folder / name).unlink(missing_ok=True)  # its marks are out of date
    return written


def write_sheets(folder: Path, read: dict[str, bytes], sheets: dict[str, bytes]) -> bool:
    """Return whether they were written. One that has been saved since it was read is not."""
    for name, content in sheets.items():
        if read_sheets(folder)[name] != read[name]:
            return False
        if not content:
            (folder / name).unlink(missing_ok=True)
        elif content != read[name]:
            write(folder / name, content)
    return True
