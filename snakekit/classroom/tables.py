"""CSV files as spreadsheets save them, and as spreadsheets can safely open them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from snakekit.classroom.encoding import encoding_of
from snakekit.classroom.errors import Refused

MAX_BYTES = 50_000_000
READABLE = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
# A short comment cannot tell these from each other for certain, so they are refused.
OTHER_ALPHABETS = ["cp1251", "gb18030", "cp932"]
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d\d?)?")
ROUNDED_ID = re.compile(r"\d([.,]\d+)?E\+[1-9]\d", re.IGNORECASE)
SAVE_AS_UTF8 = 'Save the file as "CSV UTF-8".'


class Table(NamedTuple):
    """A header and its rows, each as wide as the header and keyed by its line in the file."""

    path: Path
    header: list[str]
    rows: dict[int, list[str]]
    delimiter: str

    def column(self, *names: str) -> int | None:
        """Return the index of the first column that has one of these names."""
        wanted = set(map(folded, names))
        return next((i for i, title in enumerate(self.header) if folded(title) in wanted), None)

    def columns(self, titles: Iterable[str]) -> list[int]:
        """Return the index of each of these that the table has, in the order given."""
        return [column for column in map(self.column, titles) if column is not None]

    def cells(self, title: str) -> dict[int, str]:
        """Return a column's cells by line. They are all empty if there is no such column."""
        column = self.column(title)
        return {line: "" if column is None else row[column] for line, row in self.rows.items()}

    def place(self, line: int) -> str:
        return f"{self.path}, line {line}"


def folded(text: str) -> str:
    """Return text without the differences that people do not see: case, spacing, composition."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


def in_natural_order(names: Iterable[str]) -> list[str]:
    """Return "Lab 2" before "Lab 10", and an empty name last."""

    def key(name: str) -> tuple[bool, str]:
        return not name, re.sub(r"\d+", lambda digits: digits[0].zfill(12), folded(name))

    return sorted(names, key=key)


def read_bytes(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise Refused(f"{path} is larger than {MAX_BYTES // 10**6} MB.")
    return path.read_bytes()


def parse_table(
    path: Path, content: bytes, is_header: Callable[[list[str], list[str]], bool], kind: str
) -> Table:
    """Read the table whose header `is_header(row, next_row)` accepts. `kind` describes it."""
    text = decoded(path, content)
    for delimiter in ",;\t":
        rows = split_rows(path, text, delimiter)
        for index, (_, row) in enumerate(rows[:10]):  # a title may stand above the header
            below = rows[index + 1 :]
            if is_header(row, below[0][1] if below else []):
                fitted = {line: fit(path, line, cells, len(row)) for line, cells in below}
                return Table(path, row, fitted, delimiter)
    raise Refused(f"{path} does not look like {kind}.")


def decoded(path: Path, content: bytes) -> str:
    encoding = encoding_of(content, READABLE + OTHER_ALPHABETS)
    with suppress(UnicodeError):
        if encoding in READABLE:
            return content.decode(encoding)
    raise Refused(f"{path} does not say which alphabet it is in, or is not text. {SAVE_AS_UTF8}")


def split_rows(path: Path, text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise Refused(f"{path}, line {reader.line_num}: {error}.") from error
    return [(line, row) for line, row in rows if any(row)]


def fit(path: Path, line: int, row: list[str], width: int) -> list[str]:
    if any(row[width:]):
        raise Refused(
            f"{path}, line {line}: there are more values than columns. "
            "Put quotes round a value that has a comma in it."
        )
    return (row + [""] * width)[:width]


def number_in(text: str) -> float | None:
    """Return the number that `text` spells, with a decimal point or comma, if it is one."""
    text = unicodedata.normalize("NFKC", text)  # full-width digits, from East Asian keyboards
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def spelled(points: float | None) -> str:
    """Return a mark with no more decimals than it needs. No mark is an empty text."""
    return "" if points is None else f"{points:z.2f}".rstrip("0").rstrip(".")


def as_text(cell: str) -> str:
    """Stop a spreadsheet from running a cell as a formula."""
    is_harmless = not cell.startswith(FORMULA_STARTS) or cell == "-" or NUMBER.fullmatch(cell)
    return cell if is_harmless else "'" + cell


def from_text(cell: str) -> str:
    """Undo `as_text`."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def for_spreadsheet(rows: Iterable[Sequence[str]]) -> bytes:
    return as_csv([as_text(cell) for cell in row] for row in rows)


def as_csv(rows: Iterable[Sequence[str]], delimiter: str = ",") -> bytes:
    written = io.StringIO(newline="")
    csv.writer(written, delimiter=delimiter).writerows(rows)
    text = written.getvalue()
    # Excel reads UTF-8 only after a byte order mark, which other readers can do without.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig", "replace")
