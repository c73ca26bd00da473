"""Translating words that were `recorded` in English, with their placeholders already filled in.

Evidence is plain text: it is compared with a key, sealed in handouts, and sent out of the grader's
sandbox. So the way back to a message is to match the text against each one that could have made
it. Whatever matches none, such as Python's own errors, is left as it is.
"""

import json
import re
import sys
from functools import cache
from typing import NamedTuple

from snakekit.language import gettext, ngettext, regrouped
from snakekit.language.catalog import ENGLISH, compiled_folder
from snakekit.language.choice import current_language

RECORDED = "recorded.json"  # beside a compiled catalog: the English forms of each such message
PLACEHOLDER = re.compile(r"\{(?P<name>\w+)(?:![rs])?(?P<spec>:[^{}]*)?\}")
BREAK = r"(?<!\.\.)[.?!] +|\n *"  # between sentences; "..." stands for items that are left out
VALUE = rf"(?:(?!{BREAK}).)+?"
COUNT = r"-?\d[\d,]{0,30}"
END = r"(?:(?<=[.?!])(?= )|(?=\n)|\Z)"


class Template(NamedTuple):
    english: str
    forms: list[str]  # its singular and plural, or only itself
    words: list[str]  # what stands between its placeholders


def retold(text: str) -> str:
    """Return `text` with each recorded message in it translated. It may have several."""
    language = current_language()
    if language == ENGLISH:
        return text
    templates = [each for each in templates_of(language) if all(w in text for w in each.words)]
    told = []
    while text:
        translation, length = first_message(text, templates)
        gap = re.compile(r"\s*").match(text, length)
        assert gap
        told += [translation, gap[0]]
        text = text[gap.end() :]
    return "".join(told)


def print_retold(error: BaseException) -> None:
    if hasattr(error, "_render_traceback_"):  # it shows itself
        return
    match error.args:
        case [str(words)] if (translation := retold(words)) != words:
            print(translation, file=sys.stderr)


def first_message(text: str, templates: list[Template]) -> tuple[str, int]:
    """Return the translation of the message that `text` starts with, and its length there."""
    for template in templates:
        if match := pattern_for(template.english).match(text):
            return filled(template, match.groupdict()), match.end()
    sentence = re.search(BREAK, text)
    length = sentence.end() if sentence else len(text)
    return text[:length], length


def filled(template: Template, values: dict[str, str]) -> str:
    if len(template.forms) == 1:
        translation = gettext(template.english)
    else:
        singular, plural = template.forms
        translation = ngettext(singular, plural, int(values.get("count", "1").replace(",", "")))

    def value_for(placeholder: re.Match[str]) -> str:
        value = values.get(placeholder["name"], "1")
        return regrouped(value) if "," in (placeholder["spec"] or "") else value

    return PLACEHOLDER.sub(value_for, translation)


@cache
def templates_of(language: str) -> list[Template]:
    """Those with the most words of their own come first, as they say the most about a text."""
    file = compiled_folder(language) / RECORDED
    messages = json.loads(file.read_bytes()) if file.exists() else []
    templates = [Template(form, forms, words_of(form)) for forms in messages for form in forms]
    return sorted(templates, key=lambda each: -sum(map(len, each.words)))


def words_of(message: str) -> list[str]:
    return PLACEHOLDER.sub("\0", message).split("\0")


@cache
def pattern_for(message: str) -> re.Pattern[str]:
    words = map(re.escape, words_of(message))
    pattern = next(words)
    for placeholder, after in zip(PLACEHOLDER.finditer(message), words, strict=True):
        name = placeholder["name"]
        is_repeated, value = f"(?P<{name}>" in pattern, COUNT if name == "count" else VALUE
        pattern += (f"(?P={name})" if is_repeated else f"(?P<{name}>{value})") + after
    return re.compile(pattern + END)
