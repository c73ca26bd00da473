"""confirm.csv: what the kit will not guess, with a column for the instructor's yes or no."""

from collections.abc import Iterable
from pathlib import Path

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.entries import Query
from snakekit.classroom.record.sheets import CONFIRM, STUDENT, parse_sheet, rows_in
from snakekit.classroom.tables import folded, for_spreadsheet

QUESTION, ANSWER, ID = "question", "yes or no", "id"
HEADER = [STUDENT, QUESTION, ANSWER, ID]
WORDS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
HOW_TO_ANSWER = f"Answer in {CONFIRM}."


def answered_in(folder: Path, content: bytes) -> list[Query]:
    """Return the queries that have an answer. An empty cell takes none back: it may be old."""
    if not content:
        return []
    found = []
    for where, cells in rows_in(parse_sheet(folder / CONFIRM, content, [ANSWER, ID])):
        if extra := [title for title in cells if title not in HEADER and cells[title]]:
            raise Refused(f"{where}: the column {extra[0]!r} would be lost. Keep it in a copy.")
        if not (word := folded(cells[ANSWER])):
            continue
        if word not in WORDS:
            raise Refused(f"{where}: write yes or no, not {cells[ANSWER]!r}.")
        if not cells[ID]:
            raise Refused(
                f"{where}: this line has no id. Answer only the questions that are there."
            )
        found.append(Query(cells[ID], cells.get(STUDENT, ""), cells.get(QUESTION, ""), WORDS[word]))
    return found


def confirm_sheet(asked: Iterable[Query], answered: dict[str, Query]) -> bytes:
    """Return the file, or nothing if it would be empty. An answer stays, to be changed later."""
    queries = answered | {query.id: query for query in asked}
    spelling = {None: "", True: "yes", False: "no"}
    rows = [
        [query.student, query.text.replace("`", ""), spelling[query.answer], query.id]
        for query in sorted(queries.values(), key=lambda query: query.answer is not None)
    ]
    return for_spreadsheet([HEADER, *rows]) if rows else b""
