"""A pseudo-language, made from every message: "Not yet" becomes "Ñöţ ýéţ".

Any English that is still shown in it was never offered to translators.
"""

import html
import re
import string
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from snakekit.language import catalog
from snakekit.translating.compiling import compile_catalog
from snakekit.translating.extracting import templates
from snakekit.translating.faults import forms_of

PSEUDO = "eo"  # it needs the code of a real language, for its plurals
ACCENTED = "åƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž"
LETTERS = str.maketrans(string.ascii_letters, ACCENTED + ACCENTED.upper())
KEPT = re.compile(r"(```\w*|`[^`\n]+`|\{\w+[^{}]*\}|</?[a-z]+\b[^<>]*>|\]\([^()\s]+\))")

CODE = re.compile(r"(?s)<(style|script|code|pre)\b.*?</\1>|`[^`\n]+`")
TAG = re.compile(r"<[^<>]+>")
SPOKEN = re.compile(r'\b(?:alt|title|aria-label|placeholder)="([^"]*)"')
WORD = re.compile(r"(?<![\w.])[A-Za-z][a-z]+(?![\w(\[=]|\.\w)")  # and no part of a piece of code

english = cache(templates)


def pseudo(text):
    parts = KEPT.split(text)
    parts[::2] = [part.translate(LETTERS) for part in parts[::2]]
    return "".join(parts)


@cache
def pseudo_locale():
    """Return a folder that has the pseudo-language beside the real ones."""
    folder = TemporaryDirectory()
    for language in catalog.languages()[1:]:
        Path(folder.name, language).symlink_to(catalog.LOCALE / language)
    messages = [each.clone() for template in english().values() for each in template if each.id]
    for message in messages:
        forms = tuple(map(pseudo, forms_of(message.id)))
        message.string = forms if message.pluralizable else forms[0]
    with patch.object(catalog, "LOCALE", Path(folder.name)):
        compile_catalog(PSEUDO, messages)
    return folder


def english_in(shown, but=()):
    """Return the English words in some text, HTML or SVG. Code does not count, nor does `but`."""
    shown = CODE.sub(" ", str(shown))
    text = html.unescape(" ".join([TAG.sub(" ", shown), *SPOKEN.findall(shown)]))
    return sorted(set(WORD.findall(CODE.sub(" ", text))) - set(but))
