"""The one file in a marks folder from which all the others are made."""

import getpass
import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Self, TypeVar

from msgspec.json import decode, encode
from msgspec.structs import replace

from snakekit.classroom.collecting.documents import Document
from snakekit.classroom.errors import Refused
from snakekit.classroom.record import format_1
from snakekit.classroom.record.entries import (
    Correction,
    Feedback,
    Query,
    Scheme,
    Shown,
    Student,
    Work,
)
from snakekit.classroom.sharing import make_folder, share

RECORD = "record.sqlite"
FORMAT = 2
MAX_WAIT_SECONDS = 120  # for somebody else's change to end
NOT_SHARED = "To let you in, its owner runs `chmod g+ws` on the folder, and grades again."
TABLES = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS settings (name PRIMARY KEY, value);
    CREATE TABLE IF NOT EXISTS students (key PRIMARY KEY, student);
    CREATE TABLE IF NOT EXISTS work (key PRIMARY KEY, feedback, documents);
    CREATE TABLE IF NOT EXISTS corrections (number INTEGER PRIMARY KEY, correction);
    CREATE TABLE IF NOT EXISTS shown (row_id PRIMARY KEY, shown);
    CREATE TABLE IF NOT EXISTS taken (origin, cell, value, PRIMARY KEY (origin, cell));
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""

T = TypeVar("T")


