"""One question, from being asked to being answered. A round knows nothing of widgets."""

from collections.abc import Sequence
from itertools import count, takewhile
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from snakekit.drills.answers import Unreadable, read_boxes
from snakekit.drills.asking import ask, with_translated_rule
from snakekit.drills.changes import changed_boxes
from snakekit.drills.drill import Drill, translated_words
from snakekit.drills.figures import Box, Figure
from snakekit.drills.pictures import Drawing, draw
from snakekit.drills.task import LETTERS, Answer, Task
from snakekit.drills.walkthrough import Moment, start_and_end, walk_through
from snakekit.exercises.practising.steps import picture_of, slides_of
from snakekit.exercises.practising.topics import Topic
from snakekit.exercises.question import Question
from snakekit.exercises.quiz import shown
from snakekit.exercises.registry import settings
from snakekit.language import gettext, ngettext
from snakekit.saved import store
from snakekit.visuals.pages import render


class Reply(NamedTuple):
    is_right: bool | None  # None if no answer could be read
    sentences: list[str]


class Field(NamedTuple):
    """One box to type in. Its place is in hundredths of its picture, which may be shrunk."""

    left: float
    top: float
    width: float
    height: float
    label: str
    typed: str
    was: str  # what the given picture has in the same place
    is_wrong: bool
    takes_spaces: bool
    takes_only_digits: bool


class Round:
    """`typed` has a text for each box, or the one choice that was made."""

    def __init__(self, topic: Topic) -> None:
        self.topic = topic
        self.typed: list[str] = []
        self.reply: Reply | None = None
        self.steps = Markup()

    def check(self, typed: list[str]) -> Reply:
        raise NotImplementedError

    def explain(self) -> None:
        raise NotImplementedError

    def html(self) -> Markup:
        raise NotImplementedError

    def still(self) -> tuple[str, Markup]:
        """Return the question as text and as HTML that need no kernel."""
        raise NotImplementedError


def round_of(topic: Topic, rng: Random) -> Round:
    if isinstance(topic.source, Question):
        return QuizRound(topic, topic.source)
    if isinstance(topic.source, Drill):
        task = ask(topic.source, f"practice {rng.getrandbits(48)}")
        return TaskRound(topic, with_translated_rule(topic.source, task))
    return TaskRound(topic, rng.choice(topic.source))


class QuizRound(Round):
    def __init__(self, topic: Topic, question: Question) -> None:
        super().__init__(topic)
        self.question = question

    def check(self, typed: list[str]) -> Reply:
        self.typed = typed
        choice = list(self.question.choices)[int(typed[0])]
        return Reply(choice == self.question.right, [self.question.choices[choice]])

    def html(self) -> Markup:
        return render("practice/quiz.html", round=self, asked=self.question)

    def still(self) -> tuple[str, Markup]:
        text, html = shown(self.question)
        return text, Markup(html)


