"""What the record holds. These are stored as JSON, so a change here is a change of format."""

from datetime import datetime
from hashlib import blake2b
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from snakekit.classroom.collecting.file_names import Identity
from snakekit.exercises.flying import Flight

# What a correction can be about, apart from a part of the assignment.
TOTAL, NOTE = "total", "note"
BONUS, PENALTY, EXTENSION, DAYS_LATE = ADJUSTMENTS = ("bonus", "penalty", "extension", "days late")
WIDGET = "mark()"

Percent = Annotated[float, Meta(ge=0, le=100)]


def digest(*values: object) -> str:
    """Return a short text that changes when any of the values does."""
    return blake2b(msgspec.json.encode(values), digest_size=8).hexdigest()


def storable(text: str) -> str:
    """Return text without the halves of letters that Python allows and UTF-8 does not."""
    return text.encode(errors="replace").decode()


class Part(Struct):
    """An exercise, or a written question."""

    points: float
    fingerprint: str  # changes when an answer must be marked again
    question: str = ""
    to_beat: list[Flight] = []  # in a tournament, our own pilot's games


class LateRule(Struct, forbid_unknown_fields=True):
    """The percentages are of the assignment's points."""

    percent_once: Percent = 0
    percent_a_day: Percent = 0
    grace_minutes: Annotated[float, Meta(ge=0)] = 0
    trust_file_dates: bool = False


class Scheme(Struct):
    """The assignment, as far as marks depend on it."""

    title: str
    folder: str  # from the marks folder
    parts: dict[str, Part]
    due: datetime | None = None
    late: LateRule | None = None

    @property
    def maxima(self) -> dict[str, float]:
        return {name: part.points for name, part in self.parts.items()}

    @property
    def total(self) -> float:
        return sum(self.maxima.values())


class RosterFile(Struct):
    name: str
    content: bytes
    column: str | None


class Delivery(Struct):
    """The files that a student is marked on."""

    digest: str
    source: str  # the folder or zip that they came in
    files: list[str]
    file_date: datetime
    by_system: bool = False
    attempt: int = 0
    late: bool = False  # by the system's word
    time: datetime | None = None  # the same


class Finding(Struct):
    """What the checker made of one answer, before any correction."""

    version: str  # of the answer
    fingerprint: str  # of the part
    file: str = ""
    credit: float | None = None  # from 0 to 1, or None if a person must decide
    mistake: str = ""  # what the class report counts it under
    attempted: bool = True
    doubt: str = ""  # why a person should look
    flights: list[Flight] = []  # a pilot's games


class Feedback(Struct):
    """What there is to show about one answer. Only `html` is markup, and we made it."""

    answer: str
    html: str = ""
    text: str = ""
    on_hidden_case: bool = False


class Student(Struct):
    """One row of the gradebook. With no delivery, they are only on the roster."""

    key: str
    identity: Identity
    delivery: Delivery | None = None
    findings: dict[str, Finding] = {}
    marked_by: str = ""  # a digest of the fingerprints that the findings are for
    problem: str = ""  # why there are no findings
    doubts: list[str] = []
    replaced: list[str] = []  # the digests of their other deliveries
    aliases: list[str] = []  # the other names that they have had
    nickname: str = ""  # in a tournament

    @property
    def label(self) -> str:
        return self.identity.label

    @property
    def has_handed_in(self) -> bool:
        return bool(self.delivery or self.problem)


class Correction(Struct):
    """A person's decision. One with no amount and no comment undoes those before it."""

    student: str
    about: str  # a part, TOTAL, NOTE or one of ADJUSTMENTS
    amount: float | None = None  # for a part or the total, a share of its points
    comment: str = ""
    version: str = ""  # of what the person was looking at
    made_in: str = ""  # a file's name, or WIDGET
    who: str = ""
    when: str = ""
    own_columns: dict[str, str] = {}
    number: int = 0  # its place among all corrections

    @property
    def is_empty(self) -> bool:
        return self.amount is None and not self.comment


class Shown(Struct):
    """A row as it was written to a CSV file, so that a change to any copy can be told."""

    student: str
    cells: dict[str, str]
    versions: dict[str, str]  # of each part and the total
    maxima: dict[str, float]  # the same
    notes: list[str] = []  # what we wrote in the note, as against the instructor


class Published(Struct):
    """The CSV files as they were last written."""

    rows: dict[str, str] = {}  # each student's row id in the gradebook
    lines: dict[str, dict[str, str]] = {}  # the same in corrections.csv, by what each is about
    number: int = 0  # of the last correction
    own_titles: list[str] = []  # of the columns that the instructor added to corrections.csv
    settled: list[str] = []  # digests of the copies that hold no edit still to take
    first_rows: dict[str, str] = {}  # `rows` for a gradebook from before the record
