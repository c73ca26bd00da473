"""One question with its answer. It is plain data, and holds no code of the exercise."""

from typing import NamedTuple

from snakekit.checker.wording import joined, listing
from snakekit.drills.drill import RETURNED
from snakekit.drills.figures import Box, Figure, text_of
from snakekit.language import gettext, ngettext

Answer = tuple[Box, ...]  # what is in each box, over all the figures; or one box with a letter

LETTERS = "abcd"


class Slip(NamedTuple):
    """The answer that a known mistake gives, and what to tell a person who gives it too."""

    answer: Answer
    words: str


class Task(NamedTuple):
    """A structure, a call, and what the call gives. Either `choices` or `blanks` is empty.

    Its fields are stored, so they are the same in every language.
    """

    drill: str  # its name
    seed: str  # from which its case can be made again
    rule: str  # with code between backticks, on one line or more
    given: tuple[Figure, ...]
    calls: tuple[str, ...]  # lines of code
    result: tuple[Figure, ...]  # the right answer, drawn
    choices: tuple[tuple[Figure, ...], ...]  # one for each of LETTERS
    answer: Answer
    slips: tuple[Slip, ...]  # all different, and none is the answer
    work: int  # the solution's calls and turns of loops

    @property
    def blanks(self) -> tuple[Figure, ...]:
        return () if self.choices else tuple(figure.emptied() for figure in self.result)

    @property
    def form(self) -> str:
        """Either "choose", "value" for only what is returned, or "fill"."""
        if self.choices:
            return "choose"
        return "value" if [figure.name for figure in self.result] == [RETURNED] else "fill"

    @property
    def prompt(self) -> str:
        """What to give, in a sentence or two."""
        if self.form == "choose":
            return gettext("Which picture shows the result?")
        names = [figure.name for figure in self.result]
        changed = [name for name in names if name in self.changed]
        new = [name for name in names if name != RETURNED and name not in changed]
        sentences = []
        if RETURNED in names and len(self.calls) == 1:
            sentences.append(gettext("What does the call return?"))
        elif RETURNED in names:
            sentences.append(gettext("What does the last call return?"))
        if changed:
            sentences.append(self.request_to_show(changed))
        if new:
            sentences.append(gettext("Fill in {names}.").format(names=listing(new)))
        return joined(*sentences, *self.notes_on_the_boxes)

    def request_to_show(self, names: list[str]) -> str:
        if len(self.calls) == 1:
            request = ngettext(
                "Show {names} as it is after the call.",
                "Show {names} as they are after the call.",
                len(names),
            )
        else:
            request = ngettext(
                "Show {names} as it is after the last call.",
                "Show {names} as they are after the last call.",
                len(names),
            )
        return request.format(names=listing(names))

    @property
    def notes_on_the_boxes(self) -> list[str]:
        notes = []
        if any(figure.has_spares for figure in self.result):
            notes.append(gettext("Leave any spare boxes at the end empty."))
        if any(not figure.is_ordered for figure in self.result):
            notes.append(gettext("Within a box, any order will do."))
        return notes

    @property
    def changed(self) -> set[str]:
        """The names that are both given and asked for."""
        return {figure.name for figure in self.given} & {figure.name for figure in self.result}

    @property
    def text(self) -> str:
        """The whole question in words, with no picture and no answer."""
        lines = [self.rule, *map(text_of, self.given), *self.calls, self.prompt]
        for letter, choice in zip(LETTERS, self.choices, strict=False):
            lines.append(f"({letter}) {'; '.join(map(text_of, choice))}")
        return "\n".join([*lines, *map(text_of, self.blanks)])

    def words_for(self, answer: Answer) -> str:
        """Return the words of the known mistake that gives this answer, or ""."""
        return next((slip.words for slip in self.slips if slip.answer == answer), "")
