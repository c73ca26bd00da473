"""One run of `exam`. It only ever adds papers: any that was made may have been printed."""

from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from msgspec.structs import replace

from snakekit.classroom.collecting.file_names import Identity
from snakekit.classroom.collecting.people import Person, Roster
from snakekit.classroom.collecting.rosters import read_class_list
from snakekit.classroom.errors import Refused
from snakekit.classroom.exam.asking import Asker
from snakekit.classroom.exam.folder import (
    ADDED_PAPERS,
    FORMAT,
    KEY,
    PAPERS,
    PRINTED,
    SETTINGS,
    Asked,
    Paper,
    Printed,
    Settings,
    Slot,
    load_printed,
    load_settings,
    save_printed,
    save_settings,
)
from snakekit.classroom.exam.owners import person_for
from snakekit.classroom.exam.pages import write_pages
from snakekit.classroom.exam.sheet import add_rows, sheets_in
from snakekit.classroom.exam.slots import slots_for
from snakekit.classroom.handing_out.assignment import DESCRIPTION
from snakekit.classroom.record.entries import RosterFile, digest
from snakekit.classroom.record.sheets import ANSWERS
from snakekit.classroom.record.store import RECORD
from snakekit.classroom.sharing import make_folder
from snakekit.classroom.tables import in_natural_order, read_bytes, spelled
from snakekit.classroom.views.feedback import printable
from snakekit.classroom.views.summary import listed
from snakekit.drills.task import Task
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speaking

MAX_PAPERS = 5000
MAX_DRAWS = 20  # to find a case that is not on this paper already
OTHER_QUESTIONS = (
    "{out} has papers with other questions or points, which may have been printed. To add papers "
    "to it, leave out the items. For a new exam, choose another --out, or delete that folder."
)
KEPT_LANGUAGE = "The papers keep their language, {language}. For another, choose another --out."
FEWEST_ANSWERS = 6  # different ones; with fewer, it pays to copy a neighbour
FEW_ANSWERS = (
    "Among {papers} papers, the different answers to {name} number only {answers}, so neighbours "
    "can copy."
)


class Request(NamedTuple):
    """What `exam` was given."""

    items: tuple[str, ...]
    out: Path
    roster: Path | None = None
    copies: int | None = None
    questions: int | None = None
    title: str | None = None


@speaking(ENGLISH)  # to the instructor, whatever the language of the folder that they are in
def make(request: Request, language: str = ENGLISH) -> list[str]:
    """Return the lines to print. All is made before anything is written.

    `language` is for a new exam. Papers that are added are like those that were made.
    """
    out = request.out
    printed, left_out = with_questions(request, language)
    settings = settings_for(request, printed.slots)
    had = len(printed.papers)
    if request.roster:
        content = read_bytes(request.roster)
        printed.roster = RosterFile(str(request.roster), content, None, from_exam=True)
    file = printed.roster
    roster = read_class_list(Path(file.name), file.content) if file else None
    add_papers(printed, roster, request, settings.secret)
    added = printed.papers[had:] if had else []
    try:
        make_folder(out)
        if request.title or not (out / SETTINGS).exists():
            save_settings(out, settings)
        save_printed(out, printed)
        write_pages(out, settings.title, printed, added)
        add_rows(out, printed)
    except OSError as error:
        advice = "If a spreadsheet has that file open, close it, and run this again."
        raise Refused(f"{out} cannot be written: {error}. {advice}") from error
    lines = [
        *left_out,
        *summary(settings.title, printed),
        *changes(printed, roster, had),
        *(
            [KEPT_LANGUAGE.format(language=printed.language)]
            if printed.language != language
            else []
        ),
        *files(out, added),
    ]
    return list(map(printable, lines))


def with_questions(request: Request, language: str) -> tuple[Printed, list[str]]:
    """Return what the folder has, or an exam with no papers yet and notes on what it leaves out."""
    out = request.out
    if not (out / PRINTED).exists():
        require_room(out)
        if not request.items:
            raise Refused("Name what to ask about, as in: snakekit exam 19 --copies 30 --out quiz")
        slots, left_out = slots_for(request.items, request.questions, out)
        return Printed(FORMAT, slots, language=language), left_out
    printed = load_printed(out)
    if request.items:
        slots, _ = slots_for(request.items, request.questions or len(printed.slots), out)
        if wherever(slots) != wherever(printed.slots):
            raise Refused(OTHER_QUESTIONS.format(out=out))
        printed.slots = slots
    elif request.questions not in (None, len(printed.slots)):
        raise Refused(OTHER_QUESTIONS.format(out=out))
    return printed, []


def wherever(slots: list[Slot]) -> list[Slot]:
    """An instructor's file may have moved."""
    return [replace(slot, file="") for slot in slots]


