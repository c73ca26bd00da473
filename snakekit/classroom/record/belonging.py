"""A marks folder belongs to one assignment."""

from pathlib import Path

from snakekit.classroom.errors import Refused
from snakekit.classroom.exam.folder import SETTINGS
from snakekit.classroom.handing_out.assignment import DESCRIPTION
from snakekit.classroom.record import upgrading
from snakekit.classroom.record.entries import Scheme
from snakekit.classroom.record.sheets import GRADEBOOK
from snakekit.classroom.record.store import Record

ONE_AT_A_TIME = "change its title and its exercises in separate runs of `grade`."


def require_same_assignment(record: Record, new: Scheme) -> None:
    """An assignment may be moved, renamed or changed, but not all at once."""
    out, old = record.folder, record.setting("scheme", Scheme)
    if old:
        description = out / old.folder / (SETTINGS if old.on_paper else DESCRIPTION)
        is_still_there = old.folder != new.folder and description.exists()
        is_like = old.title == new.title or old.parts.keys() == new.parts.keys()
        title = old.title
        is_same = not is_still_there and is_like and bool(old.parts.keys() & new.parts.keys())
    elif upgrading.is_old(out):
        title, is_same = upgrading.old_assignment(out)[0], upgrading.is_same_assignment(out, new)
    elif (out / GRADEBOOK).exists():
        raise Refused(f"{out / GRADEBOOK} is in the way. Move it, or choose another --out.")
    else:
        return
    if not is_same:
        usual = f"{Path(new.folder).name}-marks"
        example = f": --out {usual}" if usual != out.resolve().name else "."
        advice = f"Give each its own folder{example}"
        if old and old.folder == new.folder:
            advice = f"If it is this one, {ONE_AT_A_TIME} {advice}"
        raise Refused(f"{out} holds the marks of another assignment, {title}. {advice}")
