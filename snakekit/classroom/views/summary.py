"""What `grade` prints when it is done."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.record.sheets import ANSWERS, CORRECTIONS, GRADEBOOK
from snakekit.classroom.views.feedback import printable
from snakekit.classroom.views.publishing import Publication
from snakekit.classroom.views.report import awaited, by_concern, mark_call, overview

MAX_LISTED = 20

ADDED, UPDATED, FORGOTTEN = "Added", "Updated", "Forgotten"
KEPT = "Kept on their later work, which --again would replace"
MARKED_OTHERWISE = "The same files are now marked otherwise"
DECLINED = "Not taken, as confirm.csv says"
NOT_CANVAS = "Taken for plain names, one student each. If they are Canvas's, give --roster"
GUESSED = "Guessed the encoding of the zip's names, which --zip-names can set"
OLDER_COPY = (
    "{} was an older copy, so only its new edits were taken. Open it again before you go on."
)


def summary(out: Path, publication: Publication, news: dict[str, list[str]]) -> str:
    marks = publication.marks
    lines = [overview(marks)]
    for title, names in (news | {"Corrected": publication.taken} | groups_in(marks)).items():
        if names:
            lines.append(f"{title} ({len(names)}): {listed(names)}")
    lines += map(OLDER_COPY.format, publication.older_copies)
    lines += needs(marks, out)
    if marks.roster:
        lines += marks.roster.advice()
    lines += [f"Wrote {out / name}" for name in publication.written]
    lines.append(f"To change a mark, edit {GRADEBOOK} or {CORRECTIONS} and grade again.")
    return "\n".join(map(printable, lines))


def groups_in(marks: ClassMarks) -> dict[str, list[str]]:
    def who(is_one: Callable[[Mark], object]) -> list[str]:
        return labels_of(filter(is_one, marks.marks))

    return {
        "Unreadable": who(lambda mark: mark.problem and mark.total is None),
        "Late": who(lambda mark: mark.lateness.is_late),
        "Missing": who(lambda mark: mark.is_missing),
        "Excused": who(lambda mark: mark.is_excused),
        "Unmatched": who(lambda mark: mark.is_unmatched),
    }


def needs(marks: ClassMarks, out: Path) -> Iterator[str]:
    if concerns := by_concern(marks):
        yield f"Needs you ({len(concerns)}), as the report lists:"
    for concern, about in islice(concerns.items(), MAX_LISTED):
        yield f"  {listed(labels_of(about))}: {concern}"
    if waiting := awaited(marks).total():
        how = f"In a notebook, run: {mark_call(out)}"
        if marks.scheme.on_paper:
            how = f"Type their points in {ANSWERS}."
        yield f"Written answers to mark: {waiting}. {how}"


def labels_of(marks: Iterable[Mark]) -> list[str]:
    return [mark.student.label for mark in marks]


def listed(names: list[str]) -> str:
    if len(names) > MAX_LISTED:
        names = [*names[:MAX_LISTED], "and more"]
    return "; ".join(names)
