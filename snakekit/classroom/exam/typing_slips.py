"""Signs that an answer which reads as wrong is the slip of an assistant, or of a spreadsheet."""

import re

from snakekit.classroom.tables import number_in
from snakekit.drills.answers import NUMBER
from snakekit.drills.spellings import with_plain_signs
from snakekit.drills.task import Task

DATE = re.compile(r"\d{1,2}/\d{1,2}/(19|20)\d\d")  # which could be read as three buckets
FEWEST_MOVED = 3  # numbers; fewer may all be in the question by chance


def may_be_mangled(text: str, right: str) -> bool:
    """A typist drops a space. A spreadsheet takes `3,50` for one number, and saves 3,5."""
    text = with_plain_signs(text)
    if DATE.fullmatch(text):
        return True
    typed, wanted = re.findall(r"\w+", text), re.findall(r"\w+", right)
    if len(typed) != len(wanted) and "".join(typed).lower() == "".join(wanted).lower():
        return True
    is_several = len(re.findall(r"\d+", right)) > 1
    return is_several and number_in(text) is not None and digits(text) == digits(right)


def digits(text: str) -> str:
    return re.sub(r"\D", "", text).strip("0")


def stranger_in(typed: Task, right: Task) -> str:
    """Return a typed item that the question lacks, where the answer only moves its items about."""
    if right.choices:
        return ""
    texts = [right.rule, *right.calls]
    for figure in right.given:
        texts += [*figure.labels, *figure.items]
    shown = set(re.findall(r"\w+", " ".join(texts).lower()))
    for theirs, figure in zip(typed.result, right.result, strict=True):
        items = [item.lower() for item in figure.items]
        may_be_worked_out = len(items) < FEWEST_MOVED and all(map(NUMBER.fullmatch, items))
        if may_be_worked_out or not shown.issuperset(items):
            continue
        for item in theirs.items:
            if item.lower() not in shown:
                return item
    return ""
