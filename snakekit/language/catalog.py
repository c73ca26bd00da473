"""The languages that there are, and the compiled catalog of each."""

from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path

ENGLISH = "en"
DOMAIN = "snakekit"
LOCALE = Path(__file__).parent.parent / "locale"


def languages() -> list[str]:
    return [ENGLISH, *sorted(folder.name for folder in LOCALE.glob("*/"))]


def language_named(name: str) -> str:
    """Return the code of a language, however its capitals and its hyphen are typed."""
    for language in languages():
        if language.casefold() == name.strip().replace("-", "_").casefold():
            return language
    raise LookupError(f"There is no language {name!r}. Choose from: {', '.join(languages())}.")


def compiled_folder(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES"


@cache
def catalog_of(language: str) -> NullTranslations:
    return translation(DOMAIN, LOCALE, [language], fallback=True)
