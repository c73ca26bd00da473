"""Tell a notebook that is as it was handed out from one that holds a learner's work."""

import json
from hashlib import sha256
from pathlib import Path

# What a learner types to reach the upload button is not work.
TO_UPLOAD = {"from snakekit import progress", "progress()", ""}


class Originals:
    """The lessons in a folder, and any handout that Jupyter has not saved yet."""

    def __init__(self, lessons: Path) -> None:
        self.lessons = [cell_texts(path.read_bytes()) for path in lessons.glob("*.ipynb")]

    def include(self, content: bytes) -> bool:
        texts = cell_texts(content)
        return bool(texts) and (texts in self.lessons or is_new_handout(content))


def cell_texts(content: bytes) -> list[str]:
    """Return the text of each cell that says something. Anything but a notebook has none."""
    try:
        texts = ["".join(cell["source"]) for cell in json.loads(content)["cells"]]
    except (ValueError, KeyError, TypeError, RecursionError):
        return []
    return [text for text in texts if not set(text.splitlines()) <= TO_UPLOAD]


def fingerprint(content: bytes) -> str:
    """Sum up a file. Two notebooks with the same text are the same work, whatever their outputs."""
    texts = cell_texts(content)
    return sha256(json.dumps(texts).encode() if texts else content).hexdigest()


def is_new_handout(content: bytes) -> bool:
    """Jupyter notes the language when it saves, and an answer takes the place of its `...`."""
    notebook = json.loads(content)
    cells = notebook["cells"]
    answers = [cell for cell in cells if "exercise:" in str(cell.get("metadata"))]
    return (
        bool(answers)
        and "language_info" not in str(notebook.get("metadata"))
        and not any(cell.get("execution_count") for cell in cells)
        and all("..." in "".join(cell["source"]) for cell in answers)
    )
