"""Mark what was typed from one paper. What is not certain gets no mark, and is listed."""

from itertools import islice
from typing import NamedTuple

from snakekit.classroom.exam.folder import Asked, Paper, Slot
from snakekit.classroom.exam.sheet import ABSENT, Typed, answer_column, points_column
from snakekit.classroom.exam.typing_slips import may_be_mangled, stranger_in
from snakekit.classroom.record.entries import Feedback, Finding, digest
from snakekit.classroom.tables import folded, number_in, spelled
from snakekit.drills.answers import Unreadable, answer_text, how_to_type, read_answer
from snakekit.drills.drill import translated_words
from snakekit.drills.pictures import result_html
from snakekit.drills.task import Answer, Task
from snakekit.language import recorded
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speaking
from snakekit.visuals.pages import render

BLANK = ("-", "–", "—", "——", "blank")
LONGEST = 1000  # characters of an answer, in feedback
SHOWN = 40  # characters of a cell, in a message

NOT_TYPED = "Nothing is typed from this paper yet. If it was not sat, write yes under `absent`."
NOT_YET = "Neither the answer nor the points of `{label}` are typed yet."
DIFFERS = "`{column}` is typed as both {texts}. Keep one."
NOT_POINTS = "`{column}` is {text}, which is not a number from 0 to {most}."
NOT_READ = "`{column}` is {text}, which cannot be read. {why} Or give points."
MANGLED = (
    "`{column}` is {text}, which a spreadsheet or a lost space may have made of the right answer. "
    "Type it with spaces in square brackets, or give points."
)
STRANGER = (
    "`{column}` is {text}, but {item} is nowhere in that question. Look at the paper again. If "
    "the student wrote that, give points."
)
LIKE_POINTS = (
    "`{column}` is {text}, which could be a number of points. If so, move it to `{points}`. If "
    "it is the student's answer, put it in square brackets."
)
BUT_TYPED = "This student is said to be absent, but something is typed from their paper."
UNKNOWN_MISTAKE = "A wrong answer, from no known mistake."


class Verdict(NamedTuple):
    credit: float | None
    doubt: str = ""
    mistake: str = ""
    attempted: bool = True


class TypedPaper:
    def __init__(self, paper: Paper, slots: list[Slot], typed: Typed, language: str) -> None:
        self.paper, self.slots, self.typed, self.language = paper, slots, typed, language
        self.is_absent = bool(typed[ABSENT])
        self.is_empty = not any(self.answers(slot) or self.points(slot) for slot in slots)

    def answers(self, slot: Slot) -> list[str]:
        return self.typed[answer_column(slot)]

    def points(self, slot: Slot) -> list[str]:
        return self.typed[points_column(slot)]

    def version(self, slot: Slot) -> str:
        """A correction lapses when what it corrected is typed otherwise."""
        points = [number_in(text) or text.strip("0.,") for text in self.points(slot)]
        return digest(self.paper.row_id, list(map(folded, self.answers(slot))), points)

    def finding(self, slot: Slot, fingerprint: str) -> Finding:
        verdict = self.verdict(slot)
        return Finding(
            self.version(slot),
            fingerprint,
            # Translators: one student's copy of an exam, as the {files} in "Marked from {files}."
            recorded("paper {number}").format(number=self.paper.number),
            verdict.credit,
            verdict.mistake,
            verdict.attempted,
            verdict.doubt,
        )

    def feedback(self, slot: Slot, finding: Finding) -> Feedback:
        """A paper that may yet be sat does not give its key away."""
        if self.is_empty:
            return Feedback("")
        if slot.text:
            return Feedback(f"It is on paper {self.paper.number}.")
        texts = self.answers(slot)
        with speaking(self.language):
            html = feedback_html(self.paper.asked[slot.label], texts, finding)
        return Feedback(" or ".join(texts)[:LONGEST], html)

    def verdict(self, slot: Slot) -> Verdict:
        """Points are a person's judgement, so they count before the answer beside them."""
        if self.is_empty:
            return Verdict(None, NOT_TYPED)
        if self.is_absent:
            return Verdict(None, BUT_TYPED)
        if self.points(slot):
            return self.by_points(slot)
        if slot.text:
            return Verdict(None)  # it is listed as waiting, as any written answer is
        if not self.answers(slot):
            return Verdict(None, NOT_YET.format(label=slot.label))
        verdict = self.by_answer(slot)
        if verdict.credit != 1 and self.is_like_points(slot):
            column, text = answer_column(slot), quoted(self.answers(slot)[0])
            doubt = LIKE_POINTS.format(column=column, text=text, points=points_column(slot))
            return Verdict(None, doubt)
        return verdict

    def by_points(self, slot: Slot) -> Verdict:
        column, texts = points_column(slot), self.points(slot)
        if len({points_in(text) for text in texts}) > 1:
            return differing(column, texts)
        points, most = points_in(texts[0]), round(slot.points, 2)
        if points is None or not 0 <= round(points, 2) <= most:
            doubt = NOT_POINTS.format(column=column, text=quoted(texts[0]), most=spelled(most))
            return Verdict(None, doubt)
        if round(points, 2) == most:
            return Verdict(1)
        mistake = self.by_answer(slot).mistake if self.answers(slot) else ""
        return Verdict(points / slot.points, "", mistake, not is_blank(texts[0]))

    def by_answer(self, slot: Slot) -> Verdict:
        column, texts = answer_column(slot), self.answers(slot)
        asked = self.paper.asked[slot.label]
        first, *others = (judged(asked, text, column, self.language) for text in texts)
        return differing(column, texts) if any(each != first for each in others) else first

    def is_like_points(self, slot: Slot) -> bool:
        """Return whether points may have been typed in this question's column for the answer.

        They may, unless the rest of the row shows that this paper is typed in by its answers.
        """
        if not all(could_be_points(text, slot) for text in self.answers(slot)):
            return False
        drills = [each for each in self.slots if not each.text]
        has_an_answer = any(
            not (is_blank(text) or could_be_points(text, each))
            for each in drills
            for text in self.answers(each)
        )
        has_only_points = any(self.points(each) and not self.answers(each) for each in drills)
        return has_only_points or not has_an_answer


