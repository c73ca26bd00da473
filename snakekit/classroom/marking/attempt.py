"""Find each answer across the files of a student's latest attempt."""

from collections.abc import Iterator

from snakekit.classroom.collecting.documents import Document
from snakekit.classroom.marking.reading import Contents, Found, Reading, bare
from snakekit.language import recorded
from snakekit.language.catalog import ENGLISH, languages

UNREADABLE = recorded("{file} could not be read.")
NO_FILES = recorded("The folder has no files.")
WRONG_FILE = recorded("None of the assignment is in {files}, which may be the wrong file.")
NOTHING_WRITTEN = recorded("No answer has been started. The notebook may not have been saved.")
LATER_IS_EMPTY = recorded("{file} came later, but it has no answer, so an earlier file was marked.")
IN_TWO_FILES = recorded("`{name}` differs between {file} and {other}. The first was marked.")
IF_A_CLASS = recorded("If that folder holds several students, grade it by itself.")
FROM_SAVED_COPY = recorded("`{name}` is in no notebook, so the saved copy in {file} was marked.")
MAY_BE_UNREAD = recorded(
    "`{name}` was not found, and it may be in the file that could not be read."
)
NOT_FOUND = recorded(
    "The answer to `{name}` was not found, as its question is not in the notebook."
)


class Attempt:
    """What is to be marked. If `problem` says why not, nothing is."""

    def __init__(self, documents: list[Document], contents: Contents) -> None:
        readable = [document for document in documents if not document.fault]
        readings = [Reading(each, contents) for each in readable if mentions(each, contents)]
        latest = not_replaced(documents, [each.document for each in readings if each.written])
        self.readings = [each for each in readings if each.present and each.document in latest]
        self.faults = [
            f"{UNREADABLE.format(file=each.name)} {each.fault}" for each in latest if each.fault
        ]
        self.language = language_among(self.readings, readable)
        self.problem, self.doubts, self.found = "", list[str](), dict[str, Found]()
        if self.readings:
            self.doubts = self.faults + list(self.other_doubts(readable))
            self.found = {name: self.best(name) for name in contents.names}
        else:
            self.problem = self.why_nothing_is_marked(readable)

    def why_nothing_is_marked(self, readable: list[Document]) -> str:
        problems = self.faults[:3]
        if readable:
            problems.append(WRONG_FILE.format(files=", ".join(each.name for each in readable[:3])))
        return " ".join(problems) or NO_FILES

    def other_doubts(self, documents: list[Document]) -> Iterator[str]:
        answered = [reading.document for reading in self.readings if reading.written]
        if not answered:
            if not any(found.doubt for each in self.readings for found in each.found.values()):
                yield NOTHING_WRITTEN
            return
        last = max(documents, key=lambda document: document.attempt)
        earlier = (each.attempt for each in answered if each.series == last.series)
        if max(earlier, default=last.attempt) < last.attempt:
            yield LATER_IS_EMPTY.format(file=last.name)

    def best(self, name: str) -> Found:
        first, *others = sorted(self.readings, key=lambda each: each.rank(name), reverse=True)
        found = first.found.get(name)
        if found is None:
            return Found("", "", doubt=NOT_FOUND.format(name=name))
        if name not in first.written:
            if self.faults and not found.doubt:
                return Found(found.file, found.text, doubt=MAY_BE_UNREAD.format(name=name))
            return found
        if first.document.is_saved_copy:
            return found._replace(doubt=FROM_SAVED_COPY.format(name=name, file=found.file))
        for other in others:
            is_rival = name in other.written and not other.document.is_saved_copy
            if is_rival and other.found[name].text != found.text:
                doubt = IN_TWO_FILES.format(name=name, file=found.file, other=other.document.name)
                if "/" in found.file:
                    doubt += f" {IF_A_CLASS}"
                return found._replace(doubt=doubt)
        return found


def language_among(readings: list[Reading], documents: list[Document]) -> str | None:
    """Return that of the notebook with the most answers, if it is one that this snakekit has."""
    ranked = sorted(readings, key=lambda each: (len(each.written), each.document.modified))
    for document in [*(each.document for each in reversed(ranked)), *documents]:
        if document.language:
            is_known = document.language == ENGLISH or document.language in languages()
            return document.language if is_known else None
    return None


def mentions(document: Document, contents: Contents) -> bool:
    """A quick look, which saves parsing the dozen other lessons in a download."""
    texts = (text for cell in document.cells for text in (cell.source, *cell.tags))
    names = list(map(bare, contents.all_names))
    return any(name in text for text in map(bare, texts) for name in names)


def not_replaced(documents: list[Document], answered: list[Document]) -> list[Document]:
    """Leave out each upload that a later one with answers has replaced."""
    newest = {each.series: each.attempt for each in sorted(answered, key=lambda d: d.attempt)}
    return [each for each in documents if each.attempt >= newest.get(each.series, 0)]
