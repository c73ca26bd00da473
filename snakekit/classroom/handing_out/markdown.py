"""A docstring as Markdown that reads just as it was written."""

import re

WORD = r"[^\s`\u2e80-\uffef]*"  # Chinese and Japanese have no spaces, so their signs end one too
# Code that is marked already, or else a word with a character that Markdown or MathJax would take.
SPECIAL = re.compile(rf"(`[^`\n]+`)|({WORD}(?:[*$<>\\\[\]#|~&]|(?<![^\W_])_|_(?![^\W_])){WORD})")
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
    items = (item for line in text.splitlines() if (item := LIST_ITEM.fullmatch(line)))
    return "\n".join(item[1] + SPECIAL.sub(as_code, item[2]) for item in items)


def as_code(match: re.Match[str]) -> str:
    word = match[0].rstrip(".,;:?!")
    return match[1] or f"`{word}`{match[0][len(word) :]}"
