"""One person's way through the answers to one question. Others may be marking it too."""

import random
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.correcting import Edit, amount_text, enter
from snakekit.classroom.record.entries import WIDGET, Shown
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.record.store import Record
from snakekit.classroom.tables import spelled
from snakekit.classroom.views.markdown import answer_html, question_html
from snakekit.visuals.pages import render

MAX_COMMENTS = 30
NO_POINTS = "Nothing was saved. Type the points, or use Skip to go on without a mark."
SAVED_WITHOUT_POINTS = "The answer before this one was saved with no points from you."


class Typed(NamedTuple):
    points: str
    comment: str


class HandMarking:
    """Each person gets an order of their own, which hides who is who and keeps markers apart."""

    def __init__(self, folder: Path, question: str | None, who: str) -> None:
        self.folder, self.who = folder, who
        with Record(folder) as record:
            self.marks = ClassMarks(record)
        parts = self.marks.scheme.parts
        if question and question not in parts:
            raise Refused(f"There is no question {question!r}. There are: {', '.join(parts)}.")
        waiting = [name for mark in self.marks.marks for name in mark.awaited]
        written = [name for name, part in parts.items() if part.question]
        self.order: list[str] = []
        self.comments: list[Typed] = []
        self.choose(question or [*filter(waiting.count, written), *written, *parts][0])

    def choose(self, question: str) -> None:
        self.question, self.order, self.comments = question, [], []
        self.refresh()
        self.order.sort(key=lambda key: (not self.is_waiting(key), not self.is_plain(key)))
        self.place = 0

    def refresh(self) -> None:
        """Take in what others have done. A comment keeps its number, so that keys can be learnt."""
        with Record(self.folder) as record:
            self.marks = ClassMarks(record)
        answered = {key for key, mark in self.marks.by_key.items() if mark.work}
        new = list(answered.difference(self.order))
        self.order = [key for key in self.order if key in answered] + random.sample(new, len(new))
        if not self.order or self.question not in self.marks.scheme.parts:
            raise Refused(f"{self.folder} has no answers to {self.question}.")
        used = Counter(map(self.typed, self.marks.marks))
        unlisted = (each for each, _ in used.most_common() if each not in self.comments)
        self.comments = [*self.comments, *(each for each in unlisted if each.comment)]
        del self.comments[MAX_COMMENTS:]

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

    def save(self, typed: Typed) -> str:
        """Enter a mark on the answer as it was shown, and go to the next that has none.

        Return a line for the marker, if less was saved than they may think.
        """
        seen, question = self.mark, self.question
        if not typed.points and typed == self.typed(seen):
            raise Refused(NO_POINTS)
        if typed != self.typed(seen):
            with Record(self.folder) as record, record.changing():
                self.marks = ClassMarks(record)
                now = self.marks.by_key.get(seen.student.key, seen)
                if now.versions.get(question) != seen.versions[question]:
                    raise Refused("This student has handed in a new answer. Read it, and save.")
                if (other := now.latest.get(question)) != seen.latest.get(question) and other:
                    raise Refused(f"{other.who} has just marked this. Save again to replace that.")
                shown = Shown(seen.student.key, {}, seen.versions, seen.maxima)
                edit = Edit(shown.student, question, WIDGET, "Points", shown, *typed, who=self.who)
                enter(record, self.marks, [edit])
        self.move(1)
        ahead = self.order[self.place :] + self.order[: self.place]
        if self.marks.scheme.parts[question].question:
            self.bring_forward(next(filter(self.is_waiting, ahead), ahead[0]))
        return "" if typed.points else SAVED_WITHOUT_POINTS

    def bring_forward(self, key: str) -> None:
        """Put an answer here in the order, so that going back leads to the one just marked."""
        if self.order.index(key) < self.place:
            self.place -= 1
        self.order.remove(key)
        self.order.insert(self.place, key)

    def html(self, message: str = "", typed: Typed | None = None) -> str:
        with Record(self.folder) as record:
            feedback = record.feedback(self.mark.work).get(self.question)
        return render(
            "classroom/marking.html",
            marking=self,
            mark=self.mark,
            name=self.question,
            feedback=feedback,
            waiting=sum(map(self.is_waiting, self.order)),
            typed=typed or self.typed(self.mark),
            message=message,
            spelled=spelled,
            question_html=question_html,
            answer_html=answer_html,
        )
