"""Migrate a record from format 1, which kept only the last work of each student."""

import sqlite3
from pathlib import Path
from typing import Any

import msgspec
from msgspec.json import decode, encode

from snakekit.classroom.collecting.canvas import ASSIGNMENT, is_canvas
from snakekit.classroom.collecting.file_names import CANVAS, MOODLE
from snakekit.classroom.collecting.likeness import likenesses
from snakekit.classroom.collecting.people import Roster
from snakekit.classroom.collecting.rosters import read_roster, roster_table
from snakekit.classroom.record.entries import RosterFile, Scheme, Student
from snakekit.classroom.record.receipts import date_by_worksheet


def migrate(database: sqlite3.Connection) -> None:
    roster = migrate_roster(database)
    for key, stored in database.execute("SELECT key, student FROM students").fetchall():
        student = student_from(decode(stored))
        if roster and student.identity.system == MOODLE:
            for work in student.works:
                if work.delivery.by_system:
                    date_by_worksheet(work.delivery, [], roster.people_of(student.identity), True)
        database.execute("UPDATE students SET student = ? WHERE key = ?", (encode(student), key))


def student_from(old: dict[str, Any]) -> Student:
    """The fields of a work were the student's own, and its documents are under their key."""
    works = []
    if delivery := old["delivery"]:
        if old["identity"]["system"] != CANVAS or not delivery["by_system"]:
            delivery["late"] = None  # False stood for "not said" too
        works.append(old | {"id": old["key"], "number": 0})
    is_unread = bool(old["problem"]) and not works
    new = {"works": works, "set_aside": old["replaced"], "is_unread": is_unread}
    return msgspec.convert(old | new, Student)


def migrate_roster(database: sqlite3.Connection) -> Roster | None:
    """Name the column that the marks have been going into, as format 1 chose it each time."""
    settings = dict(database.execute("SELECT name, value FROM settings"))
    if "roster" not in settings:
        return None
    file, scheme = (
        decode(settings["roster"], type=RosterFile),
        decode(settings["scheme"], type=Scheme),
    )
    header = roster_table(Path(file.name), file.content).header
    if not file.column and is_canvas(header):
        found = [match for match in map(ASSIGNMENT.fullmatch, header) if match]
        alike = [match for match in found if likenesses(match[1]) & likenesses(scheme.title)]
        file.column = (alike or found)[0][0]
        database.execute("UPDATE settings SET value = ? WHERE name = 'roster'", (encode(file),))
    return read_roster(Path(file.name), file.content, file.column, scheme.title, scheme.total)
