"""An answer as text, and the one reader of what people type.

Figures are parted by `;`, buckets by `|`, and `-` is an empty box. Brackets, commas, quotes and
arrows mean nothing else. Text that could be a slip of the typist's is unreadable, never wrong.
"""

import re
import unicodedata
from collections.abc import Sequence

from snakekit.drills.figures import Box, Figure, in_order, number_text
from snakekit.drills.task import LETTERS, Answer, Task

LONGEST_ANSWER = 1000  # characters
NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
TOKEN = re.compile(r"[-+]?[\w.]*\w|[-#]")
PUNCTUATION = re.compile(r"<?-+>|[→↔\s,;|()\[\]{}'\"‘’“”`]+|\.(?!\w)")
DASHES = str.maketrans("−–—", "---")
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
        parts.append((" | " if figure.holds_many else " ").join(own))
    return "; ".join(parts)


def how_to_type(task: Task) -> str:
    """Say how to write the answer on one line. That tells nothing of what it is."""
    if task.choices:
        return "Write the letter."
    parts = [
        f"`{figure.name}`{IN_ORDER.get(figure.shape, ', from the left')}" for figure in task.result
    ]
    has_boxes = any(len(figure.boxes) > 1 for figure in task.result)
    return f"Write {'; then '.join(parts)}." + (" Write - for an empty box." if has_boxes else "")


def read_answer(task: Task, text: str) -> Answer:
    """Read a whole answer from one text. It is right if it equals `task.answer`."""
    text = cleaned(text)
    if not text:
        raise Unreadable("Nothing is typed.")
    if task.choices:
        return read_choice(task, text)
    for figure in task.result:
        text = re.sub(rf"\b{re.escape(figure.name)}\s*[=:]", " ", text, flags=re.IGNORECASE)
    reader = Reader(task)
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
    return unicodedata.normalize("NFKC", text).translate(DASHES).strip()


def read_choice(task: Task, text: str) -> Answer:
    letters = list(LETTERS[: len(task.choices)])
    letter = PUNCTUATION.sub("", text).lower()
    if letter not in letters:
        raise Unreadable(f"The answer is one letter, from a to {letters[-1]}.")
    return ((letter,),)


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

    def figures(self, figures: Sequence[Figure], text: str) -> Answer:
        """Read the boxes of some figures. Those that hold many items come last."""
        owners = [figure for figure in figures for _ in figure.boxes]
        if sum(owner.holds_many for owner in owners) > 1:
            return self.buckets(figures, text)
        tokens = self.tokens(text, figures)
        boxes = []
        for owner in owners:
            if owner.holds_many:
                boxes.append(self.items(owner, tokens))
                tokens = []
            elif tokens:
                count = 1 if tokens[0].lower() in EMPTY else len(pattern_in(owner))
                boxes.append(self.items(owner, tokens[:count]))
                tokens = tokens[count:]
        if tokens or len(boxes) < len(owners):
            wanted = "1 value" if len(owners) == 1 else f"{len(owners)} values, with - for no value"
            raise Unreadable(f"The answer has {wanted}. This has {'more' if tokens else 'fewer'}.")
        return tuple(boxes)

    def buckets(self, figures: Sequence[Figure], text: str) -> Answer:
        if len(figures) > 1:
            raise Unreadable(f"The answer has {len(figures)} parts. Put ; between them.")
        [figure] = figures
        parts = re.split(r"[|/;]", text)
        if len(parts) == 1:
            parts = re.findall(r"[\[{]([^\[\]{}]*)[\]}]", text)
            if self.tokens(" ".join(parts), figures) != self.tokens(text, figures):
                parts = []  # something is outside the brackets
        if len(parts) != len(figure.boxes):
            raise Unreadable(
                f"The answer has {len(figure.boxes)} boxes. Put | between them, and - if empty."
            )
        return tuple(self.box(figure, part) for part in parts)

    def box(self, figure: Figure, text: str) -> Box:
        items = self.items(figure, self.tokens(text, [figure]))
        if len(items) > 1 and not figure.holds_many:
            raise Unreadable(f"A box holds one value, but one has “{text}”.")
        return items

    def tokens(self, text: str, figures: Sequence[Figure]) -> list[str]:
        tokens = PUNCTUATION.sub(" ", text).split()
        for token in tokens:
            if not TOKEN.fullmatch(token):
                raise Unreadable(f"“{token}” is not a value.")
        items = [item for figure in figures for item in figure.items]
        if len(items) > 1 and all(len(item) == 1 and item.isalpha() for item in items):
            return [part for token in tokens for part in letters_of(token)]  # ABD is A B D
        if len(items) > 1 and tokens == ["".join(items)]:
            raise Unreadable("Put a space between the values.")
        return tokens

    def items(self, figure: Figure, tokens: list[str]) -> Box:
        tokens = [token for token in tokens if token.lower() not in EMPTY]
        pattern = pattern_in(figure)
        width = len(pattern)
        if len(tokens) % width:
            raise Unreadable(f"Each value here has {width} parts, in brackets.")
        parts = [self.part(token, pattern[index % width]) for index, token in enumerate(tokens)]
        if width > 1:
            starts = range(0, len(parts), width)
            parts = [f"({', '.join(parts[start : start + width])})" for start in starts]
        return tuple(parts) if figure.is_ordered else in_order(parts)

    def part(self, token: str, sort: str) -> str:
        if sort == "truth":
            if token.lower() not in TRUTHS:
                raise Unreadable(f"“{token}” is not True or False.")
            return TRUTHS[token.lower()]
        if sort == "word" and token in self.known:
            return token
        if NUMBER.fullmatch(token):
            return number_text(float(token)) if "." in token else str(int(token))
        if sort == "number":
            raise Unreadable(f"“{token}” is not a number.")
        alike = [word for word in self.known if word.lower() == token.lower()]
        return alike[0] if len(alike) == 1 else token


def letters_of(token: str) -> list[str]:
    return list(token) if token.isalpha() and token.lower() not in EMPTY else [token]
