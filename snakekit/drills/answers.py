"""An answer as text, and the one reader of what people type.

Figures are parted by `;`, buckets by `|`, and `-` is an empty box. Brackets, commas, quotes and
arrows mean nothing else. Text that could be a slip of the typist's is unreadable, never wrong.

A learner types into boxes. Only an instructor types a whole answer on one line, so what is said
about that is not translated.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from snakekit.drills.drill import RETURNED
from snakekit.drills.figures import Box, Figure, in_order, number_text
from snakekit.drills.spellings import (
    with_latin_letters,
    with_plain_signs,
    words_for_nothing,
    words_for_sides,
    words_for_truths,
)
from snakekit.drills.task import LETTERS, Answer, Task
from snakekit.language import gettext, ngettext
from snakekit.language.choice import current_language, speaking

LONGEST_ANSWER = 1000  # characters
NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
TOKEN = re.compile(r"[-+]?[\w.]*\w|[-#]")
PUNCTUATION = re.compile(r"<?-+>|[→↔\s,;|()\[\]{}'\"‘’“”`]+|\.(?!\w)")
# Where commas leave a place with nothing in it: before the first, or between two.
GAP = re.compile(r"^[\s\[(]*(?=,)|(?<=,)\s*(?=,)")
EMPTY = ("-", "_", "none")
TRUTHS = {"true": "True", "t": "True", "yes": "True", "false": "False", "f": "False", "no": "False"}
IN_ORDER = {
    "value": "",
    "line": "",
    "heap": ", from index 0",
    "grid": ", row by row",
    "buckets": ", box by box, with | between the boxes",
}

Pattern = tuple[str, ...]  # for each part of an item: "number", "truth" or "word"


class Unreadable(ValueError):
    """Typed text is no answer to the task, right or wrong. The message says why."""


def answer_text(task: Task, answer: Answer | None = None) -> str:
    """Return an answer as `read_answer` reads it; by default the right one."""
    boxes = [" ".join(box) or "-" for box in (task.answer if answer is None else answer)]
    if task.choices:
        return boxes[0]
    parts = []
    for figure in task.result:
        own, boxes = boxes[: len(figure.boxes)], boxes[len(figure.boxes) :]
        while answer is None and figure.has_spares and own[1:] and own[-1] == "-":
            own.pop()
        parts.append((" | " if figure.holds_many else " ").join(own))
    return "; ".join(parts)


def how_to_type(task: Task) -> str:
    """Say how to write the answer on one line. That tells nothing of what it is."""
    if task.choices:
        return "Type the letter."
    text = f"Type {'; then '.join(map(part_in_words, task.result))}."
    if len(task.result) > 1:
        text += " Put ; between the parts."
    if any(len(figure.boxes) > 1 for figure in task.result):
        text += " Type - for an empty box."
    return text


def part_in_words(figure: Figure) -> str:
    name = "what is returned" if figure.name == RETURNED else f"`{figure.name}`"
    order = IN_ORDER.get(figure.shape, ", from the left")
    if not figure.is_ordered:
        order += ", in any order" if figure.shape == "line" else ", in any order within a box"
    return name + order


def read_answer(task: Task, text: str, language: str | None = None) -> Answer:
    """Read a whole answer from one text. It is right if it equals `task.answer`.

    Its words may be English, or those of the `language` that it was asked in.
    """
    text = cleaned(text)
    if not text:
        raise Unreadable("Nothing is typed.")
    if task.choices:
        return read_choice(task, text)
    with speaking(language or current_language()):
        reader = Reader(task)
        names = [name for figure in task.result for name in (figure.name, figure.shown_name)]
    for name in names:
        text = re.sub(rf"\b{re.escape(name)}\s*[=:]", " ", text, flags=re.IGNORECASE)
    parts = text.rstrip("; ").split(";")
    if len(parts) == len(task.result) > 1:
        pairs = zip(task.result, parts, strict=True)
        return tuple(box for figure, part in pairs for box in reader.figures([figure], part))
    return reader.figures(task.result, text)


def read_boxes(task: Task, texts: Sequence[str]) -> Answer:
    """Read an answer that has a text for each box. A box with no text is empty."""
    if task.choices:
        return read_answer(task, " ".join(texts))
    owners = [figure for figure in task.result for _ in figure.boxes]
    if len(texts) != len(owners):
        raise Unreadable(f"There are {len(owners)} boxes, but {len(texts)} were given.")
    reader = Reader(task)
    return tuple(reader.box(*pair) for pair in zip(owners, map(cleaned, texts), strict=True))


def cleaned(text: str) -> str:
    if len(text) > LONGEST_ANSWER:
        raise Unreadable(f"An answer has at most {LONGEST_ANSWER} characters.")
    return with_plain_signs(text)


def read_choice(task: Task, text: str) -> Answer:
    letters = list(LETTERS[: len(task.choices)])
    letter = with_latin_letters(PUNCTUATION.sub("", text)).lower()
    if letter not in letters:
        raise Unreadable(f"The answer is one letter, from a to {letters[-1]}.")
    return ((letter,),)


@lru_cache(maxsize=1024)
def pattern_of(item: str) -> Pattern:
    parts = item.strip("()").split(", ")
    return tuple(
        "number" if NUMBER.fullmatch(part) else "truth" if part in ("True", "False") else "word"
        for part in parts
    )


def pattern_in(figure: Figure) -> Pattern:
    """Return what the figure's items are like. A "word" may be anything, so it covers a mixture."""
    patterns = set(map(pattern_of, figure.items))
    if len(patterns) == 1:
        return patterns.pop()
    return ("word",) * max(map(len, patterns), default=1)


