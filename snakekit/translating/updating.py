"""Bringing a language's PO files up to date with the English, with no translation lost."""

import io
import re
import textwrap
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from snakekit.language.catalog import LOCALE
from snakekit.translating.compiling import messages_of
from snakekit.translating.faults import forms_of

# These would change a file each time, or name nobody.
NOISE = re.compile(
    rb'(?m)^"(Project-Id|Report-Msgid|POT-Cr|PO-Rev|Last-Tr|Language-Team|Gener).*\n'
)
WAS = "Was: "


def update(language: str, templates: dict[str, Catalog]) -> dict[Path, Catalog]:
    """Write each PO file. A translation follows its message, if that has moved to another."""
    known = {key_of(each): each for each in messages_of(language) if any(forms_of(each.string))}
    wanted = {key_of(each) for template in templates.values() for each in template}
    outdated = [message for key, message in known.items() if key not in wanted]
    catalogs = {}
    for name, template in templates.items():
        catalog = Catalog(locale=language, header_comment=f"# snakekit: {name}", fuzzy=False)
        unchanged = [known[key_of(each)] for each in template if key_of(each) in known]
        for old in [*unchanged, *outdated]:
            catalog[old.id] = old
        # Where the English has changed a little, this keeps the old words and marks them as fuzzy.
        catalog.update(template, no_fuzzy_matching=not outdated, keep_user_comments=True)
        for message in catalog:
            note_old_english(message)
        catalogs[LOCALE / language / f"{name}.po"] = catalog
    for file, catalog in catalogs.items():
        write(file, catalog)
    return catalogs


def key_of(message: Message) -> tuple[str | None, ...]:
    return message.context, *forms_of(message.id)


def note_old_english(message: Message) -> None:
    """A stale translation shows the English that it was made from, until it is mended.

    That goes in a comment, since Babel breaks a long `#|` line, and cannot read one back.
    """
    comments = message.user_comments
    if not message.fuzzy:
        message.user_comments = [line for line in comments if not line.startswith(WAS)]
    elif not any(line.startswith(WAS) for line in comments):
        english = " ".join(message.previous_id)
        comments += textwrap.wrap(english, initial_indent=WAS, subsequent_indent=WAS)


def write(file: Path, catalog: Catalog) -> None:
    for message in catalog:  # Babel takes "%run" for a placeholder, which an editor would demand
        message.flags.discard("python-format")
    contents = io.BytesIO()
    write_po(contents, catalog, width=0, ignore_obsolete=True)
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(NOISE.sub(b"", contents.getvalue()))
