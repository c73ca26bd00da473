"""Read assignment.toml, which people edit. A setting that would do nothing is refused."""

import re
import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from snakekit.classroom.record.entries import LateRule
from snakekit.language.catalog import ENGLISH, language_named, languages

AT_THE_TOP = ("format", "title", "hints", "due", "language")
IN_BRACKETS = {
    "exercises": ("name", "points", "file", "secret", "weights"),
    "written": ("name", "points", "text"),
    "late": LateRule.__struct_fields__,
}
HOW_TO_WRITE_DUE = "write `due` without quotes, as 2027-01-10 or 2027-01-10T17:00:00+01:00"


def read_settings(file: Path) -> dict[str, Any]:
    """Raises ValueError, with what to put right."""
    text = file.read_text(encoding="utf-8-sig")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        number = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1] if number else ""
        if re.match(r"\s*due\s*=", line) and "overwrite" not in str(error):
            raise ValueError(HOW_TO_WRITE_DUE) from error
        raise


def language_in(data: dict[str, Any]) -> str:
    try:
        return language_named(str(data.get("language", ENGLISH)))
    except LookupError as error:
        raise ValueError(f"`language` is not one of {', '.join(languages())}") from error


def require_known_settings(data: dict[str, Any]) -> None:
    require_known(data, [*AT_THE_TOP, *IN_BRACKETS])
    for title, names in IN_BRACKETS.items():
        found = data.get(title, [])
        for section in found if isinstance(found, list) else [found]:
            require_known(section, names)
            if section.get("points") == 0:
                name = section.get("name")
                raise ValueError(f"to leave {name} out of the marks, delete its [[{title}]] entry")


def require_known(section: object, names: Collection[str]) -> None:
    if not isinstance(section, dict):
        raise ValueError(f"{section!r} stands where a section in brackets should")
    for name in section:
        if name in names:
            continue
        if name in AT_THE_TOP:
            raise ValueError(f"`{name}` must stand above the first line in brackets")
        if name in IN_BRACKETS["late"]:
            raise ValueError(f"`{name}` must stand under a line that says [late]")
        raise ValueError(f"`{name}` is not one of {', '.join(names)}")
