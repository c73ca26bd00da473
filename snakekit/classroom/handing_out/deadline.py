"""The due date and the late rule, which an instructor adds to assignment.toml."""

from datetime import date, datetime, time
from typing import Any

import msgspec

from snakekit.classroom.handing_out.settings import HOW_TO_WRITE_DUE
from snakekit.classroom.record.entries import LateRule


def due_in(data: dict[str, Any]) -> datetime | None:
    """Return it as it was written, with or without a zone."""
    match data.get("due"):
        case None:
            return None
        case datetime() as due:
            return due
        case date() as day:
            return datetime.combine(day, time(23, 59, 59))
    raise ValueError(HOW_TO_WRITE_DUE)


def late_rule_in(data: dict[str, Any]) -> LateRule | None:
    return msgspec.convert(data["late"], LateRule) if "late" in data else None