def is_typable(figure: Figure, right: Figure) -> bool:
    """Return whether each item of a figure could be read in the boxes of the right one."""
    wanted = pattern_in(right)
    for pattern in set(map(pattern_of, figure.items)):
        if len(pattern) != len(wanted):
            return False
        if any(want not in (has, "word") for has, want in zip(pattern, wanted, strict=True)):
            return False
    return True


class Reader:
    """Reads items as one task has them."""

    def __init__(self, task: Task) -> None:
        shown = [item for figure in (*task.given, *task.result) for item in figure.items]
        self.known = set(re.findall(r"\w+", " ".join([*shown, *task.calls])))
        self.is_all_latin = all(word.isascii() for word in self.known)
        self.nothing, self.truths = words_for_nothing(), words_for_truths()
        self.sides = words_for_sides()

    def figures(self, figures: Sequence[Figure], text: str) -> Answer:
        """Read the boxes of some figures. Those that hold many items come last."""
        owners = [figure for figure in figures for _ in figure.boxes]
        if sum(owner.holds_many for owner in owners) > 1:
            return self.buckets(figures, text)
        boxes, left_over = self.dealt_out(self.tokens(GAP.sub(" - ", text), figures), owners)
        if len(boxes) == len(owners) - 1 and text.rstrip("]) ").endswith(","):
            boxes.append(())
        *before, last = figures
        if all(len(figure.boxes) == 1 for figure in before):  # so it is plain where `last` begins
            boxes[len(before) :] = with_empty_end(last, boxes[len(before) :])
        if left_over or len(boxes) < len(owners):
            counts = ", ".join(map(boxes_in_words, figures))
            raise Unreadable(f"{counts}, but {'more' if left_over else 'fewer'} values are typed.")
        return tuple(boxes)

    def dealt_out(self, tokens: list[str], owners: list[Figure]) -> tuple[list[Box], list[str]]:
        """Fill a box for each owner while the tokens last. Return the boxes, and what is left."""
        boxes = []
        for owner in owners:
            if owner.holds_many and (tokens or len(owners) == 1):  # or else it may be forgotten
                boxes.append(self.items(owner, tokens))
                tokens = []
            elif tokens:
                count = 1 if tokens[0].lower() in EMPTY else len(pattern_in(owner))
                boxes.append(self.items(owner, tokens[:count]))
                tokens = tokens[count:]
        return boxes, tokens

    def buckets(self, figures: Sequence[Figure], text: str) -> Answer:
        if len(figures) > 1:
            raise Unreadable(f"The answer has {len(figures)} parts. Put ; between them.")
        [figure] = figures
        parts = re.split(r"[|/;]", text)
        if len(parts) == 1:
            parts = re.findall(r"[\[{]([^\[\]{}]*)[\]}]", text)
            if self.tokens(" ".join(parts), figures) != self.tokens(text, figures):
                parts = []  # something is outside the brackets
        boxes = [self.box(figure, part) for part in parts]
        if len(boxes) > 1:
            boxes = with_empty_end(figure, boxes)
        if len(boxes) != len(figure.boxes):
            raise Unreadable(f"{boxes_in_words(figure)}. Put | between them, and - if empty.")
        return tuple(boxes)

    def box(self, figure: Figure, text: str) -> Box:
        items = self.items(figure, self.tokens(text, [figure]))
        if len(items) > 1 and not figure.holds_many:
            raise Unreadable(
                gettext("A box holds one value, but one has “{typed}”.").format(typed=text)
            )
        return items

    def tokens(self, text: str, figures: Sequence[Figure]) -> list[str]:
        tokens = self.in_english(PUNCTUATION.sub(" ", text).split(), figures)
        for token in tokens:
            if not TOKEN.fullmatch(token):
                raise Unreadable(gettext("“{typed}” is not a value.").format(typed=token))
        items = [item for figure in figures for item in figure.items]
        if len(items) > 1 and all(map(is_a_letter, items)):
            return [part for token in tokens for part in letters_of(token)]  # ABD is A B D
        if len(items) > 1 and tokens == ["".join(items)]:
            raise Unreadable(gettext("Put a space between the values."))
        return tokens

    def in_english(self, tokens: list[str], figures: Sequence[Figure]) -> list[str]:
        """One word may serve for both False and None, so it depends on what is asked."""
        words = self.nothing
        if any("truth" in pattern_in(figure) for figure in figures):
            words = words | self.truths
        if any(item in ("left", "right") for figure in figures for item in figure.items):
            words = words | self.sides
        tokens = [
            each if each in self.known else words.get(each.casefold(), each) for each in tokens
        ]
        return list(map(with_latin_letters, tokens)) if self.is_all_latin else tokens

    def items(self, figure: Figure, tokens: list[str]) -> Box:
        tokens = [token for token in tokens if token.lower() not in EMPTY]
        for token in tokens:
            refuse_another_form(figure, token)
        pattern = pattern_in(figure)
        width = len(pattern)
        if len(tokens) % width:
            why = ngettext(
                "Each value here has {count} part, in brackets.",
                "Each value here has {count} parts, in brackets.",
                width,
            )
            raise Unreadable(why.format(count=width))
        parts = [self.part(token, pattern[index % width]) for index, token in enumerate(tokens)]
        if width > 1:
            starts = range(0, len(parts), width)
            parts = [f"({', '.join(parts[start : start + width])})" for start in starts]
        return tuple(parts) if figure.is_ordered else in_order(parts)

    def part(self, token: str, sort: str) -> str:
        if sort == "truth":
            if token.lower() not in TRUTHS:
                raise Unreadable(gettext("“{typed}” is not True or False.").format(typed=token))
            return TRUTHS[token.lower()]
        if sort == "word" and token in self.known:
            return token
        if NUMBER.fullmatch(token):
            return number_text(float(token)) if "." in token else str(int(token))
        if sort == "number":
            raise Unreadable(gettext("“{typed}” is not a number.").format(typed=token))
        if self.is_all_latin and not token.isascii():
            why = gettext(
                "“{typed}” cannot be read. Use the same letters or words as the question."
            )
            raise Unreadable(why.format(typed=token))
        alike = [word for word in self.known if word.lower() == token.lower()]
        return alike[0] if len(alike) == 1 else token


