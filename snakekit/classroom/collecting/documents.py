"""Turn a student's notebooks, scripts and zips into cells, without running any."""

import json
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from importlib.util import decode_source
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import Any

import msgspec
from msgspec import Raw, Struct

from snakekit.classroom.collecting.inbox import CODE_SUFFIXES, File, Inbox
from snakekit.classroom.encoding import encoding_of
from snakekit.classroom.errors import Refused, Unreadable
from snakekit.language import nrecorded, recorded
from snakekit.language.catalog import ENGLISH
from snakekit.saved.earlier import is_earlier

MAX_CODE = 500_000  # characters in a file
MAX_TEXT = 50_000  # characters kept of a Markdown cell, which may hold a whole picture
MAX_KEPT = 2_000_000  # characters of code and text, with 100 for each cell
MAX_DOCUMENTS = 200  # from one student
SAVED = "my_snake"

CELL_MARKER = re.compile(r"^# ?(?:In ?\[[ \d]*\]:|%%.*)$", re.MULTILINE)
SEALED = re.compile(r"""['"][\w+/=]{200,}+['"]""")  # the handout's own data, which may be large
NOTEBOOK_START = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*\{")
NAME = rb"((?:\w|\\u\w{4}|[\x80-\xff])++)"  # as JSON has it
# A check's output has its English heading in every language, if only in an HTML comment.
PASSED = re.compile(rb"Passed: " + NAME + rb"(?!\.\w)")  # but not of one method
FAILED = re.compile(rb"Not yet: " + NAME)
ESSAY_SUFFIXES = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".md", ".png", ".jpg", ".jpeg")
PYTHON = re.compile(
    rb'"language_info"\s*:\s*\{(?:[^{}]|\{[^{}]*\})*?"version"\s*:\s*"(\d)\.(\d\d?)'
)
LANGUAGE = re.compile(rb'"snakekit_language"\s*:\s*"([\w-]{1,20})"')
HANDOUT_CALL = re.compile(r"\b(?:start_assignment|check_saved_file)\(")
LANGUAGE_ARGUMENT = re.compile(r"""^ +language=['"]([\w-]{1,20})['"],""", re.MULTILINE)
CODE_PAGES = [*(f"cp125{n}" for n in range(9)), "cp874", "cp932", "gbk", "cp949", "big5", "utf-16"]
# Python writes these into a cell's output, though JSON forbids them. Group 1 is what to keep.
NOT_A_NUMBER = re.compile(rb'((?:[^"NI]++|"(?:[^"\\]++|\\.)*+"?)++)|NaN|Infinity')
HALF_A_LETTER = re.compile(rb"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)


class Cell(Struct, array_like=True):
    is_code: bool
    source: str
    tags: list[str] = []
    execution_count: int = 0  # 0 if it has not run
    handed_out: str = ""  # its text in the handout, if it is a question


class Document(Struct):
    """One file of a student's. If it could not be read, it has a fault in place of cells."""

    name: str
    cells: list[Cell]
    fault: str = ""
    attempt: int = 0
    series: str = ""
    modified: float = 0
    passed: list[str] = []  # the exercises that a saved output calls passed
    failed: list[str] = []
    essays: list[str] = []  # the files handed in with it that only a person can read
    python: tuple[int, int] | None = None  # the version that it last ran on
    language: str = ""  # if it is one of our notebooks

    @property
    def code(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.is_code]

    @property
    def is_saved_copy(self) -> bool:
        return SAVED in self.name.split("/")


class Metadata(Struct):
    tags: list[str] | str | None = None
    snakekit_text: Any = None


class StoredCell(Struct):
    """The parts of a cell that count. Its outputs are searched where they lie, and not loaded."""

    cell_type: str
    source: list[str] | str | None = None
    input: list[str] | str | None = None  # nbformat 3's name for code
    metadata: Metadata | None = None
    execution_count: Any = None
    outputs: Raw = Raw()


class Notebook(Struct):
    cells: list[StoredCell] | None = None
    worksheets: list["Notebook"] = []  # where nbformat 3 keeps its cells
    metadata: Raw = Raw()

    @property
    def all_cells(self) -> list[StoredCell]:
        return [cell for sheet in [self, *self.worksheets] for cell in sheet.cells or []]


def read_documents(inbox: Inbox, files: Sequence[File]) -> list[Document]:
    """Return what one student's files hold. Files of other kinds count only if there is no code."""
    meant, others = list[Document](), list[Document]()
    for file in filter(is_current, files):
        for document in (
            unzipped(inbox, file) if is_zip(file.name) else [read_document(inbox, file)]
        ):
            is_meant = document.cells or file.name.lower().endswith((*CODE_SUFFIXES, ".zip"))
            (meant if is_meant else others).append(document)
            if len(meant) > MAX_DOCUMENTS:
                fault = nrecorded(
                    "It has more than {count} file.",
                    "It has more than {count} files.",
                    MAX_DOCUMENTS,
                )
                return [Document(file.parts[0], [], fault.format(count=MAX_DOCUMENTS))]
    essays = [each.name for each in others if each.name.lower().endswith(ESSAY_SUFFIXES)]
    for document in meant:
        document.essays = essays[:3]
    return meant or others[:MAX_DOCUMENTS]


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_current(file: File) -> bool:
    return not file.is_folder and not is_earlier(PurePosixPath(*file.parts))


def unzipped(inbox: Inbox, file: File) -> Iterator[Document]:
    """Yield the code in a student's zip. A zip inside that one is an earlier download."""
    try:
        with TemporaryFile() as copy:
            with inbox.open(file) as opened:
                shutil.copyfileobj(opened, copy)
            with closing(Inbox(Path(file.name), content=copy)) as inner:
                members = [m for m in inner.files() if m.name.lower().endswith(CODE_SUFFIXES)]
                if not members:
                    # Translators: "it" is a file that a student handed in.
                    raise Unreadable(recorded("It holds no notebook and no .py file."))
                for member in filter(is_current, members):
                    parts = file.parts + member.parts
                    placed = file._replace(parts=parts, key=member.key, size=member.size)
                    yield read_document(inner, placed)
    except (Refused, Unreadable) as error:
        yield Document("/".join(file.parts), [], str(error), file.attempt, file.series)


def read_document(inbox: Inbox, file: File) -> Document:
    document = Document("/".join(file.parts), [], "", file.attempt, file.series, file.timestamp)
    try:
        with inbox.open(file) as opened:
            may_be_code = file.name.lower().endswith(CODE_SUFFIXES)
            if not may_be_code and not NOTEBOOK_START.match(opened.read(100)):
                # Translators: "it" is a file that a student handed in.
                raise Unreadable(recorded("It is not a notebook or a .py file."))
            opened.seek(0)
            content = opened.read(file.size)
        fill(document, content)
    except Unreadable as error:
        document.fault = str(error)
    return document


def fill(document: Document, content: bytes) -> None:
    if document.name.lower().endswith(".py") and not NOTEBOOK_START.match(content):
        document.cells = within_limits(script_cells(content[: 4 * MAX_CODE + 1]))
        document.language = language_of(document.cells)
        return
    notebook = notebook_in(content)
    document.cells = within_limits(list(map(as_cell, notebook.all_cells)))
    document.passed, document.failed = names_after(PASSED, notebook), names_after(FAILED, notebook)
    if version := PYTHON.search(notebook.metadata):
        document.python = int(version[1]), int(version[2])
    stated = LANGUAGE.search(notebook.metadata)
    document.language = stated[1].decode() if stated else language_of(document.cells)


def language_of(cells: list[Cell]) -> str:
    """An editor may drop the metadata, but a handout's code tells too. English is never stated."""
    calls = [cell.source for cell in cells if cell.is_code and HANDOUT_CALL.search(cell.source)]
    for call in calls:
        if stated := LANGUAGE_ARGUMENT.search(call):
            return stated[1]
    has_our_tags = any(tag.startswith("exercise:") for cell in cells for tag in cell.tags)
    return ENGLISH if calls or has_our_tags else ""


def names_after(heading: re.Pattern[bytes], notebook: Notebook) -> list[str]:
    names = {name for cell in notebook.all_cells for name in heading.findall(cell.outputs)}
    with suppress(ValueError, msgspec.DecodeError):  # JSON may have escaped a name's letters
        return sorted(msgspec.json.decode(b'"%b"' % name) for name in names)
    return []


def within_limits(cells: list[Cell]) -> list[Cell]:
    for cell in cells:
        if "start_assignment(" in cell.source:
            cell.source = SEALED.sub("''", cell.source)
    if sum(len(cell.source) for cell in cells if cell.is_code) > MAX_CODE:
        fault = nrecorded(
            "It has more than {count:,} character of code.",
            "It has more than {count:,} characters of code.",
            MAX_CODE,
        )
        raise Unreadable(fault.format(count=MAX_CODE))
    if sum(len(cell.source) + len(cell.handed_out) + 100 for cell in cells) > MAX_KEPT:
        # Translators: "it" is a file that a student handed in.
        raise Unreadable(recorded("It has far more cells or text than any answer needs."))
    return cells


def script_cells(content: bytes) -> list[Cell]:
    return [Cell(True, unix_lines(code)) for code in CELL_MARKER.split(script_text(content))]


def script_text(content: bytes) -> str:
    with suppress(SyntaxError, UnicodeError, LookupError):
        return decode_source(content)  # as Python itself reads it
    if (encoding := encoding_of(content, CODE_PAGES)) is None:
        # Translators: "it" is a file that a student handed in.
        raise Unreadable(recorded("It is not text."))
    return unix_lines(content.decode(encoding, "replace"))


def notebook_in(content: bytes) -> Notebook:
    if not content or content.isspace():
        # Translators: "it" is a file that a student handed in.
        raise Unreadable(recorded("It is empty."))
    try:
        notebook = parsed(content)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        fault = recorded("It is damaged, or it is not a notebook's JSON ({error}).")
        raise Unreadable(fault.format(error=error)) from error
    if notebook.cells is None and not notebook.worksheets:
        # Translators: "it" is a file that a student handed in.
        raise Unreadable(recorded("It is not a notebook, as it has no list of cells."))
    return notebook


def parsed(content: bytes) -> Notebook:
    if (encoding := json.detect_encoding(content)) != "utf-8":
        content = content.decode(encoding).encode("utf-8")
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(content, type=Notebook)
    content = HALF_A_LETTER.sub(rb"\1", NOT_A_NUMBER.sub(lambda found: found[1] or b"0", content))
    return msgspec.json.decode(content, type=Notebook)


def as_cell(stored: StoredCell) -> Cell:
    is_code = stored.cell_type == "code"
    source = unix_lines("".join(stored.source or stored.input or ""))
    cell, metadata = Cell(is_code, source if is_code else source[:MAX_TEXT]), stored.metadata
    if metadata and isinstance(metadata.tags, list):
        cell.tags = metadata.tags
    if metadata and isinstance(metadata.snakekit_text, str):
        cell.handed_out = metadata.snakekit_text
    if isinstance(stored.execution_count, int) and 0 < stored.execution_count < 10**9:
        cell.execution_count = stored.execution_count
    return cell


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