class TaskRound(Round):
    def __init__(self, topic: Topic, task: Task) -> None:
        super().__init__(topic)
        self.task = task
        self.answer: Answer | None = None  # the last that was read

    def check(self, typed: list[str]) -> Reply:
        self.typed, self.answer = typed, None
        if not "".join(typed).strip():
            return Reply(None, [gettext("Type your answer first.")])
        try:
            answer = self.answer = read_boxes(self.task, typed)
        except Unreadable as why:
            return Reply(None, [str(why)])
        if answer == self.task.answer:
            return Reply(True, [])
        words = translated_words(self.task.words_for(answer))
        return Reply(False, list(filter(None, [words, self.what_differs()])))

    def wrong_boxes(self) -> list[int]:
        pairs = zip(self.answer or (), self.task.answer, strict=False)
        return [index for index, (given, right) in enumerate(pairs) if given != right]

    def what_differs(self) -> str:
        if self.task.choices:
            return gettext("What is marked in that picture differs from the right one.")
        wrong = self.wrong_boxes()
        last = self.task.result[-1]
        if self.answer and last.shape == "line" and wrong == [len(self.task.answer) - 1]:
            return how_a_line_differs(self.answer[-1], last)
        if len(self.task.answer) == 1:
            return ""
        return ngettext("The marked box differs.", "The marked boxes differ.", len(wrong))

    @property
    def has_steps(self) -> bool:
        return isinstance(self.topic.source, Drill)

    def explain(self) -> None:
        drill = self.topic.source
        if isinstance(drill, Drill):
            may_see_code = store.is_saved(drill.exercise.name) and not settings.in_assignment
            self.steps = slides_of(walk_through(drill, self.task), may_see_code)
        else:
            self.steps = slides_of(start_and_end(self.task), with_code=False)

    def html(self) -> Markup:
        given = list(map(draw, self.task.given))
        parts = {"blanks": self.blanks(), "choices": self.choices()}
        return render("practice/task.html", round=self, task=self.task, given=given, **parts)

    def still(self) -> tuple[str, Markup]:
        picture = picture_of(Moment("", self.task.given)) if self.task.given else None
        return self.task.text, render("practice/still_task.html", task=self.task, picture=picture)

    def choices(self) -> list[tuple[str, list[Drawing]]]:
        found = []
        for letter, choice in zip(LETTERS, self.task.choices, strict=False):
            drawings = []
            for figure, right in zip(choice, self.task.result, strict=True):
                marked = changed_boxes(right, figure) if self.typed == [letter] else []
                drawings.append(draw(figure, marked=marked))
            found.append((letter, drawings))
        return found

    def blanks(self) -> list[tuple[Drawing, list[Field]]]:
        numbers = count()
        found = []
        for figure in () if self.task.choices else self.task.result:
            drawing = draw(figure, is_blank=True)
            boxes = range(len(figure.boxes))
            found.append(
                (drawing, [self.field(figure, drawing, box, next(numbers)) for box in boxes])
            )
        return found

    def field(self, figure: Figure, drawing: Drawing, box: int, number: int) -> Field:
        """`box` counts within the figure, and `number` over the whole answer."""
        place = drawing.places[box]
        takes_spaces = figure.holds_many or any(" " in item for item in figure.items)
        return Field(
            left=round(100 * place.x / drawing.width, 2),
            top=round(100 * place.y / drawing.height, 2),
            width=round(100 * place.width / drawing.width, 2),
            height=round(100 * place.height / drawing.height, 2),
            label=label_of(figure, box),
            typed=self.typed[number] if number < len(self.typed) else "",
            was=held_before(self.task.given, figure, box),
            is_wrong=number in self.wrong_boxes(),
            takes_spaces=takes_spaces,
            takes_only_digits=not takes_spaces and "".join(figure.items).isdecimal(),
        )


def label_of(figure: Figure, box: int) -> str:
    """Return what a screen reader calls a box."""
    if keys := figure.emptied().labels:
        return f"{figure.shown_name} {keys[box]}".strip()
    if len(figure.boxes) == 1:
        return figure.shown_name
    # Translators: for a screen reader. {name} is that of a row of boxes to type in.
    return gettext("{name} box {number}").format(name=figure.shown_name, number=box + 1)


def held_before(given: Sequence[Figure], figure: Figure, box: int) -> str:
    """Return what to copy into a box, so that a learner need type only what changes."""
    for old in given:
        if old.name == figure.name and figure.emptied().labels and figure.labels[box] in old.labels:
            return " ".join(old.boxes[old.labels.index(figure.labels[box])])
    return ""


def how_a_line_differs(given: Box, right: Figure) -> str:
    if not right.is_ordered:
        extra = [item for item in given if item not in right.items]
        if extra:
            return gettext("{value} should not be there.").format(value=extra[0])
        if set(given) != set(right.items):
            return gettext("Something is missing.")
        # Translators: one of the values that the learner typed.
        return gettext("One is there twice.")
    same = list(takewhile(lambda pair: pair[0] == pair[1], zip(given, right.items, strict=False)))
    if not same:
        return gettext("The first value differs.")
    so_far = " ".join(given[: len(same)])
    if len(same) == len(given):
        return gettext("`{values}` is right so far, but there is more.").format(values=so_far)
    if len(same) == len(right.items):
        return gettext("It should end after `{values}`.").format(values=so_far)
    return gettext("`{values}` is right. What comes next differs.").format(values=so_far)
