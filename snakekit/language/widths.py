"""How much room text takes. A Chinese character is as wide as two letters."""

from unicodedata import combining, east_asian_width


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
