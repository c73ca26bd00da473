"""A question with a choice of answers, each with its own reply."""

import tomllib
from dataclasses import KW_ONLY, dataclass
from pathlib import Path

from snakekit.language import gettext, pgettext
from snakekit.language.documents import translated_code


@dataclass(frozen=True)
class Question:
    """`quiz(name)` shows it. `choices` has a reply for each choice, and `right` is one of them."""

    name: str
    question: str
    _: KW_ONLY
    choices: dict[str, str]
    right: str
    code: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.choices, dict) or len(self.choices) < 2:
            raise ValueError(f"{self.name} needs a dict of two or more choices and their replies.")
        if self.right not in self.choices:
            raise ValueError(f"The right answer to {self.name} must be one of its choices.")

    def translated(self) -> "Question":
        """Return it in the current language. What a choice means depends on its question."""
        return Question(
            self.name,
            gettext(self.question),
            choices={
                pgettext(self.name, choice): gettext(reply)
                for choice, reply in self.choices.items()
            },
            right=pgettext(self.name, self.right),
            code=translated_code(self.code),
        )


def questions_in(file: Path, prefix: str = "") -> list[Question]:
    """Read a TOML file with a table for each question."""
    return [
        Question(
            prefix + name,
            entry["question"],
            choices={choice["text"]: choice["reply"] for choice in entry["choices"]},
            right=next((choice["text"] for choice in entry["choices"] if choice.get("right")), ""),
            code=entry.get("code", ""),
        )
        for name, entry in tomllib.loads(file.read_text(encoding="utf-8-sig")).items()
    ]
