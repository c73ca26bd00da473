"""One kind of question: an operation of an exercise, to be carried out by hand."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random

from snakekit.checker.exercise import Exercise, Function
from snakekit.language import N_, gettext

RETURNED = "returned"  # the name under which a view has the result

# A mistake's docstring speaks to someone who wrote code, so it is quoted as that.
BORROWED_WORDS = N_(
    "Code with a known mistake gives the same answer. Its author is told: “{advice}”"
)


class NoQuestion(ValueError):
    """A fair question cannot be made. The message says why."""


@dataclass(eq=False, repr=False)
class Drill:
    """A kind of question for `practice` and `exam`. What is left out comes from the exercise.

    docs/authors.md has an example of each option.
    """

    exercise: Exercise
    method: str = ""  # for a class: a case is cut after a call of this method
    _: KW_ONLY
    rule: str = ""  # what to do, in words that allow only the solution's result
    generate: Callable[[Random], object] | None = None  # makes one small case
    make: Function | None = None  # make(kind, *arguments) gives the object for a `Calls`
    view: Function | None = None  # view(result, *arguments) is a dict of what to draw, by name
    asks: Sequence[str] = ()  # the names in that dict whose values make up the answer
    boxes: Mapping[str, int] = field(default_factory=dict)  # by name, where a length would tell
    mistakes: Mapping[Function, str] | None = None  # each with words for one who has no code
    name: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.exercise, Exercise):
            raise TypeError("A Drill starts with an Exercise, as in Drill(DISTANCE, rule=...).")
        if self.method and not self.exercise.is_class:
            raise ValueError(f"{self.exercise.name} is not a class, so its Drill has no method.")
        if self.method and not hasattr(self.exercise.solution, self.method):
            raise ValueError(f"{self.exercise.name} has no method called {self.method}.")
        if self.mistakes is not None and not isinstance(self.mistakes, Mapping):
            raise TypeError("A Drill's `mistakes` is a dict from each wrong answer to its words.")
        if isinstance(self.asks, str):
            self.asks = [self.asks]
        self.name = self.name or ".".join(filter(None, [self.exercise.name, self.method]))

    @property
    def words_by_mistake(self) -> Mapping[Function, str]:
        if self.mistakes is not None:
            return self.mistakes
        return {
            mistake: BORROWED_WORDS.format(advice=doc_of(mistake))
            for mistake in self.exercise.mistakes
        }

    def __repr__(self) -> str:
        return f"<Drill {self.name}>"


def doc_of(thing: object, translate: Callable[[str], str] = str) -> str:
    """Return a docstring on one line."""
    return " ".join(translate(inspect.cleandoc(thing.__doc__ or "").rstrip()).split())


def translated_words(words: str) -> str:
    """Return a mistake's words in the current language. A task keeps them in English."""
    opening, closing = BORROWED_WORDS.split("{advice}")
    if not words.startswith(opening):
        return gettext(words)
    advice = words.removeprefix(opening).removesuffix(closing)
    return gettext(BORROWED_WORDS).format(advice=gettext(advice))