def could_be_points(text: str, slot: Slot) -> bool:
    number = number_in(text)
    return number is not None and 0 <= number <= slot.points


def feedback_html(asked: Asked, texts: list[str], finding: Finding) -> str:
    """Each copy of the sheet may have its own text for the answer."""
    task = asked.task
    shown = tuple(box for figure in task.result for box in figure.shown_boxes)
    html = render(
        "classroom/exam/feedback.html",
        asked=asked,
        right=asked.right if task.choices else answer_text(with_answer(task, shown)),
        result=result_html(task) if finding.credit != 1 else "",
        answer=" / ".join(texts)[:LONGEST],
        theirs=wrong_answer_html(task, texts[0]) if len(texts) == 1 else "",
        finding=finding,
        mistake="" if finding.mistake == UNKNOWN_MISTAKE else translated_words(finding.mistake),
    )
    return str(html)


def wrong_answer_html(task: Task, text: str) -> str:
    """Return the boxes as the student filled them in, if that was wrong and can be read."""
    try:
        answer = read_answer(task, text)
    except Unreadable:
        return ""
    if task.form != "fill" or answer == task.answer or is_blank(text):
        return ""
    return result_html(with_answer(task, answer))


def with_answer(task: Task, answer: Answer) -> Task:
    """Return the task as it would be if this answer were the right one."""
    if task.choices:
        return task._replace(answer=answer)
    boxes = iter(answer)
    filled = [each._replace(boxes=tuple(islice(boxes, len(each.boxes)))) for each in task.result]
    return task._replace(result=tuple(filled), answer=answer)


def judged(asked: Asked, text: str, column: str, language: str = ENGLISH) -> Verdict:
    """The answer may have words of the exam's language. The verdict is for the instructor."""
    if is_blank(text):
        return Verdict(0, attempted=False)
    try:
        answer = read_answer(asked.task, text, language)
    except Unreadable as error:
        why = f"{error} {how_to_type(asked.task)}"
        return Verdict(None, NOT_READ.format(column=column, text=quoted(text), why=why))
    if answer == asked.task.answer:
        return Verdict(1)
    if may_be_mangled(text, asked.right):
        return Verdict(None, MANGLED.format(column=column, text=quoted(text)))
    if words := asked.task.words_for(answer):
        return Verdict(0, mistake=words)
    if item := stranger_in(with_answer(asked.task, answer), asked.task):
        return Verdict(None, STRANGER.format(column=column, text=quoted(text), item=quoted(item)))
    return Verdict(0, mistake=UNKNOWN_MISTAKE)


def points_in(text: str) -> float | None:
    return 0 if is_blank(text) else number_in(text)


def is_blank(text: str) -> bool:
    return folded(text) in BLANK


def differing(column: str, texts: list[str]) -> Verdict:
    return Verdict(None, DIFFERS.format(column=column, texts=" and ".join(map(quoted, texts))))


def quoted(text: str) -> str:
    return f'"{text[:SHOWN]}…"' if len(text) > SHOWN else f'"{text}"'
