"""How much room text takes. A Chinese character is as wide as two letters."""

import textwrap
from collections.abc import Iterator
from unicodedata import combining, east_asian_width

NEVER_FIRST = "，。、；：？！）》」』】”’…,.;:?!)]}'"  # in a line
NEVER_LAST = "（《「『【“‘([{'"


def is_wide(letter: str) -> bool:
    return east_asian_width(letter) in "WF"


def width_of(text: str) -> int:
    """Return the number of columns that `text` fills in a font of fixed width."""
    if text.isascii():
        return len(text)
    return sum(2 if is_wide(letter) else 1 for letter in text if not combining(letter))


def padded(text: str, width: int) -> str:
    """Like `str.ljust`, but in columns."""
    return text + " " * (width - width_of(text))


def clipped(text: str, width: int) -> str:
    """Like `text[:width]`, but in columns."""
    if text.isascii():
        return text[:width]
    for place, letter in enumerate(text):
        width -= width_of(letter)
        if width < 0:
            return text[:place]
    return text


def wrapped(text: str, width: int) -> list[str]:
    """Like `textwrap.wrap`, but in columns. Chinese has no spaces, and breaks between letters."""
    if not any(map(is_wide, text)):
        return textwrap.wrap(text, width)
    lines = [""]
    for word in unbroken_pieces(text):
        if width_of(lines[-1] + word.rstrip()) > width:
            lines.append("")
        for letter in word:  # a word that is longer than a line is broken too
            if letter != " " and width_of(lines[-1] + letter) > width:
                lines.append("")
            lines[-1] += letter
    return [line.rstrip() for line in lines if line.strip()]


def unbroken_pieces(text: str) -> Iterator[str]:
    """Split `text` wherever a line may end. Spaces stay with what is before them."""
    piece = ""
    for letter in text:
        if piece and may_break_between(piece[-1], letter):
            yield piece
            piece = ""
        piece += " " if letter in "\t\n\r" else letter
    yield piece


def may_break_between(before: str, after: str) -> bool:
    if after.isspace():
        return False
    if before == " ":
        return True
    return (is_wide(before) or is_wide(after)) and not (
        before in NEVER_LAST or after in NEVER_FIRST
    )
