"""What a learner reads, in their language. This is gettext, with English as the message id.

    gettext("Saved as `{path}`.").format(path=path)    a whole sentence, with named placeholders
    ngettext("{count} cell", "{count} cells", count)   the form that goes with a number
    pgettext("side of a node", "left")                 a word that could mean several things
    N_("Not yet")                                      a constant, to give to `gettext` later
    recorded("Slot {index} is empty.")                 evidence, to give to `retold` later

A message is translated when it is shown, and never on import: one grader writes to a whole class.
"""

from string import Formatter

from snakekit.language.catalog import ENGLISH, catalog_of
from snakekit.language.choice import current_language


def gettext(message: str) -> str:
    """Return a message in the current language. One with no translation stays as it is."""
    language = current_language()
    if language == ENGLISH or not message:  # a catalog keeps its header under ""
        return message
    return with_grouping(catalog_of(language).gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    language = current_language()
    if language == ENGLISH:
        return nrecorded(singular, plural, count)
    return with_grouping(catalog_of(language).ngettext(singular, plural, count))


def pgettext(context: str, message: str) -> str:
    language = current_language()
    if language == ENGLISH:
        return message
    return with_grouping(catalog_of(language).pgettext(context, message))


def N_(message: str) -> str:
    """Mark a message for translators, and leave it in English for now."""
    return message


def recorded(message: str) -> str:
    """Mark words that become part of what a check observes, such as why an answer was stopped.

    They stay in English, even once they are filled in, so evidence is the same in every language.
    """
    return message


def nrecorded(singular: str, plural: str, count: int) -> str:
    """Like `recorded`, for a sentence that goes with the number in its `{count}`."""
    return singular if count == 1 else plural


def grouped(number: float, places: int = 0) -> str:
    return regrouped(f"{number:,.{places}f}")


def regrouped(number: str) -> str:
    """Set thousands apart as the current language does. To many readers "1,000" is just one."""
    return number.replace(",", pgettext("between thousands", ","))


def with_grouping(translation: str) -> str:
    return WithNumbers(translation) if ":," in translation else translation


class WithNumbers(str):
    """A translation whose `format` regroups each `{count:,}`, and gives a plain string."""

    def format(self, /, *unnamed: object, **values: object) -> str:
        return GroupingFormatter().format(self, *unnamed, **values)


class GroupingFormatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        return regrouped(text) if "," in format_spec else text
