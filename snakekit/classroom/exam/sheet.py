"""answers.csv: a row for each paper, in which an assistant types answers or points.

An answer and its points have a column each, so that `1` is never one taken for the other. Rows and
columns are known by what they say, not by their order. Several assistants may each have a copy.
"""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from snakekit.classroom.errors import Refused
from snakekit.classroom.exam.folder import Paper, Printed, Slot
from snakekit.classroom.record.enrolment import plain
from snakekit.classroom.record.sheets import ANSWERS, ROW_ID, STUDENT, Cells, parse_sheet
from snakekit.classroom.tables import (
    ROUNDED_ID,
    Table,
    as_text,
    decoded,
    folded,
    for_spreadsheet,
    from_text,
    number_in,
    read_bytes,
)
from snakekit.classroom.views.files import write

PAPER, SECTION, SAT_BY, ABSENT = "paper", "section", "sat by", "absent"
QUESTION_COLUMN = re.compile(r"q\d+\b.*")
YES, NO = ("absent", "yes", "y", "x", "1", "true"), ("", "no", "n", "0", "false")

# All that is typed for one paper: for each column, its different texts in the copies of the sheet.
Typed = dict[str, list[str]]


def answer_column(slot: Slot) -> str:
    return f"{slot.label} answer"


def points_column(slot: Slot) -> str:
    return f"{slot.label} points"


def typed_columns(slots: list[Slot]) -> list[str]:
    """The answers stand side by side, and then the points, so that Tab leads through either."""
    answers = [answer_column(slot) for slot in slots if not slot.text]
    return [SAT_BY, ABSENT, *answers, *map(points_column, slots)]


def sheets_in(folder: Path) -> list[Path]:
    files = sorted(path for path in folder.iterdir() if path.is_file())
    return [path for path in files if re.fullmatch(r"answers.*\.csv", path.name, re.IGNORECASE)]


def table_in(path: Path) -> Table:
    return parse_sheet(path, read_bytes(path), [PAPER])


def add_rows(folder: Path, printed: Printed) -> None:
    """Give a row to each paper that has none. All that the file holds stays as it is."""
    tables = {path.name: table_in(path) for path in sheets_in(folder)}
    listed = {number_in(cell) for table in tables.values() for cell in table.cells(PAPER).values()}
    papers, path = (
        [paper for paper in printed.papers if paper.number not in listed],
        folder / ANSWERS,
    )
    if not papers:
        return
    if table := tables.get(ANSWERS):
        text = io.StringIO(newline="")
        text.write(decoded(path, read_bytes(path)).rstrip("\r\n") + "\r\n")
        rows = ([as_text(cell) for cell in row_for(paper, table.header)] for paper in papers)
        csv.writer(text, delimiter=table.delimiter).writerows(rows)
        write(path, text.getvalue().encode("utf-8-sig"))
    else:
        header = header_for(printed)
        write(path, for_spreadsheet([header, *(row_for(paper, header) for paper in papers)]))


def header_for(printed: Printed) -> list[str]:
    """The id comes last, where it also shows that an unquoted comma has pushed the cells along."""
    names = [STUDENT] if any(paper.owner for paper in printed.papers) else []
    sections = [SECTION] if any(paper.section for paper in printed.papers) else []
    return [PAPER, *names, *sections, *typed_columns(printed.slots), ROW_ID]


def row_for(paper: Paper, header: list[str]) -> list[str]:
    ours = {
        PAPER: str(paper.number),
        STUDENT: paper.name,
        SECTION: paper.section,
        ROW_ID: paper.row_id,
    }
    return [ours.get(folded(title), "") for title in header]


def read_typed(folder: Path, printed: Printed) -> dict[int, Typed]:
    """Return what all the folder's sheets say, by the number of each paper."""
    paths = sheets_in(folder)
    if not paths:
        raise Refused(f"{folder} has no {ANSWERS}. For an empty one: snakekit exam --out {folder}")
    papers = {paper.number: paper for paper in printed.papers}
    columns = typed_columns(printed.slots)
    typed: dict[int, Typed] = {number: defaultdict(list) for number in papers}
    for path in paths:
        for place, cells in rows_in(table_in(path), columns):
            if paper := paper_of(cells, columns, papers, place):
                settle_name(cells, paper, place)
                settle_absence(cells, columns, place)
                for column in columns:
                    texts = typed[paper.number][column]
                    if cells.get(column) and cells[column] not in texts:
                        texts.append(cells[column])
    return typed


def rows_in(table: Table, columns: list[str]) -> Iterator[tuple[str, Cells]]:
    """An assistant's own columns are passed over, but not one that may be meant as ours."""
    titles = list(map(folded, table.header))
    for title, typed in zip(titles, table.header, strict=True):
        if title in [PAPER, *columns] and titles.count(title) > 1:
            raise Refused(f"{table.path} has two columns called {typed!r}.")
        if QUESTION_COLUMN.fullmatch(title) and title not in columns:
            raise Refused(
                f"{table.path} has a column {typed!r}, which would not be read. "
                f"The columns to type in are: {', '.join(columns)}."
            )
    for line, row in table.rows.items():
        if row != table.header:  # sheets that were pasted together repeat it
            yield table.place(line), dict(zip(titles, map(from_text, row), strict=True))


def paper_of(
    cells: Cells, columns: list[str], papers: dict[int, Paper], place: str
) -> Paper | None:
    """Return None for a row that says nothing of any paper, such as a remark."""
    number = number_in(cells[PAPER])
    paper = papers.get(int(number)) if number and number.is_integer() else None
    if paper is None and any(map(cells.get, columns)):
        raise Refused(f"{place}: there is no paper {cells[PAPER]!r}. They are 1 to {len(papers)}.")
    if paper and ROW_ID in cells and cells[ROW_ID].casefold() != paper.row_id:
        raise Refused(
            f"{place}: the `{ROW_ID}` of paper {paper.number} should be {paper.row_id}. Either the "
            "row is another exam's, or its cells have moved, as when only some columns are sorted."
        )
    return paper


def settle_name(cells: Cells, paper: Paper, place: str) -> None:
    """A changed name may be all that shows of a sort that left the other columns behind."""
    name = cells.get(STUDENT, "")
    if not paper.owner:
        cells[SAT_BY] = cells.get(SAT_BY) or name
    elif name and not any(is_spelling_of(own, name) for own in paper.owner.names):
        raise Refused(
            f"{place}: paper {paper.number} was printed for {paper.name}, not {name}. "
            f"Put that name back. If somebody else sat it, name them under `{SAT_BY}`."
        )


def is_spelling_of(name: str, cell: str) -> bool:
    """A spreadsheet may drop a number's zeros, round it, or put `?` or `L` for a letter like Ł."""
    if plain(name) == plain(cell) or ROUNDED_ID.fullmatch(cell):
        return True
    if len(name) != len(cell):
        return False
    pairs = zip(name, cell, strict=True)
    return all(ours == saved or (saved.isascii() and not ours.isascii()) for ours, saved in pairs)


def settle_absence(cells: Cells, columns: list[str], place: str) -> None:
    """The word itself is understood in any column."""
    word = folded(cells.get(ABSENT, ""))
    if word not in (*YES, *NO):
        raise Refused(f"{place}: under `{ABSENT}`, write yes or nothing, not {cells[ABSENT]!r}.")
    saying_so = [column for column in columns if folded(cells.get(column, "")) == ABSENT]
    cells.update(dict.fromkeys(saying_so, ""))
    cells[ABSENT] = ABSENT if word in YES or saying_so else ""
