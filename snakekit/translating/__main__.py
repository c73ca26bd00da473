"""`python3 run.py translate`: begin a language, or find what is new or stale in one."""

from collections import Counter
from pathlib import Path
from textwrap import shorten

import click
from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog

from snakekit.language.catalog import ENGLISH, catalog_of, languages
from snakekit.language.choice import speaking
from snakekit.language.documents import translated_markdown
from snakekit.translating.compiling import compile_catalog, messages_of
from snakekit.translating.extracting import GUIDE, PROJECT, templates
from snakekit.translating.faults import fault_in, forms_of
from snakekit.translating.updating import update


@click.command()
@click.argument("codes", nargs=-1, metavar="[LANGUAGE]...")
def main(codes: tuple[str, ...]) -> None:
    """Update and compile the PO files of each LANGUAGE, such as "de", or else of all."""
    chosen = list(map(language_for, codes)) or languages()[1:]
    english = templates()
    for language in chosen:
        catalogs = update(language, english)
        compile_catalog(language, messages_of(language))
        catalog_of.cache_clear()
        guide_for(language).write_text(guide_in(language), encoding="utf-8", newline="\n")
        lines = [line for file, catalog in catalogs.items() for line in to_do(file, catalog)]
        click.echo("\n".join(lines) or f"{language} is complete.")


def language_for(code: str) -> str:
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise click.UsageError(f'{code!r} is not the code of a language, such as "de".') from None
    if locale.language == ENGLISH:
        raise click.UsageError("The English is the source itself.")
    return str(locale)


def guide_for(language: str) -> Path:
    return GUIDE.with_suffix(f".{language}.md")


def guide_in(language: str) -> str:
    with speaking(language):
        return translated_markdown(GUIDE.read_text(encoding="utf-8"))


def to_do(file: Path, catalog: Catalog) -> list[str]:
    """A PO editor lists what is new or stale, so those are only counted."""
    counts: Counter[str] = Counter()
    lines = []
    for message in catalog:
        fault = fault_in(message) if message.id else None
        if fault in ("new", "stale"):
            counts[fault] += 1
        elif fault:
            lines.append(f'"{shorten(forms_of(message.id)[0], 50)}" {fault}')
    if counts:
        lines.insert(0, ", ".join(f"{count} {kind}" for kind, count in sorted(counts.items())))
    return [f"{file.relative_to(PROJECT)}: {line}" for line in lines]


if __name__ == "__main__":
    main(prog_name="python3 run.py translate")
