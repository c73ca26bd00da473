"""Words that several diagrams use."""

from snakekit.language import gettext, grouped, ngettext


def count_text(count: int, is_cut: bool) -> str:
    """Return a count as "1,200", or as "1,200+" if the counting was cut short."""
    return f"{grouped(count)}+" if is_cut else grouped(count)


def more_text(count: int, is_cut: bool = False) -> str:
    # Translators: stands in a picture for items that are left out. Keep it short.
    words = ngettext("{count} more", "{count} more", count)
    return words.format(count=count_text(count, is_cut))


def more_lines(count: int, is_cut: bool = False) -> list[str]:
    """Return `more_text` for a place that is no wider than a slot."""
    # Translators: stands for items that are left out. Two lines, of 6 letters or 3 Chinese ones.
    words = ngettext("{count}\nmore", "{count}\nmore", count)
    return words.format(count=count_text(count, is_cut)).split("\n")


def joined_by_and(parts: list[str]) -> str:
    text, *others = parts or [""]
    for other in others:
        # Translators: joins two names for one thing, or two facts about a node.
        text = gettext("{first} and {second}").format(first=text, second=other)
    return text
