"""Answers in students' styles, written from the lessons alone, and model-labelled.

In `bank/fresh/`, each starts `=== right|wrong exercise: its style, or its real cause`.
"""

import re
from pathlib import Path
from typing import NamedTuple

PRELUDE = "from snakekit import *\nfrom snakekit import bodies, safe_frame"
ENTRY = re.compile(r"^=== (right|wrong) (\w+): ([^\n]+)\n(.*?)(?=^===|\Z)", re.M | re.S)


class Entry(NamedTuple):
    is_right: bool
    name: str
    about: str
    code: str


ENTRIES = [
    Entry(label == "right", *rest)
    for file in sorted((Path(__file__).parent / "bank" / "fresh").glob("*.txt"))
    for label, *rest in ENTRY.findall(file.read_text(encoding="utf-8"))
]
