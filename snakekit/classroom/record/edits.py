"""Find what was changed in a copy of gradebook.csv or corrections.csv, however old the copy."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.correcting import Edit
from snakekit.classroom.record.enrolment import Names
from snakekit.classroom.record.entries import (
    ADJUSTMENTS,
    BONUS,
    EXTENSION,
    NOTE,
    PENALTY,
    TOTAL,
    WIDGET,
    Published,
    Shown,
)
from snakekit.classroom.record.sheets import (
    ABOUT,
    ADJUSTED_BY,
    COMMENT,
    CORRECTIONS,
    GRADEBOOK,
    LINE_COLUMNS,
    LINE_ID,
    MISSING,
    POINTS,
    ROW_ID,
    STANDING,
    STUDENT,
    WHO,
    Cells,
    changed_cells,
    checked_text,
    extra_column,
    parse_sheet,
    rows_in,
    section_title,
)
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import ROUNDED_ID, folded, number_in

NOTHING = Shown("", {}, {}, {})
SEEM_TO_ADD_UP = (BONUS, PENALTY, EXTENSION)  # a second line could mean "more", or "instead"


class SheetReader:
    """Compares each row of one file with what that row showed when it was written."""

    def __init__(
        self, record: Record, marks: ClassMarks, published: Published, content: bytes
    ) -> None:
        self.record, self.marks, self.published, self.content = record, marks, published, content
        self.names = Names((mark.student for mark in marks.marks), marks.roster)
        subjects = [*marks.scheme.parts, TOTAL, NOTE, *ADJUSTMENTS]
        self.subjects = {folded(name): name for name in subjects}
        self.is_older_copy = False

    def edits(self) -> Iterator[Edit]:
        raise NotImplementedError

    def shown(self, row_id: str | None) -> Shown:
        shown = self.record.shown(row_id) if row_id else None
        return replace(shown, student=self.marks.owner_of(shown.student)) if shown else NOTHING

    def subject(self, text: str, where: str) -> str:
        if folded(text) not in self.subjects:
            raise Refused(f"{where}: {text!r} is not one of {', '.join(self.subjects.values())}.")
        return self.subjects[folded(text)]

    def is_about(self, shown: Shown, name: str) -> bool:
        """A spreadsheet may have rounded a long id, or lost the letters of a name."""
        if shown is NOTHING:
            return False
        if name == shown.cells[STUDENT] or ROUNDED_ID.fullmatch(name) or "?" in name:
            return True
        return any(student.key == shown.student for student in self.names.matching(name))

    def not_yet_taken(self, origin: str, changes: Cells) -> Cells:
        return {
            title: text
            for title, text in changes.items()
            if not origin or self.record.take_once(origin, title, text)
        }


class GradebookReader(SheetReader):
    def edits(self) -> Iterator[Edit]:
        table = parse_sheet(self.record.folder / GRADEBOOK, self.content, [STUDENT, TOTAL])
        section = section_title(self.marks.scheme.parts)
        rows = list(rows_in(table))
        typed_sections = {where: cells.pop(section, "") for where, cells in rows}
        choices = filter(None, [self.published.rows, self.published.first_rows])
        without_ids = min(choices, key=lambda ids: self.distance(rows, ids), default={})
        current_ids = set(self.published.rows.values())
        for where, cells in rows:
            row_id = cells.get(ROW_ID, "")
            if row_id and not self.is_about(self.shown(row_id), cells[STUDENT]):
                raise Refused(
                    f"{where}: the row id {row_id} is not one that {cells[STUDENT]} has had in "
                    "this folder. Sort whole rows only, or delete gradebook.csv to get a new one."
                )
            row_id = row_id or self.id_by_name(cells, without_ids) or ""
            shown = self.shown(row_id)
            if row_id and row_id not in current_ids:
                self.is_older_copy = True
            self.refuse_a_move(shown.cells.get(section, ""), typed_sections[where], where)
            for title, text in self.not_yet_taken(row_id, self.changes(shown, cells)).items():
                student = shown.student or self.names.find(cells[STUDENT], where).key
                edit = Edit(student, self.column(title, text, where), GRADEBOOK, where, shown)
                if edit.about == NOTE:
                    yield edit._replace(comment=self.own_note(shown, text, where))
                else:
                    follows = edit.about == TOTAL and is_sum(shown.cells | cells, section)
                    yield edit._replace(points="" if follows else text)

    def refuse_a_move(self, shown: str, typed: str, where: str) -> None:
        """A spreadsheet may turn the section 1-2 into a date, which is nobody's edit."""
        if typed in ("", shown):
            return
        if not self.marks.sections and not shown:
            raise extra_column(where, "section", typed)
        if folded(typed) != folded(shown) and folded(typed) in map(folded, self.marks.sections):
            raise Refused(f"{where}: sections come from the roster. Change {typed!r} there.")

    def id_by_name(self, cells: Cells, ids: dict[str, str]) -> str | None:
        found = self.names.matching(cells[STUDENT])
        return ids.get(found[0].key) if len(found) == 1 else None

    def distance(self, rows: list[tuple[str, Cells]], ids: dict[str, str]) -> int:
        unknown = (cells for _, cells in rows if not cells.get(ROW_ID))
        return sum(len(self.changes(self.shown(self.id_by_name(c, ids)), c)) for c in unknown)

    def changes(self, shown: Shown, cells: Cells) -> Cells:
        editable = {title: cells[title] for title in cells if title not in (STUDENT, ROW_ID)}
        if shown is NOTHING and editable.get(NOTE) == MISSING:  # only on an earlier roster
            del editable[NOTE]
        return changed_cells(shown.cells, editable, numbers=editable.keys() - {NOTE})

    def column(self, title: str, text: str, where: str) -> str:
        if title == ADJUSTED_BY:
            raise Refused(f"{where}: add a `bonus` or `penalty` line to {CORRECTIONS} instead.")
        if self.subjects.get(title) not in (*self.marks.scheme.parts, TOTAL, NOTE):
            raise extra_column(where, title, text)
        return self.subjects[title]

    def own_note(self, shown: Shown, text: str, where: str) -> str:
        """Leave out what we wrote in the cell ourselves, which will go out of date."""
        for ours in shown.notes:
            text = re.sub(rf"(?<!\w){re.escape(ours)}(; |$)", "", text, count=1)
        return checked_text(text.strip("; "), self.content, where)


