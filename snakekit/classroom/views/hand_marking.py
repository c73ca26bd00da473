"""One person's way through the answers to one question. Others may be marking it too."""

import random
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.correcting import Edit, amount_text, enter
from snakekit.classroom.record.entries import WIDGET, Feedback, Shown
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import folded, spelled
from snakekit.classroom.views.markdown import answer_html, question_html
from snakekit.visuals.pages import render

MAX_COMMENTS = 30
NO_POINTS = "Nothing was saved. Type the points, or use Skip to go on without a mark."
SAVED_WITHOUT_POINTS = "The answer before this one was saved with no points from you."
OVERTAKEN = "Identical answers left as they were, having just been marked or replaced: {}."


class Typed(NamedTuple):
    points: str
    comment: str


class HandMarking:
    """Each person gets an order of their own, which hides who is who and keeps markers apart."""

    def __init__(
        self, folder: Path, question: str | None, who: str, sections: Sequence[str] = ()
    ) -> None:
        self.folder, self.who = folder, who
        with Record(folder) as record:
            self.marks = ClassMarks(record)
        self.sections = [section_named(name, self.marks.sections) for name in sections]
        parts = self.marks.scheme.parts
        if question and question not in parts:
            raise Refused(f"There is no question {question!r}. There are: {', '.join(parts)}.")
        waiting = [name for mark in self.mine() for name in mark.awaited]
        written = [name for name, part in parts.items() if part.question]
        self.order: list[str] = []
        self.comments: list[Typed] = []
        self.texts: dict[tuple[str, str, str], str] = {}  # by student, question and version
        self.choose(question or [*filter(waiting.count, written), *written, *parts][0])

    def mine(self) -> list[Mark]:
        return (self.marks.in_sections(self.sections) if self.sections else self.marks).marks

    def choose(self, question: str) -> None:
        self.question, self.order, self.comments = question, [], []
        self.refresh()
        self.order.sort(key=lambda key: (not self.is_waiting(key), not self.is_plain(key)))
        self.place = 0

    def refresh(self) -> None:
        """Take in what others have done. A comment keeps its number, so that keys can be learnt."""
        with Record(self.folder) as record:
            self.read(record)
        answered = {mark.student.key for mark in self.mine() if mark.work}
        new = list(answered.difference(self.order))
        self.order = [key for key in self.order if key in answered] + random.sample(new, len(new))
        if not self.order or self.question not in self.marks.scheme.parts:
            where = " in that section" if self.sections else ""
            raise Refused(f"{self.folder} has no answers to {self.question}{where}.")
        used = Counter(map(self.typed, self.marks.marks))
        unlisted = (each for each, _ in used.most_common() if each not in self.comments)
        self.comments = [*self.comments, *(each for each in unlisted if each.comment)]
        del self.comments[MAX_COMMENTS:]

    def read(self, record: Record) -> None:
        """Read the marks, and the text of each written answer that has not been read before."""
        self.marks = ClassMarks(record)
        part = self.marks.scheme.parts.get(self.question)
        for mark in self.marks.marks if part and part.question else []:
            place = self.place_of_text(mark)
            if place and place not in self.texts:
                self.texts[place] = whole_text(record.feedback(mark.work).get(self.question))

    def place_of_text(self, mark: Mark) -> tuple[str, str, str] | None:
        """Return None if the answer needs a look at the student's files."""
        key = mark.student.key
        return (key, self.question, mark.versions[self.question]) if self.is_plain(key) else None

    def text_of(self, mark: Mark) -> str:
        place = self.place_of_text(mark)
        return self.texts.get(place, "") if place else ""

    def identical(self) -> list[Mark]:
        """Return the others in the class who wrote the very answer that is shown."""
        seen, text = self.mark, self.text_of(self.mark)
        return [m for m in self.marks.marks if text and m is not seen and self.text_of(m) == text]

    def companions(self) -> list[Mark]:
        """Return those of them who are this marker's, and stand as this one does."""

        def standing(mark: Mark) -> tuple[bool, Typed]:
            return mark.waits_for(self.question), self.typed(mark)

        mine, same = set(self.order), standing(self.mark)
        return [m for m in self.identical() if m.student.key in mine and standing(m) == same]

    def precedent(self) -> Mark | None:
        """Return an identical answer that has its mark, if this one waits and all such agree."""
        marked = [mark for mark in self.identical() if mark.given(self.question) is not None]
        is_agreed = len(set(map(self.typed, marked))) == 1
        is_new = self.mark.waits_for(self.question) and not self.typed(self.mark).comment
        return marked[0] if is_agreed and is_new else None

    @property
    def mark(self) -> Mark:
        return self.marks.by_key[self.order[self.place % len(self.order)]]

    def is_waiting(self, key: str) -> bool:
        return self.marks.by_key[key].waits_for(self.question)

    def is_plain(self, key: str) -> bool:
        """An answer that needs a look at the student's files comes after those that do not."""
        finding = self.marks.by_key[key].findings.get(self.question)
        return bool(finding and not finding.doubt)

    def typed(self, mark: Mark) -> Typed:
        made = mark.corrections.get(self.question)
        return Typed(amount_text(made, mark), made.comment) if made else Typed("", "")

    def move(self, steps: int) -> None:
        self.refresh()
        self.place = (self.place + steps) % len(self.order)

    def save(self, typed: Typed, together: bool | None = None) -> str:
        """Enter a mark on the answer as it was shown, and go to the next that has none.

        With `together`, each of its companions gets a correction of their own that says the same.
        That is the default for a first mark, but not for a change.

        Return a line for the marker, if less was saved than they may think.
        """
        seen, question = self.mark, self.question
        if not typed.points and typed == self.typed(seen):
            raise Refused(NO_POINTS)
        if together is None:
            together = seen.waits_for(question)
        companions = self.companions() if together else []
        overtaken = 0
        if typed != self.typed(seen):
            with Record(self.folder) as record, record.changing():
                self.read(record)
                now = self.marks.by_key.get(seen.student.key, seen)
                if now.versions.get(question) != seen.versions[question]:
                    raise Refused("This student has handed in a new answer. Read it, and save.")
                if (other := now.latest.get(question)) != seen.latest.get(question) and other:
                    raise Refused(f"{other.who} has just marked this. Save again to replace that.")
                unchanged = list(filter(self.is_as_seen, companions))
                overtaken = len(companions) - len(unchanged)
                enter(record, self.marks, [self.edit(each, typed) for each in [seen, *unchanged]])
        self.move(1)
        ahead = self.order[self.place :] + self.order[: self.place]
        if self.marks.scheme.parts[question].question:
            self.bring_forward(next(filter(self.is_waiting, ahead), ahead[0]))
        if overtaken:
            return OVERTAKEN.format(overtaken)
        return "" if typed.points else SAVED_WITHOUT_POINTS

    def is_as_seen(self, seen: Mark) -> bool:
        now, question = self.marks.by_key.get(seen.student.key), self.question
        if now is None or now.versions.get(question) != seen.versions[question]:
            return False
        return now.latest.get(question) == seen.latest.get(question)

    def edit(self, seen: Mark, typed: Typed) -> Edit:
        shown = Shown(seen.student.key, {}, seen.versions, seen.maxima)
        return Edit(shown.student, self.question, WIDGET, "Points", shown, *typed, who=self.who)

    def bring_forward(self, key: str) -> None:
        """Put an answer here in the order, so that going back leads to the one just marked."""
        if self.order.index(key) < self.place:
            self.place -= 1
        self.order.remove(key)
        self.order.insert(self.place, key)

    def html(
        self, message: str = "", typed: Typed | None = None, together: bool | None = None
    ) -> str:
        with Record(self.folder) as record:
            feedback = record.feedback(self.mark.work).get(self.question)
        precedent = self.precedent()
        return render(
            "classroom/marking.html",
            marking=self,
            mark=self.mark,
            name=self.question,
            feedback=feedback,
            waiting=sum(map(self.is_waiting, self.order)),
            companions=len(self.companions()),
            together=self.mark.waits_for(self.question) if together is None else together,
            precedent=precedent,
            typed=typed or self.typed(precedent or self.mark),
            message=message,
            spelled=spelled,
            question_html=question_html,
            answer_html=answer_html,
        )


def whole_text(feedback: Feedback | None) -> str:
    """Return an answer to compare with others. Two pictures may differ under the same name."""
    text = feedback.answer.strip() if feedback else ""
    if "![" in text or "<img" in text:
        return ""
    return "\n".join(line.rstrip() for line in text.splitlines())


def section_named(typed: str, sections: list[str]) -> str:
    by_folded = {folded(name): name for name in sections}
    if folded(typed) in by_folded:
        return by_folded[folded(typed)]
    if not sections:
        raise Refused("These marks have no sections. Grade again with a --roster that has them.")
    close = get_close_matches(folded(typed), by_folded, n=1)
    guess = f" Did you mean {by_folded[close[0]]!r}?" if close else ""
    names = ", ".join(map(repr, sections))
    raise Refused(f"There is no section {typed!r}.{guess} There are: {names}.")
