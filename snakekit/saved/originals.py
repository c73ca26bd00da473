"""Tell a notebook that is as it was handed out from one that holds a learner's work."""

import json
from pathlib import Path

from snakekit.saved.notebook_files import cells_in, fingerprint, holds_work


class Originals:
    """The lessons in `folder`, and any handout that Jupyter has not saved yet."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        lessons = (path.read_bytes() for path in folder.glob("*.ipynb"))
        # In a checkout, someone may have worked in this very folder.
        self.fingerprints = {fingerprint(lesson) for lesson in lessons if not holds_work(lesson)}

    def include(self, content: bytes) -> bool:
        return fingerprint(content) in self.fingerprints or is_new_handout(content)

    def vouch_for(self, path: Path, content: bytes) -> bool:
        """Like `include`, but a file is no proof that it is unchanged itself."""
        return self.include(content) and path.parent.resolve() != self.folder


def is_new_handout(content: bytes) -> bool:
    """Jupyter notes the language whenever it saves."""
    return (
        any(cell.tagged("exercise") for cell in cells_in(content))
        and "language_info" not in str(json.loads(content).get("metadata"))
        and not holds_work(content)
    )
