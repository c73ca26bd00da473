"""What a translation must keep of the English: placeholders, code, links and tags."""

import re
from collections import Counter

from babel.messages.catalog import Message

from snakekit.language.documents import FENCE
from snakekit.language.retelling import PLACEHOLDER

FILLED_IN = "python-brace-format"  # the flag by which a PO editor checks placeholders too
RECORDED = "Part of what a check observes."  # the note on a message that `retold` looks for

CODE = re.compile(r"`[^`\n]+`")
TO_KEEP = {"links": re.compile(r"\]\([^()\s]+\)"), "tags": re.compile(r"</?[a-z]+\b[^<>]*>|```\w*")}


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message with a plural has several forms, and any other has one."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def fault_in(message: Message) -> str | None:
    """Return why a message's translation cannot be used, if it cannot."""
    english = forms_of(message.id)[-1]
    forms = forms_of(message.string)
    if not all(forms):
        return "new"
    if message.fuzzy:
        return "stale"
    for form in forms:
        if FILLED_IN in message.flags and (fault := fault_in_placeholders(english, form)):
            return fault
        if fault := fault_in_markup(english, form):
            return fault
    return None


def fault_in_placeholders(english: str, translation: str) -> str | None:
    if wrong := placeholders_in(english) ^ placeholders_in(translation):
        return f"differs in its placeholders: {' '.join(sorted(wrong))}"
    if braces_in(english) != braces_in(translation):
        return "has a brace that is not part of a placeholder"
    return None


def placeholders_in(text: str) -> set[str]:
    return {each[0] for each in PLACEHOLDER.finditer(text)}


def braces_in(text: str) -> list[str]:
    return re.findall(r"[{}]", PLACEHOLDER.sub("", text))


def fault_in_markup(english: str, translation: str) -> str | None:
    if wrong := code_in(english) ^ code_in(translation):
        return f"differs in its code: {' '.join(sorted(wrong))}"
    for what, pattern in TO_KEEP.items():
        if Counter(pattern.findall(english)) != Counter(pattern.findall(translation)):
            return f"differs in its {what}"
    return None


def code_in(text: str) -> set[str]:
    return set(CODE.findall(FENCE.sub("", text)))
