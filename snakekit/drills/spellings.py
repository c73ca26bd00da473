"""Other ways to type the same answer: on another keyboard, or in the learner's own words."""

import unicodedata

from snakekit.checker.typos import as_meant
from snakekit.drills.figures import side_in_words
from snakekit.language import pgettext

# What Unicode's compatibility forms leave as it is. A Chinese keyboard gives 》 for >.
SIGNS = str.maketrans("−–—‐―、。【】〔〕《》「」『』«»„", "-----,.[][]<>" + '"' * 7)


def with_plain_signs(text: str) -> str:
    """Return text with full-width digits, letters and punctuation as ASCII has them."""
    return unicodedata.normalize("NFKC", text).replace("——", "-").translate(SIGNS).strip()


def with_latin_letters(word: str) -> str:
    """Return a word as it looks, if all of it looks Latin."""
    latin = as_meant(word)
    return latin if latin.isascii() else word


def words_for_nothing() -> dict[str, str]:
    """Return the English for each word of the current language, as the next two do."""
    # Translators: every word that a learner may type for None or an empty box, parted by spaces.
    return meaning("none", pgettext("typed as an answer", "none"))


def words_for_truths() -> dict[str, str]:
    # Translators: every word that a learner may type for True, parted by spaces.
    yes = pgettext("typed as an answer", "yes true")
    # Translators: every word that a learner may type for False, parted by spaces.
    no = pgettext("typed as an answer", "no false")
    return meaning("true", yes) | meaning("false", no)


def words_for_sides() -> dict[str, str]:
    # Translators: every word that a learner may type for a left child's side, parted by spaces.
    left = pgettext("typed as an answer", "left")
    # Translators: every word that a learner may type for a right child's side, parted by spaces.
    right = pgettext("typed as an answer", "right")
    shown = {side_in_words(side).casefold(): side for side in ("left", "right")}
    return meaning("left", left) | meaning("right", right) | shown


def meaning(english: str, words: str) -> dict[str, str]:
    return dict.fromkeys(with_plain_signs(words).replace(",", " ").casefold().split(), english)
