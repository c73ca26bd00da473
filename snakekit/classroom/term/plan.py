"""How a term's marks add up. course.toml states groups; the command line states just one."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import number_in

BELOW = 60


class Group(NamedTuple):
    """Marks folders that give one mark together: their weighted mean, or the best of them."""

    weights: dict[Path, float]  # of each folder within the group, in the order of the term
    drop: int
    droppable: list[Path]
    name: str = ""  # the command line's has none
    weight: float = 1
    takes_best: bool = False


class Plan(NamedTuple):
    groups: list[Group]
    below: float = BELOW  # a total under this percentage is falling behind


def group_of(
    items: Sequence[str],
    drop: int,
    drop_from: Sequence[str],
    start: Path,
    spelling: Callable[[str], str],
) -> Group:
    """Each item is FOLDER or FOLDER=WEIGHT. `spelling` gives a setting as its user writes it."""
    weights = weights_of(items, start)
    chosen = {(start / name).resolve() for name in drop_from}
    how_many, which = spelling("drop"), spelling("drop_from")
    if chosen and not drop:
        raise Refused(f"Say with {how_many} how many of the {which} marks to drop.")
    if strangers := sorted(chosen - weights.keys()):
        raise Refused(f"{which} {strangers[0].name} is not one of the term's folders.")
    # Unless told otherwise, only the lightest can be dropped: never the exam.
    lightest = {folder for folder, weight in weights.items() if weight == min(weights.values())}
    droppable = [folder for folder in weights if folder in (chosen or lightest)]
    if drop >= len(droppable):
        names = ", ".join(folder.name for folder in droppable)
        raise Refused(
            f"{how_many} {drop} would leave none of the marks that can be dropped: {names}. "
            f"Those are the ones of the lightest weight, unless you name each with {which}."
        )
    return Group(weights, drop, droppable)


def weights_of(items: Sequence[str], start: Path) -> dict[Path, float]:
    weights = dict(folder_and_weight(item, start) for item in items)
    if len({item.endswith("%") for item in items}) > 1:
        raise Refused("Give every weight as a percentage, or none: 50% beside 1 would be 50.")
    if len(weights) < len(items):
        raise Refused("Name each marks folder only once.")
    return weights


def folder_and_weight(item: str, start: Path) -> tuple[Path, float]:
    folder, has_weight, text = item.rpartition("=")
    if not has_weight or (start / item).is_dir():
        return (start / item).resolve(), 1
    weight = number_in(text.strip().removesuffix("%"))
    if weight is None or weight <= 0:
        raise Refused(f"{item}: the weight must be a number above 0.")
    return (start / folder.strip()).resolve(), weight
