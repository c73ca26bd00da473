"""Tell a notebook that is as it was handed out from one that holds a learner's work."""

import json
from pathlib import Path

from snakekit.language.catalog import ENGLISH, languages
from snakekit.language.choice import speaking
from snakekit.language.documents import LANGUAGE_KEY, translated_notebook
from snakekit.saved.notebook_files import cells_in, fingerprint, holds_work


class Originals:
    """The lessons in `folder`, in any language, and any handout that Jupyter has not saved yet."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        lessons = (path.read_bytes() for path in folder.glob("*.ipynb"))
        # In a checkout, someone may have worked in this very folder.
        self.lessons = [lesson for lesson in lessons if not holds_work(lesson)]
        self.fingerprints = {ENGLISH: set(map(fingerprint, self.lessons))}

    def include(self, content: bytes) -> bool:
        language = language_of(content)
        if language not in self.fingerprints:
            with speaking(language):
                translations = [translated_notebook(json.loads(each)) for each in self.lessons]
            files = (json.dumps(notebook).encode() for notebook in translations)
            self.fingerprints[language] = set(map(fingerprint, files))
        return fingerprint(content) in self.fingerprints[language] or is_new_handout(content)

    def vouch_for(self, path: Path, content: bytes) -> bool:
        """Like `include`, but a file is no proof that it is unchanged itself."""
        return self.include(content) and path.parent.resolve() != self.folder


def language_of(content: bytes) -> str:
    """Return the language that a notebook says it is in."""
    try:
        language = json.loads(content)["metadata"][LANGUAGE_KEY]
    except (ValueError, KeyError, TypeError, RecursionError):
        return ENGLISH
    return str(language) if language in languages() else ENGLISH


def is_new_handout(content: bytes) -> bool:
    """Jupyter notes the language whenever it saves."""
    return (
        any(cell.tagged("exercise") for cell in cells_in(content))
        and "language_info" not in str(json.loads(content).get("metadata"))
        and not holds_work(content)
    )