def is_sum(cells: Cells, section: str) -> bool:
    """A total that was only brought up to date should go on following its parts."""
    others = (STUDENT, section, TOTAL, NOTE, ROW_ID, ADJUSTED_BY)
    parts = [number_in(text) for title, text in cells.items() if title not in others]
    added_up = sum(filter(None, [*parts, number_in(cells.get(ADJUSTED_BY, ""))]))
    return None not in parts and number_in(cells[TOTAL]) == round(added_up, 2)


class Line(NamedTuple):
    """Which correction a line of corrections.csv is."""

    student: str
    about: str
    origin: str  # the same in every saved copy of this line, if the file has ids
    shown: Shown  # what we wrote there, or NOTHING for a new line
    who: str = ""


class CorrectionsReader(SheetReader):
    def edits(self) -> Iterator[Edit]:
        table = parse_sheet(self.record.folder / CORRECTIONS, self.content, LINE_COLUMNS[:3])
        stamp = next(filter(None, map(LINE_ID.fullmatch, map(folded, table.header))), None)
        self.id_title = stamp[0] if stamp else ""
        number = int(stamp[1]) if stamp else self.published.number
        self.is_older_copy = number < self.published.number
        ours = ["", *LINE_COLUMNS, self.id_title]
        self.published.own_titles = [title for title in table.header if folded(title) not in ours]
        present = set()
        for where, cells in rows_in(table):
            edit = self.line_edit(where, cells)
            if edit.about in SEEM_TO_ADD_UP and (edit.student, edit.about) in present:
                raise Refused(
                    f"{where}: {cells[STUDENT]} has another `{edit.about}` line above. "
                    "Keep one line, with the whole amount."
                )
            present.add((edit.student, edit.about))
            if (edit.points, edit.comment, edit.own_columns) != (None, None, {}):
                yield edit
        yield from self.deleted_lines(present, number, str(table.path))

    def deleted_lines(
        self, present: set[tuple[str, str]], number: int, where: str
    ) -> Iterator[Edit]:
        """Undo each correction that this copy once had. It was made after correction `number`."""
        for key, mark in self.marks.by_key.items():
            for about, made in mark.latest.items():
                # A file made from nothing has never held what was marked in the widget.
                was_there = made.number <= number and (self.id_title or made.made_in != WIDGET)
                if was_there and (key, about) not in present:
                    yield Edit(key, about, CORRECTIONS, where, NOTHING, points="", comment="")

    def line_edit(self, where: str, cells: Cells) -> Edit:
        line = self.identified(where, cells)
        own_titles = list(map(folded, self.published.own_titles))
        editable = {
            title: cells[title] for title in (POINTS, COMMENT, *own_titles) if title in cells
        }
        changes = changed_cells(line.shown.cells, editable, numbers=[POINTS])
        if line.shown.cells.get(STANDING) and cells.get(STANDING) == "":  # cleared, to confirm it
            changes[POINTS] = cells[POINTS]
        changes = self.not_yet_taken(line.origin, changes)
        if COMMENT in changes:
            checked_text(changes[COMMENT], self.content, where)
        # Whoever adds a line was looking at the student's row in the gradebook.
        row = self.shown(self.published.rows.get(line.student))
        return Edit(
            line.student,
            line.about,
            made_in=CORRECTIONS,
            where=where,
            shown=row if line.shown is NOTHING else line.shown,
            points=changes.get(POINTS),
            comment=changes.get(COMMENT),
            own_columns={title: changes[title] for title in own_titles if title in changes},
            who=line.who,
        )

    def identified(self, where: str, cells: Cells) -> Line:
        row_id = cells.get(self.id_title, "")
        shown = self.shown(row_id)
        if self.is_about(shown, cells[STUDENT]) and cells[ABOUT] == shown.cells[ABOUT]:
            return Line(shown.student, cells[ABOUT], row_id, shown)
        student = self.names.find(cells[STUDENT], where).key
        about = self.subject(cells[ABOUT], where)
        who = "" if row_id else cells.get(WHO, "")  # a copy of another line has that one's name
        if self.id_title:
            return Line(student, about, f"{self.id_title} {student} {about}", NOTHING, who)
        # A file with no ids can only be compared with what we last wrote.
        last_id = self.published.lines.get(student, {}).get(about)
        return Line(student, about, "", self.shown(last_id), who)
