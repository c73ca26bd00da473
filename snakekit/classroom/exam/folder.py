"""What an exam's folder holds. These are stored, so a change here is a change of format.

A paper is kept whole, as it was printed and with its answers. So marking needs neither the
exercises nor the generators that made it, which may have changed since.
"""

import gzip
import zlib
from pathlib import Path
from typing import Annotated

import msgspec
import tomli_w
from msgspec import Meta, Struct

from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.settings import read_settings
from snakekit.classroom.record.entries import RosterFile
from snakekit.classroom.views.files import write
from snakekit.drills.answers import answer_text
from snakekit.drills.task import Task
from snakekit.language.catalog import ENGLISH

SETTINGS, PRINTED = "exam.toml", "printed.json.gz"
PAPERS, ADDED_PAPERS, KEY = "papers.html", "papers-added.html", "key.html"
FORMAT = 1
OPENING = (
    "# Keep this folder from students: every paper follows from the secret.\n"
    "# For the marks, you may change a question's points, or delete its line to leave it out.\n"
)
REMAKE = f"Restore it from a backup. Or delete it, keep {SETTINGS}, and repeat your first `exam`."


class Versioned(Struct):
    format: int


class Settings(Versioned, forbid_unknown_fields=True):
    """exam.toml, which an instructor may edit."""

    title: str
    secret: Annotated[str, Meta(min_length=8)]
    points: Annotated[dict[str, Annotated[float, Meta(gt=0, le=10**6)]], Meta(min_length=1)]


class Slot(Struct):
    """A place that every paper has: for a kind of drill, or for a written question."""

    number: int
    topic: str  # the name of the exercise, or of the written question
    points: float  # as printed
    kind: str = ""
    file: str = ""  # from the exam's folder, if the exercise is an instructor's
    text: str = ""  # a written question's Markdown
    pictures: dict[str, str] = {}  # its pictures as data URLs, by their paths in the text

    @property
    def label(self) -> str:
        return f"q{self.number}"

    @property
    def name(self) -> str:
        """Its column in the gradebook."""
        return f"{self.label}_{self.topic}"


class Asked(Struct):
    """One student's drill."""

    html: str  # all that is printed, in the exam's language: markup that we made
    task: Task  # with its answer, so its fields are part of this format too

    @property
    def right(self) -> str:
        return answer_text(self.task)

    @property
    def case(self) -> object:
        """What tells it from another of its kind. The order of any choices does not."""
        return self.task.drill, self.task.given, self.task.calls


class Paper(Struct):
    number: int
    row_id: str  # follows from what is printed, so a row of another exam is never taken for it
    asked: dict[str, Asked]  # by the label of each slot that is not a written question
    owner: Identity | None = None
    logins: list[str] = []
    section: str = ""

    @property
    def name(self) -> str:
        return self.owner.label if self.owner else ""


class Printed(Versioned):
    slots: list[Slot]
    papers: list[Paper] = []
    roster: RosterFile | None = None
    language: str = ENGLISH  # of the papers, and of the feedback on them


def exam_folder(path: Path) -> Path | None:
    """Return the exam's folder that `path` is, or is a file of."""
    folder = path if path.is_dir() else path.parent
    return folder if (folder / SETTINGS).exists() or (folder / PRINTED).exists() else None


def load_settings(folder: Path) -> Settings:
    path = folder / SETTINGS
    try:
        data = read_settings(path)
        require_format(msgspec.convert(data, Versioned), path)
        return msgspec.convert(data, Settings)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise Refused(f"{path} cannot be read: {error}.") from error


def load_printed(folder: Path) -> Printed:
    path = folder / PRINTED
    try:
        content = gzip.decompress(path.read_bytes())
        require_format(msgspec.json.decode(content, type=Versioned), path)
        return msgspec.json.decode(content, type=Printed)
    except (OSError, EOFError, zlib.error, msgspec.DecodeError) as error:
        raise Refused(f"{path} cannot be read: {error}. {REMAKE}") from error


def require_format(stored: Versioned, path: Path) -> None:
    if stored.format != FORMAT:
        raise Refused(f"{path} has format {stored.format}; this snakekit reads {FORMAT}.")


def save_settings(folder: Path, settings: Settings) -> None:
    write(folder / SETTINGS, OPENING + tomli_w.dumps(msgspec.to_builtins(settings)))


def save_printed(folder: Path, printed: Printed) -> None:
    write(folder / PRINTED, gzip.compress(msgspec.json.encode(printed), compresslevel=3, mtime=0))
