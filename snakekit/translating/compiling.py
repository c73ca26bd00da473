"""From a language's PO files to the catalog that gettext loads. The build runs this too."""

import json
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from snakekit.language.catalog import DOMAIN, LOCALE, compiled_folder, languages
from snakekit.language.retelling import RECORDED as RECORDED_FILE
from snakekit.translating.faults import RECORDED, fault_in, forms_of


def read(file: Path) -> Catalog:
    with file.open("rb") as contents:
        return read_po(contents, ignore_obsolete=True, abort_invalid=True)


def messages_of(language: str) -> list[Message]:
    catalogs = map(read, sorted((LOCALE / language).glob("*.po")))
    return [message for catalog in catalogs for message in catalog if message.id]


def compile_catalog(language: str, messages: list[Message]) -> None:
    """A translation that is stale or has a fault is left out, so its English is shown."""
    usable = [message for message in messages if not fault_in(message)]
    catalog = Catalog(locale=language, fuzzy=False)
    for message in usable:
        catalog.add(message.id, message.string, context=message.context)
    folder = compiled_folder(language)
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / f"{DOMAIN}.mo").open("wb") as file:
        write_mo(file, catalog)
    recorded = [forms_of(message.id) for message in usable if RECORDED in message.auto_comments]
    (folder / RECORDED_FILE).write_text(json.dumps(recorded), encoding="utf-8")


def compile_all() -> None:
    _, *translated = languages()
    for language in translated:
        compile_catalog(language, messages_of(language))
