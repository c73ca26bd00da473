"""Each student's own files: a feedback page, and their code for a similarity tool."""

import os
import re
import sys
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path, PurePosixPath

from snakekit.classroom.collecting.file_names import CANVAS, MOODLE, Identity
from snakekit.classroom.record.class_marks import ClassMarks
from snakekit.classroom.record.entries import NOTE, Feedback, Student, digest
from snakekit.classroom.record.rules import Mark
from snakekit.classroom.record.store import Record
from snakekit.classroom.sharing import make_folder, share
from snakekit.classroom.tables import spelled
from snakekit.classroom.views.files import replacing, write
from snakekit.classroom.views.markdown import PICTURE, answer_html, question_html
from snakekit.language import gettext
from snakekit.language.choice import speaking
from snakekit.language.retelling import retold
from snakekit.visuals.pages import render

FEEDBACK, CODE, FEEDBACK_ZIP = "feedback", "code", "feedback.zip"
MAX_NAME_LENGTH = 60  # characters, which may take four bytes each
DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(?=\.|$)", re.IGNORECASE)
STAMP = "<!doctype html><!-- snakekit {} -->"  # a page's first line: a digest of all that it shows


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def file_stems(students: Iterable[Student]) -> dict[str, str]:
    return safe_stems({student.key: student.label for student in students})


def safe_stems(labels: dict[str, str]) -> dict[str, str]:
    """Return for each key a file's name that every system accepts and tells from the others."""
    stems, taken = {}, set()
    for key, text in labels.items():
        label = os.fsdecode(printable(text).encode(sys.getfilesystemencoding(), "replace"))
        stem = re.sub(r'[<>:"/\\|?*]|^\.', "_", label)[:MAX_NAME_LENGTH]
        if device := DEVICE.match(stem):  # Windows keeps these names, whatever follows a dot
            stem = f"{device[0]}_{stem[device.end() :]}"
        name, copies = stem, 1
        while name.casefold() in taken:
            copies += 1
            name = f"{stem} {copies}"
        taken.add(name.casefold())
        stems[key] = name
    return stems


def write_students_files(record: Record, marks: ClassMarks, stems: dict[str, str]) -> None:
    """Write those that are out of date, and delete those of students who have gone."""
    pages, code = record.folder / FEEDBACK, record.folder / CODE
    has_code = not marks.scheme.on_paper
    for folder in [pages, code] if has_code else [pages]:
        make_folder(folder)
        share(folder)
    shared = digest(marks.scheme, version("snakekit"))
    for key, mark in marks.by_key.items():
        page, script = pages / f"{stems[key]}.html", code / f"{stems[key]}.py"
        shown = {about: each for about, each in mark.latest.items() if about != NOTE}
        stamp = STAMP.format(digest(shared, mark.student, mark.work, shown, mark.lateness))
        if first_line(page) != stamp or (has_code and mark.findings and not script.exists()):
            feedback = record.feedback(mark.work)
            if has_code:
                write_code(script, mark, feedback)
            write(page, f"{stamp}\n{feedback_page(mark, feedback)}")
    current = {stem.casefold() for stem in stems.values()}
    for page in pages.glob("*.html"):
        if page.stem.casefold() not in current and first_line(page).startswith(STAMP[:28]):
            (code / f"{page.stem}.py").unlink(missing_ok=True)
            page.unlink()


def feedback_page(mark: Mark, feedback: dict[str, Feedback]) -> str:
    with speaking(mark.language):
        return render(
            "classroom/feedback.html",
            mark=mark,
            feedback={name: each.told_in(mark.language) for name, each in feedback.items()},
            spelled=spelled,
            retold=retold,
            question_html=partial(question_html, label=gettext(PICTURE)),
            answer_html=partial(answer_html, label=gettext(PICTURE)),
        )


def first_line(page: Path) -> str:
    with suppress(FileNotFoundError), page.open("rb") as file:
        return file.readline(100).decode(errors="replace").rstrip()
    return ""


def write_code(path: Path, mark: Mark, feedback: dict[str, Feedback]) -> None:
    """Stubs are left out, or all who left one would look alike."""
    exercises = (name for name in mark.findings if not mark.scheme.parts[name].question)
    answers = [feedback[name].answer for name in exercises if mark.findings[name].attempted]
    if mark.findings:
        write(path, "".join(f"{answer.strip()}\n\n\n" for answer in answers)[:-2])
    else:
        path.unlink(missing_ok=True)


def needs_zip(marks: ClassMarks) -> bool:
    systems = {mark.student.identity.system for mark in marks.marks}
    if marks.roster:
        systems.add(marks.roster.system)
    if marks.scheme.on_paper:  # Canvas takes feedback only in the names of files that it gave
        return MOODLE in systems
    return bool(systems & {CANVAS, MOODLE})


def write_zip(folder: Path, marks: ClassMarks, stems: dict[str, str]) -> None:
    with (
        replacing(folder / FEEDBACK_ZIP) as draft,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        for key, mark in marks.by_key.items():
            if mark.student.has_handed_in:
                page = folder / FEEDBACK / f"{stems[key]}.html"
                archive.write(page, upload_name(mark.student.identity) or page.name)


def upload_name(who: Identity) -> str:
    """Return the name by which the learning system will know whose feedback this is."""
    if who.system == MOODLE:  # every version of Moodle accepts the last underscore
        owner = who.original.partition("_assignsubmission_")[0]
        owner = owner or f"{safe_stems({who.id: who.name})[who.id]}_{who.id}"  # they sat an exam
        return f"{owner}_assignsubmission_file_/feedback.html"
    return who.original and PurePosixPath(who.original).stem + ".html"
