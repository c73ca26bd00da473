"""Read course.toml, which people type. A setting that would do nothing is refused."""

import re
import tomllib
from collections.abc import Collection
from difflib import get_close_matches
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import decoded, folded, number_in, read_bytes
from snakekit.classroom.term.plan import BELOW, Group, Plan, group_of
from snakekit.exercises.catalog import LESSONS, Lesson
from snakekit.language.catalog import language_named, languages

COURSE = "course.toml"
FORMAT = 1
AT_THE_TOP = ("format", "language", "lessons", "optional", "below", "groups")
IN_A_GROUP = ("name", "weight", "marks", "drop", "drop_from", "best")
USE_QUOTES = 'Put each name, lesson and percentage in straight quotes, as in ["00", "05"] or "40%"'


class CourseFile(NamedTuple):
    lessons: list[Lesson | Path]  # a path is an instructor's own notebook
    optional: list[Lesson | Path]
    plan: Plan
    language: str | None = None


def read_course(file: Path) -> CourseFile:
    """The paths in the file start from its own folder."""
    try:
        text = decoded(file, read_bytes(file))
    except OSError as error:
        raise Refused(f"Cannot read {file}: {error.strerror}.") from error
    try:
        return course_from(parsed(text), file.parent)
    except Refused as refusal:
        raise Refused(f"{file}: {refusal.message}") from refusal


def plan_in(file: Path | None) -> Plan:
    """Return how the marks add up, by this file or else by the one in the current folder."""
    file = file or Path(COURSE)
    if not file.is_file():
        raise Refused(f"There is no {COURSE} here. Name the marks folders, or give --course.")
    plan = read_course(file).plan
    if not plan.groups:
        raise Refused(f"{file} has no [[groups]] of marks. Add one, or name the marks folders.")
    return plan


def parsed(text: str) -> dict[str, Any]:
    text = re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")  # as from a web page
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        number = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1].strip() if number else ""
        raise Refused(f"{error}{line and ': '}{line}\n{advice_on(line, str(error))}") from error


def advice_on(line: str, error: str) -> str:
    if "\\" in line:
        return "Write a path with / in place of \\."
    if "overwrite" in error or "twice" in error:
        return "Give each setting once, and start each group with a line that says [[groups]]."
    if not line or line.startswith("["):
        return "Close each bracket and each quote."
    return f"{USE_QUOTES}, with commas between. Write true and false in small letters."


def course_from(data: dict[str, Any], folder: Path) -> CourseFile:
    if data.get("format", FORMAT) != FORMAT:
        raise Refused(f"it has format {data['format']!r}; this snakekit reads {FORMAT}.")
    require_known(data, AT_THE_TOP)
    groups = groups_in(data.get("groups", []), folder)
    data.setdefault("lessons", [lesson.number for lesson in LESSONS])
    lessons = lessons_in(data, "lessons", folder)
    optional = lessons_in(data, "optional", folder)
    if not lessons:
        raise Refused("`lessons` is empty. Leave it out to have all of ours.")
    if strangers := [lesson for lesson in optional if lesson not in lessons]:
        raise Refused(f"`optional` has {notebook_of(strangers[0])}, so list it in `lessons` too.")
    if len(optional) == len(lessons):
        raise Refused("every lesson is `optional`. Leave at least one out of that list.")
    below = amount_in(data.get("below", BELOW))
    if below is None or not 0 <= below <= 100:
        raise Refused("`below` must be a percentage, from 0 to 100.")
    return CourseFile(lessons, optional, Plan(groups, below), language_in(data))


def language_in(data: dict[str, Any]) -> str | None:
    if "language" not in data:
        return None
    try:
        return language_named(str(data["language"]))
    except LookupError as error:
        codes = ", ".join(f'"{code}"' for code in languages())
        raise Refused(f"`language` must be one of {codes}, not {data['language']!r}.") from error


def require_known(section: dict[str, Any], names: Collection[str]) -> None:
    for name in section:
        if name in names:
            continue
        close = get_close_matches(name.lower(), [*AT_THE_TOP, *IN_A_GROUP], n=1)
        if not close:
            raise Refused(f"`{name}` is not a setting. Here you can have: {', '.join(names)}.")
        if close[0] in AT_THE_TOP:
            place = "above the first line in brackets"
        else:
            place = "under a line that says [[groups]]"
        if close[0] == name:
            raise Refused(f"`{name}` must stand {place}.")
        move = "" if close[0] in names else f" That must stand {place}."
        raise Refused(f"`{name}` is not a setting. Did you mean `{close[0]}`?{move}")