def require_room(out: Path) -> None:
    if out.is_dir() and not (out / SETTINGS).exists():
        others = [out / name for name in (DESCRIPTION, RECORD, PAPERS, KEY)]
        for path in [*others, *sheets_in(out)]:
            if path.exists():
                raise Refused(f"{path} is in the way. Give the exam an --out of its own.")


def settings_for(request: Request, slots: list[Slot]) -> Settings:
    out, points = request.out, {slot.name: slot.points for slot in slots}
    if not (out / SETTINGS).exists() and not (out / PRINTED).exists():
        return Settings(FORMAT, request.title or out.resolve().name, token_hex(16), points)
    settings = load_settings(out)
    if not settings.points.keys() <= points.keys():
        raise Refused(OTHER_QUESTIONS.format(out=out))
    return replace(settings, title=request.title or settings.title)


def add_papers(printed: Printed, roster: Roster | None, request: Request, secret: str) -> None:
    """A paper's cases follow from the secret and its owner alone, not from who else is there."""
    people = without_papers(printed.papers, roster) if roster else []
    had_copies = sum(paper.owner is None for paper in printed.papers)
    copies = range(had_copies, request.copies or 0)
    count = len(printed.papers) + len(people) + len(copies)
    if not count:
        raise Refused("Say whom the papers are for, with --roster FILE or --copies N.")
    if count > MAX_PAPERS:
        raise Refused(f"An exam has {MAX_PAPERS} papers at most, not {count}.")
    if count == len(printed.papers):
        return
    askers = {
        slot.label: Asker(slot, request.out, printed.language)
        for slot in printed.slots
        if not slot.text
    }

    def add(whose: str, owner: Identity | None, logins: list[str], section: str) -> None:
        asked = drawn(askers, secret, whose)
        number, tasks = len(printed.papers) + 1, [each.task for each in asked.values()]
        row_id = "r" + digest(secret, number, tasks)[:8]  # the letter keeps it from being a number
        printed.papers.append(Paper(number, row_id, asked, owner, logins, section))

    if roster:
        for person in people:
            owner = roster.identity_of(person)
            add(owner.key, owner, person.logins, person.section)
    for copy in copies:
        add(f"copy {copy}", None, [], "")


def without_papers(papers: list[Paper], roster: Roster) -> list[Person]:
    """Return them section by section, so that the pile can be split between rooms."""
    served = {person.id for paper in papers if (person := person_for(paper, roster))}
    sections = in_natural_order({person.section for person in roster.people})
    people = [person for person in roster.people if person.id not in served]
    return sorted(people, key=lambda person: sections.index(person.section))


def drawn(askers: dict[str, Asker], secret: str, whose: str) -> dict[str, Asked]:
    asked: dict[str, Asked] = {}
    for label, asker in askers.items():
        used = [each.case for each in asked.values()]
        draws = (asker.ask(seed_for(secret, whose, label, draw)) for draw in range(MAX_DRAWS))
        new = next((each for each in draws if each.case not in used), None)
        if new is None:
            raise Refused(f"{asker.drill.name} has too few cases to come so often on one paper.")
        asked[label] = new
    return asked


def seed_for(*parts: object) -> str:
    """A one-way hash: a student who works out their own seed learns nothing of the secret."""
    return blake2b(repr(parts).encode(), digest_size=16).hexdigest()


def summary(title: str, printed: Printed) -> Iterator[str]:
    slots, papers = printed.slots, printed.papers
    total = spelled(sum(slot.points for slot in slots))
    yield f"{title}: {', '.join(slot.name for slot in slots)}. Points in all: {total}."
    yield f"Papers: {len(papers)}."
    for slot in slots:
        if not slot.text:
            answers = len({answer_of(paper.asked[slot.label].task) for paper in papers})
            if answers < FEWEST_ANSWERS and 2 * answers < len(papers):
                yield FEW_ANSWERS.format(name=slot.name, answers=answers, papers=len(papers))


def answer_of(task: Task) -> object:
    """A choice counts by its picture, as its letter is shuffled for each paper."""
    return task.result if task.choices else task.answer


def changes(printed: Printed, roster: Roster | None, had: int) -> Iterator[str]:
    if had:
        yield f"Kept as they were printed, even if an exercise has changed since: {had}."
        if added := printed.papers[had:]:
            yield f"Added: {listed([f'paper {each.number} {each.name}'.strip() for each in added])}"
    if roster:
        named = (paper for paper in printed.papers if paper.owner)
        if gone := [paper.name for paper in named if not person_for(paper, roster)]:
            yield f"No longer on the roster, but their papers are kept: {listed(gone)}"


def files(out: Path, added: list[Paper]) -> Iterator[str]:
    yield f"Print:     {out / (ADDED_PAPERS if added else PAPERS)}"
    yield f"Mark by:   {out / KEY}"
    yield f"Type in:   {out / ANSWERS}"
