"""What a version of a file holds and descends from, and which of two versions is ahead.

No clock has a say. A lineage is a version vector, with contents in place of machines: it counts
how often each text has entered the file. So a return to an earlier text is a new version too.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from snakekit.saved.notebook_files import answers_in, fingerprint


@dataclass(frozen=True)
class Lineage:
    fingerprint: str = ""
    answers: frozenset[str] = frozenset()
    seen: Counter[str] = field(default_factory=Counter)  # each version and answer, up to this one
    is_original: bool = False  # as it was handed out

    @classmethod
    def original(cls, content: bytes) -> "Lineage":
        return replace(cls.first(fingerprint(content)), is_original=True)

    @classmethod
    def first(cls, version: str) -> "Lineage":
        return cls(version, seen=Counter([version]))

    @classmethod
    def after(cls, earlier: Iterable[str]) -> "Lineage":
        """Return the lineage of a file of which only these earlier fingerprints are known."""
        return cls(seen=Counter(set(earlier)))

    def followed_by(self, content: bytes) -> "Lineage":
        """Return the lineage of this file, now that it is found to hold `content`."""
        version, answers = fingerprint(content), answers_in(content)
        new = {version, *answers} - {self.fingerprint, *self.answers}
        return Lineage(version, answers, self.seen + Counter(new), self.is_original and not new)

    def merged_with(self, other: "Lineage") -> "Lineage":
        """Once two versions have met, the one with the name descends from both.

        It has not had the other's answers, though, until the learner copies them across.
        """
        met = other.seen.copy()
        for answer in other.answers - self.answers:
            del met[answer]
        return replace(self, seen=self.seen | met)

    def descends_from(self, other: "Lineage") -> bool:
        return self.seen[other.fingerprint] >= other.seen[other.fingerprint]

    def has_had_answers_of(self, other: "Lineage") -> bool:
        return all(self.seen[answer] >= other.seen[answer] for answer in other.answers)

    def is_ahead_of(self, other: "Lineage") -> bool:
        """If neither of two versions is ahead of the other, each has changes of its own."""
        return self._claims_against(other) > other._claims_against(self)

    def _claims_against(self, other: "Lineage") -> list[bool]:
        """The strongest comes first. A fresh copy of a lesson never outranks a learner's own."""
        return [
            bool(self.answers),
            not self.is_original,
            self.descends_from(other),
            self.has_had_answers_of(other),
        ]

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"answers": sorted(self.answers)}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Lineage":
        return cls(
            fingerprint=str(stored["fingerprint"]),
            answers=frozenset(map(str, stored["answers"])),
            seen=Counter({text: int(times) for text, times in stored["seen"].items()}),
            is_original=bool(stored["is_original"]),
        )
