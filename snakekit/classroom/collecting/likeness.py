"""Names that may be one person's. A likeness is a reason to ask, and never decides."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar

from snakekit.classroom.tables import folded

COPY_ENDING = re.compile(r"( ?\(\d\d?\)|[ -]+copy ?\d*)$")  # as a browser or a file manager adds
STUDENT_NUMBER = re.compile(r"\d{5,}")

T = TypeVar("T")


def words_of(name: str) -> list[str]:
    """Return the words of a name, without capitals, accents or signs."""
    letters = unicodedata.normalize("NFKD", folded(name))
    return re.findall(r"\w+", "".join(each for each in letters if not unicodedata.combining(each)))


def letters_of(name: str) -> str:
    return "".join(words_of(name))


def without_copy_ending(name: str) -> str:
    return COPY_ENDING.sub("", folded(name))


@cache
def likenesses(*names: str) -> frozenset[str]:
    """Return keys that "Doe, Jane", "Jane Doe (1)", "jane.doe@example.org" and "doejane" share."""
    keys: set[str] = set()
    for name in names:
        words = words_of(without_copy_ending(name.partition("@")[0]))
        surname_first = words[-1:] + words[:-1]
        keys |= {" ".join(sorted(words)), "".join(words), "".join(surname_first)}
        keys.update(STUDENT_NUMBER.findall(name))
    return frozenset(keys - {""})


def alike(names: Mapping[T, Iterable[str]], most: int) -> dict[T, list[T]]:
    """Return for each holder of `names` the others that have a likeness with it, in order.

    A likeness that more than `most` have, such as a date in every file's name, tells nothing.
    """
    holders: dict[str, list[T]] = defaultdict(list)
    for holder, own in names.items():
        for key in likenesses(*own):
            holders[key].append(holder)
    found: dict[T, set[T]] = {holder: set() for holder in names}
    for group in holders.values():
        if len(group) <= most:
            for holder in group:
                found[holder].update(group)
    places = {holder: place for place, holder in enumerate(names)}
    return {each: sorted(found[each] - {each}, key=places.__getitem__) for each in names}
