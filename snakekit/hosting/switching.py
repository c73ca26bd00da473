"""Putting a lesson that a learner has begun into another language."""

import json
from pathlib import Path

from snakekit.hosting.next_links import notebook_bytes
from snakekit.language.documents import LANGUAGE_KEY, text_of


def switched(begun: bytes, old: Path, new: Path) -> bytes:
    """Return a notebook with each cell that is still as it is in `old` as it is in `new`.

    A cell that the learner has changed or added stays, and so does every output.
    """
    before, after = json.loads(old.read_bytes()), json.loads(new.read_bytes())
    pairs = zip(before["cells"], after["cells"], strict=True)
    sources = {(one["cell_type"], text_of(one)): other["source"] for one, other in pairs}
    try:
        notebook = json.loads(begun)
        for cell in notebook["cells"]:
            cell["source"] = sources.get((cell["cell_type"], text_of(cell)), cell["source"])
        notebook["metadata"].pop(LANGUAGE_KEY, None)
    except (ValueError, KeyError, TypeError, AttributeError):
        return begun  # it is damaged, and left for its owner
    if LANGUAGE_KEY in after["metadata"]:
        notebook["metadata"][LANGUAGE_KEY] = after["metadata"][LANGUAGE_KEY]
    return notebook_bytes(notebook)
