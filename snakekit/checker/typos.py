"""Characters from another keyboard, which look like Python's own and are not."""

import keyword
import re
import unicodedata
from collections.abc import Iterable

from snakekit.language import N_, gettext

LOOK_ALIKES = str.maketrans(
    "аеорсухіјѕАВЕКМНОРСТУХοΑΒΕΗΙΚΜΝΟΡΤΧ“”„‘’–—−。、×«»「」【】《》",
    'aeopcyxijsABEKMHOPCTYXoABEHIKMNOPTX"""\'\'---.,*""""[]<>',
)
TEXT_OR_COMMENT = re.compile(r"\".*?\"|'.*?'|#.*")

# Translators: {name} is Unicode's own name for the character, in English capitals.
FOREIGN = N_(
    "`{found}` is the character {name}, from another keyboard. Type `{meant}` in its place."
)
FOREIGN_SPACE = N_(
    "That line has a space from another keyboard, which Python cannot read. Delete its spaces, and "
    "type plain ones."
)


def as_meant(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(LOOK_ALIKES)


def only_looks_plain(text: str) -> bool:
    return not text.isascii() and as_meant(text).isascii()


def foreign_character(text: str) -> str | None:
    """Return advice on the first character in `text` that only looks like a plain one."""
    for found in text:
        if only_looks_plain(found):
            return gettext(FOREIGN).format(
                found=found, name=unicodedata.name(found, "?"), meant=as_meant(found)
            )
    return None


def syntax_advice(error: str) -> str | None:
    """`error` has Python's message, and under it the line that Python could not read."""
    if invalid := re.search(r"invalid character '(.)'", error):
        return foreign_character(invalid[1])
    if unseen := re.search(r"non-printable character U\+([0-9A-F]{4})", error):
        return gettext(FOREIGN_SPACE) if chr(int(unseen[1], 16)).isspace() else None
    code = TEXT_OR_COMMENT.sub("", error.partition("\n")[2])
    if "invalid decimal literal" in error:  # some Pythons take the comma in `1，2` for a letter
        return foreign_character("".join(re.findall(r"(?<=\d)\W", code)))
    words = re.findall(r"\w+", code)
    return foreign_character("".join(word for word in words if is_a_false_keyword(word)))


def is_a_false_keyword(word: str) -> bool:
    """One with no Latin letter at all may be a word of the learner's own language."""
    return keyword.iskeyword(as_meant(word)) and any(map(str.isascii, word))


def name_advice(error: str, defined: Iterable[str] = ()) -> str | None:
    """A name that is plain but for a letter or two was most likely meant to be plain.

    It is either the one that Python missed, or one of `defined` that only looks like that.
    """
    names = re.findall(r"'(\w+)'", error)
    names += [name for name in defined if as_meant(name) in names[-1:]]
    return foreign_character("".join(name for name in names if as_meant(name).isascii()))
