"""What the record holds. These are stored as JSON, so a change here is a change of format."""

from datetime import datetime
from hashlib import blake2b
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from snakekit.classroom.collecting.file_names import Identity
from snakekit.language.catalog import ENGLISH
from snakekit.tournament.referee import Flight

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
    pictures: dict[str, str] = {}  # the question's, each as a data URL, by its path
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
    due: datetime | None = None  # with its zone, if the instructor gave one
    late: LateRule | None = None
    handed_out: list[str] = []  # every text that has stood round the written answers
    on_paper: bool = False  # an exam: what was written is marked in its answers.csv
    language: str = ENGLISH  # of the ranking, and of feedback on work that has none of its own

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
    from_exam: bool = False  # it was given to `exam`, so it may have no column for marks


class Delivery(Struct):
    """The files that a student is marked on."""

    digest: str
    source: str  # the folder or zip that they came in
    files: list[str]
    file_date: datetime  # an instant; or with no zone, as a zip has it
    by_system: bool = False
    attempt: int = 0
    late: bool | None = None  # by the system's word, if it has given one
    time: datetime | None = None  # the same, by the system's clock


class Finding(Struct):
    """What the checker made of one answer, before any correction."""

    version: str  # changes only when the student hands in another answer
    fingerprint: str  # of the part
    file: str = ""
    credit: float | None = None  # from 0 to 1, or None if a person must decide
    mistake: str = ""  # what the class report counts it under
    attempted: bool = True
    doubt: str = ""  # why a person should look
    flights: list[Flight] = []  # a pilot's games


class Translation(Struct):
    """The checker's words on one answer, in the student's language."""

    language: str
    html: str
    text: str


class Feedback(Struct):
    """What there is to show about one answer. Only `html` is markup, and we made it."""

    answer: str
    html: str = ""
    text: str = ""
    on_hidden_case: bool = False
    translation: Translation | None = None

    def told_in(self, language: str) -> "Feedback":
        if self.translation and self.translation.language == language:
            return replace(self, html=self.translation.html, text=self.translation.text)
        return self


class Work(Struct):
    """One delivery, and what was found in it. A later one replaces it, but never deletes it."""

    id: str  # under which the record keeps its documents and feedback
    number: int  # larger for work that was entered later
    delivery: Delivery
    findings: dict[str, Finding] = {}
    marked_by: str = ""  # a digest of all that the findings depend on
    problem: str = ""  # why there are no findings
    doubts: list[str] = []
    came_with_strangers: bool = False  # as another section's namesake would
    language: str = ""  # of its feedback, if not the scheme's


class Student(Struct):
    """One row of the gradebook. With no work, they are only on the roster."""

    key: str
    identity: Identity
    works: list[Work] = []  # oldest first
    set_aside: list[str] = []  # the digests of deliveries that are not among those
    aliases: list[str] = []  # the other names that they have had
    nickname: str = ""  # in a tournament
    is_unread: bool = False  # their first files have come, and are still to be read

    @property
    def label(self) -> str:
        return self.identity.label

    @property
    def has_handed_in(self) -> bool:
        return bool(self.works) or self.is_unread


class Query(Struct):
    """What only the instructor can tell us, as a question to answer with yes or no."""

    id: str
    student: str
    text: str
    answer: bool | None = None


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
