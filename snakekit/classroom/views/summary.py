"""What `grade` prints when it is done."""

from pathlib import Path

from snakekit.classroom.record.class_marks import UNMATCHED
from snakekit.classroom.record.sheets import CORRECTIONS, GRADEBOOK
from snakekit.classroom.views.feedback import printable
from snakekit.classroom.views.publishing import Publication
from snakekit.classroom.views.report import awaited, by_concern, mark_call, overview

MOST_LISTED = 20

ADDED, UPDATED, FORGOTTEN = "Added", "Updated", "Forgotten"
KEPT = "Kept on their later work, which --again would replace"
DECLINED = "Not taken, as confirm.csv says"
NOT_CANVAS = "Taken for plain names, one student each. If they are Canvas's, give --roster"
GUESSED = "Guessed the encoding of the zip's names, which --zip-names can set"
OLDER_COPY = (
    "{} was an older copy, so only its new edits were taken. Open it again before you go on."
)


def summary(out: Path, publication: Publication, news: dict[str, list[str]]) -> str:
    marks = publication.marks
    groups = {
        "Unreadable": [m for m in marks.marks if m.problem and m.total is None],
        "Late": [mark for mark in marks.marks if mark.lateness.is_late],
        "Missing": [mark for mark in marks.marks if mark.is_missing],
        "Excused": [mark for mark in marks.marks if mark.is_excused],
        "Unmatched": [mark for mark in marks.marks if UNMATCHED in mark.concerns],
    }
    lists = {title: [mark.student.label for mark in group] for title, group in groups.items()}
    lines = [overview(marks)]
    for title, names in (news | {"Corrected": publication.taken} | lists).items():
        if names:
            lines.append(f"{title} ({len(names)}): {listed(names)}")
    lines += map(OLDER_COPY.format, publication.older_copies)
    concerns = [
        f"  {listed([mark.student.label for mark in about])}: {concern}"
        for concern, about in by_concern(marks).items()
        if concern != UNMATCHED
    ]
    if concerns:
        lines += [f"Needs you ({len(concerns)}), as the report lists:", *concerns[:MOST_LISTED]]
    if waiting := awaited(marks).total():
        lines.append(f"Written answers to mark: {waiting}. In a notebook, run: {mark_call(out)}")
    lines += marks.roster.advice() if marks.roster else []
    lines += [f"Wrote {out / name}" for name in publication.written]
    lines.append(f"To change a mark, edit {GRADEBOOK} or {CORRECTIONS} and grade again.")
    return "\n".join(map(printable, lines))


def listed(names: list[str]) -> str:
    return "; ".join(names[:MOST_LISTED] + ["and more"] * (len(names) > MOST_LISTED))
