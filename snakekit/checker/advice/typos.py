"""Characters from another keyboard, which look like Python's own and are not."""

import re
import unicodedata

LOOK_ALIKES = str.maketrans(
    "аеорсухіјѕАВЕКМНОРСТХοΑΒΕΗΙΚΜΝΟΡΤΧ“”„‘’–—−。、×",
    'aeopcyxijsABEKMHOPCTXoABEHIKMNOPTX"""\'\'---.,*',
)
FOREIGN = "`{found}` is the character {name}, from another keyboard. Type `{meant}` in its place."


def as_meant(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(LOOK_ALIKES)


def foreign_character(text: str) -> str | None:
    """Return advice on the first character in `text` that only looks like a plain one."""
    for found in text:
        if not found.isascii() and (meant := as_meant(found)).isascii():
            return FOREIGN.format(found=found, name=unicodedata.name(found, "?"), meant=meant)
    return None


def syntax_advice(error: str) -> str | None:
    invalid = re.search(r"invalid character '(.)'", error)
    return foreign_character(invalid[1]) if invalid else None


def name_advice(error: str) -> str | None:
    """A name that is plain but for a letter or two was most likely meant to be plain."""
    names = re.findall(r"'(\w+)'", error)
    return foreign_character("".join(name for name in names if as_meant(name).isascii()))