class Record:
    """Use it in a `with` block. SQLite makes each change whole or nothing, and one at a time."""

    def __init__(self, folder: Path, create: bool = False) -> None:
        self.folder, self.path = folder, folder / RECORD
        if not create and not self.path.is_file():
            raise Refused(
                f"{folder} has no {RECORD}. Name a folder that `snakekit grade` wrote with --out. "
                "If an earlier snakekit wrote this one, grade the class into it again."
            )
        self.is_new = not self.path.exists()
        with self.explaining_errors():
            make_folder(folder)
            if self.is_new:
                self.path.touch()  # SQLite would make it writable by its owner alone
            share(self.path)
            self.database = sqlite3.connect(self.path, MAX_WAIT_SECONDS, isolation_level=None)
            found = self.one("PRAGMA user_version")
            if found > FORMAT:
                raise Refused(f"{self.path} has format {found}. Upgrade snakekit to read it.")
            if not found:
                self.database.executescript(TABLES)
            elif found < FORMAT:
                self.migrate()

    def migrate(self) -> None:
        with self.changing():
            if self.one("PRAGMA user_version") == 1:  # another run may just have done it
                format_1.migrate(self.database)
                self.database.execute(f"PRAGMA user_version = {FORMAT}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        is_unused = self.is_new and not self.one("SELECT count(*) FROM settings")
        self.database.close()
        if is_unused:  # a refused first run leaves nothing behind
            self.path.unlink()
            with suppress(OSError):
                self.folder.rmdir()
        if isinstance(error, OSError | sqlite3.Error):
            with self.explaining_errors():
                raise error

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except PermissionError as error:
            raise Refused(f"{error}. If a spreadsheet has that file open, close it.") from error
        except OSError as error:
            raise Refused(f"The work stopped: {error}.") from error
        except sqlite3.Error as error:
            remedy = "" if os.access(self.path, os.W_OK) else f" {NOT_SHARED}"
            raise Refused(f"{self.path} cannot be used: {error}.{remedy}") from error

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Keep others from changing the record. An error undoes all that the block did."""
        self.database.execute("BEGIN IMMEDIATE")
        with self.database:
            yield

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Within `changing`, undo what the block did even if it went well."""
        self.database.execute("SAVEPOINT trial")
        yield
        self.database.execute("ROLLBACK TO trial")

    def one(self, query: str, *values: object) -> Any:
        row = self.database.execute(query, values).fetchone()
        return row and row[0]

    def put(self, table: str, *values: object) -> None:
        marks = ", ".join("?" * len(values))
        self.database.execute(f"REPLACE INTO {table} VALUES ({marks})", values)

    def own_changes(self) -> int:
        return self.database.total_changes

    def others_changes(self) -> int:
        """Return a number that differs once somebody else has changed the record."""
        return int(self.one("PRAGMA data_version"))

    def setting(self, name: str, kind: type[T]) -> T | None:
        value = self.one("SELECT value FROM settings WHERE name = ?", name)
        return decode(value, type=kind) if value else None

    def set(self, name: str, value: object) -> None:
        if encode(value) != self.one("SELECT value FROM settings WHERE name = ?", name):
            self.put("settings", name, encode(value))

    @property
    def scheme(self) -> Scheme:
        if not (scheme := self.setting("scheme", Scheme)):
            raise Refused(f"{self.folder} has no marks yet. Run `snakekit grade`.")
        return scheme

    def students(self) -> dict[str, Student]:
        """Return everyone by key, in the order in which they first came."""
        rows = self.database.execute("SELECT key, student FROM students ORDER BY rowid")
        return {key: decode(student, type=Student) for key, student in rows}

    def student(self, key: str) -> Student | None:
        stored = self.one("SELECT student FROM students WHERE key = ?", key)
        return decode(stored, type=Student) if stored else None

    def save(self, student: Student) -> None:
        self.database.execute(
            "INSERT INTO students VALUES (?, ?) "
            "ON CONFLICT (key) DO UPDATE SET student = excluded.student",
            (student.key, encode(student)),
        )

    def forget(self, student: Student) -> None:
        self.database.execute("DELETE FROM students WHERE key = ?", (student.key,))
        for work in student.works:
            self.database.execute("DELETE FROM work WHERE key = ?", (work.id,))

    def save_work(self, id: str, feedback: dict[str, Feedback], documents: list[Document]) -> None:
        self.put("work", id, encode(feedback), encode(documents))

    def feedback(self, work: Work | None) -> dict[str, Feedback]:
        stored = work and self.one("SELECT feedback FROM work WHERE key = ?", work.id)
        return decode(stored or "{}", type=dict[str, Feedback])

    def documents(self, work: Work) -> list[Document]:
        stored = self.one("SELECT documents FROM work WHERE key = ?", work.id)
        return decode(stored or "[]", type=list[Document])

    def queries(self) -> dict[str, Query]:
        """Return those that the instructor has answered, by id."""
        return self.setting("queries", dict[str, Query]) or {}

    def answers(self) -> dict[str, bool | None]:
        return {id: query.answer for id, query in self.queries().items()}

    def next_work_number(self) -> int:
        number = (self.setting("last work number", int) or 0) + 1
        self.set("last work number", number)
        return number

    def history(self) -> Iterator[Correction]:
        """Yield every correction ever made, oldest first. None is changed or deleted."""
        for (stored,) in self.database.execute("SELECT correction FROM corrections").fetchall():
            yield decode(stored, type=Correction)

    def corrections(self) -> dict[str, dict[str, Correction]]:
        """Return the latest word on each thing, by student and then by what it is about."""
        latest: dict[str, dict[str, Correction]] = defaultdict(dict)
        for each in self.history():
            latest[each.student][each.about] = each
        return latest

    def last_number(self) -> int:
        return self.one("SELECT max(number) FROM corrections") or 0

    def correct(self, correction: Correction) -> None:
        who, when = correction.who or login_name(), datetime.now().astimezone()
        number = self.last_number() + 1
        signed = replace(correction, who=who, when=when.isoformat("T", "seconds"), number=number)
        self.put("corrections", number, encode(signed))

    def show(self, row_id: str, shown: Shown) -> None:
        self.database.execute("INSERT OR IGNORE INTO shown VALUES (?, ?)", (row_id, encode(shown)))

    def shown(self, row_id: str) -> Shown | None:
        stored = self.one("SELECT shown FROM shown WHERE row_id = ?", row_id)
        return decode(stored, type=Shown) if stored else None

    def take_once(self, origin: str, cell: str, value: str) -> bool:
        """Return whether this edit is new. A spreadsheet that stays open saves it again."""
        before = self.one("SELECT value FROM taken WHERE origin = ? AND cell = ?", origin, cell)
        self.put("taken", origin, cell, value)
        return bool(before != value)


def login_name() -> str:
    with suppress(KeyError, OSError):  # a container's user may have no name
        return getpass.getuser()
    return "unknown"
