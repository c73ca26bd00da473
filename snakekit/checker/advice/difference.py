"""Naming the first part in which two values differ, which is easy to miss in a large one."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from snakekit.checker.advice.brief import brief
from snakekit.checker.judge.comparing import SETS, class_name, same
from snakekit.checker.wording import joined
from snakekit.language import N_, gettext, ngettext, pgettext
from snakekit.runtime.snapshot import Record

DIFFERS = N_("`{path}` is {given}. It should be {wanted}.")
GOES_ON = N_("`{path}` goes on past the items that are shown.")
LACKS = N_("`{path}` lacks {items}.")
HAS_EXTRA = N_("`{path}` has {items}, which should not be there.")
OTHER_ORDER = N_("`{path}` has the right items, in another order.")
# Translators: it follows "In yours," or "Afterwards,", so it has no capital.
TEXT_LINE = N_("line {number} of `{path}` is {given}. It should be {wanted}.")
LONGEST_VALUE = 40  # characters; the pictures show a longer one better
MOST_NAMED = 3  # of the items that are missing or extra
CUT_SHORT = "..."  # as the last item of a row, it stands for all the rest
ROWS = (list, deque, tuple)


class Compared(NamedTuple):
    path: str  # such as `node.left.size`
    expected: Any
    actual: Any


class Difference(NamedTuple):
    pair: Compared
    words: str | None  # None if they would be too long


def first_difference(roots: list[Compared], tolerance: float) -> str | None:
    """Return words for the difference nearest to a root, found by a breadth-first search.

    Plain values come first: a count that is wrong often explains a row that is. But a wrong link
    comes before a wrong number, which may have been worked out through that link.
    """
    differences = differences_in(roots, tolerance)
    first = next(differences, None)
    if first and type(first.pair.expected) is int:
        first = next((each for each in differences if is_a_wrong_link(each.pair)), first)
    return first.words if first else None


def differences_in(roots: list[Compared], tolerance: float) -> Iterator[Difference]:
    waiting = deque(sorted(roots, key=lambda root: has_parts(root.expected)))
    visited = set()
    while waiting:
        pair = waiting.popleft()
        if not has_parts(pair.expected) or type(pair.expected) is not type(pair.actual):
            if not same(pair.expected, pair.actual, tolerance):
                yield Difference(pair, difference_of_wholes(pair))
        elif id(pair.expected) not in visited:
            visited.add(id(pair.expected))
            if words := difference_of_members(pair):
                yield Difference(pair, words)
            else:
                waiting += parts_of(pair)


def is_a_wrong_link(pair: Compared) -> bool:
    """Return whether one side has an object where the other has None."""
    return {type(pair.expected), type(pair.actual)} == {Record, type(None)}


def has_parts(value: object) -> bool:
    """A cell, or any other tuple of plain values, is told whole."""
    if isinstance(value, tuple):
        return any(isinstance(item, tuple) or has_parts(item) for item in value) and len(value) > 2
    return isinstance(value, (Record, list, deque, dict, *SETS))


def parts_of(pair: Compared) -> Iterator[Compared]:
    path, expected, actual = pair
    if type(expected) is Record:
        for name, value in vars(expected).items():
            if name in vars(actual):
                yield Compared(f"{path}.{name}", value, vars(actual)[name])
    elif isinstance(expected, dict):
        for key in expected:
            if key in actual:
                yield Compared(f"{path}[{brief(key)}]", expected[key], actual[key])
    elif isinstance(expected, ROWS):
        for place, (one, other) in enumerate(zip(expected, actual, strict=False)):
            yield Compared(f"{path}[{place}]", one, other)


def difference_of_members(pair: Compared) -> str | None:
    """Say what a container lacks or has too many of, whatever is inside its items."""
    path, expected, actual = pair
    if isinstance(expected, ROWS):
        return difference_of_rows(path, list(expected), list(actual))
    if type(expected) is Record or not are_plain(expected) or not are_plain(actual):
        return None
    if missing := [item for item in expected if item not in actual]:
        return gettext(LACKS).format(path=path, items=some_of(missing))
    if extra := [item for item in actual if item not in expected]:
        return gettext(HAS_EXTRA).format(path=path, items=some_of(extra))
    return None


def difference_of_rows(path: str, expected: Sequence[Any], actual: Sequence[Any]) -> str | None:
    if is_cut_short(actual) and not is_cut_short(expected):
        return joined(gettext(GOES_ON).format(path=path), should_have(len(expected)))
    if len(expected) != len(actual):
        has = ngettext("`{path}` has {count:,} item.", "`{path}` has {count:,} items.", len(actual))
        return joined(has.format(path=path, count=len(actual)), should_have(len(expected)))
    is_comparable = are_plain(expected) and are_plain(actual) and expected != actual
    if is_comparable and sorted(map(repr, expected)) == sorted(map(repr, actual)):
        place = next(i for i, item in enumerate(expected) if repr(item) != repr(actual[i]))
        first = difference_of_wholes(Compared(f"{path}[{place}]", expected[place], actual[place]))
        return joined(gettext(OTHER_ORDER).format(path=path), first)
    return None


def is_cut_short(row: Sequence[object]) -> bool:
    """In a row of strings, such as a board's, three dots may be an item like any other."""
    return len(row) > 1 and not isinstance(row[0], str) and row[-1] == CUT_SHORT


def are_plain(items: Collection[object]) -> bool:
    """A rebuilt object is equal only to itself, so `in` and `==` say nothing of those."""
    return all(
        are_plain(item) if isinstance(item, tuple) else item is None or isinstance(item, int | str)
        for item in items
    )


def should_have(count: int) -> str:
    words = ngettext("It should have {count:,} item.", "It should have {count:,} items.", count)
    return words.format(count=count)


def some_of(items: list[object]) -> str:
    first = ", ".join(sorted(map(brief, items))[:MOST_NAMED])
    more = len(items) - MOST_NAMED
    if more <= 0:
        return first
    # Translators: {first} is a few items of a set or a dict, as code.
    words = ngettext("{first} and {count:,} more", "{first} and {count:,} more", more)
    return words.format(first=first, count=more)


def difference_of_wholes(pair: Compared) -> str | None:
    path, expected, actual = pair
    if isinstance(expected, str) and isinstance(actual, str) and "\n" in expected:
        return difference_of_texts(path, expected, actual)
    wanted, given = short_text(expected), short_text(actual)
    if wanted == given or max(len(wanted), len(given)) > LONGEST_VALUE:
        return None
    return gettext(DIFFERS).format(
        path=path, given=words_for_value(actual), wanted=words_for_value(expected)
    )


def difference_of_texts(path: str, expected: str, actual: str) -> str | None:
    pairs = zip(expected.split("\n"), actual.split("\n"), strict=False)
    for number, (one, other) in enumerate(pairs, 1):
        if one != other:
            return gettext(TEXT_LINE).format(
                number=number, path=path, given=brief(other), wanted=brief(one)
            )
    return None


def short_text(value: object) -> str:
    return class_name(value) if type(value) is Record else brief(value)


def words_for_value(value: object) -> str:
    if type(value) is not Record or value.__entry__.shape == "cut":
        return brief(value)
    name = class_name(value)
    if name.startswith(("A", "E", "I", "O", "U")):  # English has no "a" for these
        return pgettext("a value", "an object of the class {name}").format(name=name)
    return pgettext("an object of the class {name}", "a {name}").format(name=name)