def words_in(section: dict[str, Any], setting: str) -> list[str]:
    """One item needs no brackets, and a number no quotes."""
    value = section.get(setting, [])
    items = value if isinstance(value, list) else [value]
    if any(type(item) not in (str, int) or not str(item).strip() for item in items):
        raise Refused(f"`{setting}` must be a list of names, each in quotes.")
    return [str(item).strip() for item in items]


def amount_in(value: object) -> float | None:
    """Return the number in 40, "40" or "40%"."""
    return number_in(str(value).strip().removesuffix("%").strip())


def lessons_in(data: dict[str, Any], setting: str, folder: Path) -> list[Lesson | Path]:
    lessons = [lesson_named(word, folder) for word in words_in(data, setting)]
    names = [notebook_of(lesson).casefold() for lesson in lessons]
    if twice := [name for name in names if names.count(name) > 1]:
        raise Refused(f"`{setting}` has {twice[0]} twice.")
    return lessons


def notebook_of(lesson: Lesson | Path) -> str:
    return lesson.name if isinstance(lesson, Path) else lesson.notebook


def lesson_named(word: str, folder: Path) -> Lesson | Path:
    by_stem = {lesson.notebook.removesuffix(".ipynb"): lesson for lesson in LESSONS}
    stem = word.lower().removesuffix(".ipynb")
    for name, lesson in by_stem.items():
        if stem.zfill(2) in (lesson.number, name):
            is_a_file_of_theirs = word.endswith(".ipynb") and (folder / word).is_file()
            return folder / word if is_a_file_of_theirs else lesson
    if word.endswith(".ipynb"):
        return folder / word
    close = get_close_matches(stem, by_stem, n=1)
    guess = f' Did you mean "{close[0]}"?' if close else ""
    raise Refused(
        f"there is no lesson {word!r}.{guess} Name one of ours by its number, from "
        f"{LESSONS[0].number} to {LESSONS[-1].number}, or a file of yours that ends in .ipynb."
    )


def groups_in(sections: object, folder: Path) -> list[Group]:
    if not isinstance(sections, list) or not all(isinstance(each, dict) for each in sections):
        raise Refused("start each group with a line that says [[groups]], in double brackets.")
    groups = []
    for number, section in enumerate(sections, 1):
        try:
            groups.append(group_from(section, folder, is_alone=len(sections) == 1))
        except Refused as refusal:
            name = section.get("name") or number
            raise Refused(f"in the group {name!r}, {refusal.message}") from refusal
    if len({str(each.get("weight")).strip().endswith("%") for each in sections}) > 1:
        raise Refused("give every group's weight as a percentage, or none.")
    require_distinct(groups)
    return groups


def require_distinct(groups: list[Group]) -> None:
    if len({folded(group.name) for group in groups}) < len(groups):
        raise Refused("give each group a name of its own.")
    folders = [path for group in groups for path in group.weights]
    if twice := [path for path in folders if folders.count(path) > 1]:
        raise Refused(f"{twice[0].name} is in two groups.")


def group_from(section: dict[str, Any], folder: Path, is_alone: bool) -> Group:
    require_known(section, IN_A_GROUP)
    for needed in ("name", "marks") if is_alone else ("name", "marks", "weight"):
        if section.get(needed) in (None, "", []):
            raise Refused(f"`{needed}` is missing.")
    weight = amount_in(section.get("weight", 1))
    drop, best = amount_in(section.get("drop", 0)), section.get("best", False)
    if weight is None or not 0 < weight < inf:
        raise Refused("`weight` must be a number above 0.")
    if drop is None or drop < 0 or not drop.is_integer() or "%" in str(section.get("drop")):
        raise Refused("`drop` must be a whole number: how many marks to drop.")
    if type(best) is not bool:
        raise Refused("`best` must be true or false. To keep the best few, `drop` the others.")
    marks, drop_from = words_in(section, "marks"), words_in(section, "drop_from")
    group = group_of(marks, int(drop), drop_from, folder, spelling=lambda setting: f"`{setting}`")
    if best and (drop or len(set(group.weights.values())) > 1):
        raise Refused("`best` keeps one mark, so leave out `drop` and the folders' own weights.")
    return group._replace(name=str(section["name"]).strip(), weight=weight, takes_best=best)
