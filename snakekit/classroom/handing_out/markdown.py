"""A docstring as Markdown that reads just as it was written."""

import re

WIDE = r"\u2e80-\uffef"  # Chinese and Japanese have no spaces, so their signs end a word too
HAS_WIDE = re.compile(rf"[{WIDE}]")
WRAPPED = re.compile(rf"(?<=[{WIDE}])\n(?=[{WIDE}])")  # which a browser would show as a space
LAID_OUT = re.compile(r"^(?:\s|>>>|[-=]{3})", re.MULTILINE)
LIST_ITEM = re.compile(r"([-*] |\d+\. |)(.*)")


def as_markdown(text: str) -> str:
    parts = re.split(r"(```.*?```)", text, flags=re.DOTALL)  # every second part is a fenced block
    blocks = [
        block
        for place, part in enumerate(parts)
        for block in (
            [part] if place % 2 else map(paragraph, re.split(r"\n\s*\n", part.strip("\n")))
        )
    ]
    return "\n\n".join(filter(None, blocks))


def paragraph(text: str) -> str:
    if LAID_OUT.search(text):
        return f"```\n{text}\n```"
    special = special_words("“”‘’…—" if HAS_WIDE.search(text) else "")
    lines = WRAPPED.sub("", text).splitlines()
    items = (item for line in lines if (item := LIST_ITEM.fullmatch(line)))
    return "\n".join(item[1] + special.sub(as_code, item[2]) for item in items)


def special_words(breaks: str) -> re.Pattern[str]:
    """Match code that is marked already, or a word with a sign that Markdown or MathJax takes."""
    word = rf"[^\s`«»{WIDE}{breaks}]*"
    return re.compile(rf"(`[^`\n]+`)|({word}(?:[*$<>\\\[\]#|~&]|(?<![^\W_])_|_(?![^\W_])){word})")


def as_code(match: re.Match[str]) -> str:
    word = match[0].rstrip(".,;:?!")
    return match[1] or f"`{word}`{match[0][len(word) :]}"