def refuse_another_form(figure: Figure, token: str) -> None:
    """Where only letters or words belong, a number is no wrong answer. It is no answer."""
    items = figure.items
    if items and all(map(is_a_letter, items)) and not is_a_letter(token):
        raise Unreadable(gettext("“{typed}” is not a letter.").format(typed=token))
    if set(map(pattern_of, items)) == {("word",)} and NUMBER.fullmatch(token):
        why = gettext("“{typed}” is a number, which does not belong here.")
        raise Unreadable(why.format(typed=token))


def is_a_letter(text: str) -> bool:
    return len(text) == 1 and text.isalpha()


def with_empty_end(figure: Figure, boxes: list[Box]) -> list[Box]:
    """Add the empty boxes that were left off the end, unless they may belong elsewhere."""
    lacking = figure.boxes[len(boxes) :]
    if not boxes or (any(lacking) and not figure.has_spares):
        return boxes
    whole = boxes + [()] * len(lacking)
    has_skipped_gaps = boxes == list(filter(None, figure.boxes)) and tuple(whole) != figure.boxes
    return boxes if has_skipped_gaps else whole


def boxes_in_words(figure: Figure) -> str:
    count = len(figure.boxes)
    return f"`{figure.name}` has {count} {'box' if count == 1 else 'boxes'}"


def letters_of(token: str) -> list[str]:
    return list(token) if token.isalpha() and token.lower() not in EMPTY else [token]
