"""Grade a whole class: share the work among the cores, then write the results."""

import multiprocessing
import os
import re
import shutil
import signal
import sys
import tempfile
import threading
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

from snakekit.classroom.collecting.inbox import Inbox
from snakekit.classroom.collecting.rosters import read_roster
from snakekit.classroom.collecting.submissions import Submission, collect
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import load
from snakekit.classroom.marking.marker import Job, Marker
from snakekit.classroom.record.corrections import AS_WRITTEN, CORRECTIONS, Corrections
from snakekit.classroom.views.gradebook import GRADEBOOK, Row, write_gradebook
from snakekit.classroom.views.pages import FEEDBACK, overview, report_page

REPORT = "report.html"
FEEDBACK_ZIP = "feedback.zip"
IMPORTS = {"canvas": "canvas-import.csv", "moodle": "moodle-import.csv"}
MOST_NAME_LENGTH = 60  # characters, which may take four bytes each
MOST_LISTED = 20
MOST_JOBS = 61  # Windows can wait on no more

marker: Marker  # each worker process has its own


class Batch:
    """One run of `grade`. Making it reads and checks every input, so that errors come first."""

    def __init__(
        self, assignment: Path, inbox: Path, out: Path, roster: Path | None, column: str | None
    ) -> None:
        if out.resolve().is_relative_to(inbox.resolve()):
            raise Refused(
                f"{out} would be taken for a student's folder. Put --out outside {inbox}."
            )
        self.assignment, self.inbox, self.out = load(assignment), inbox, out
        with closing(Inbox(inbox)) as opened:
            self.submissions = collect(opened)
        self.roster = None
        if roster:
            self.roster = read_roster(roster, column, self.assignment.title, self.assignment.total)
            self.submissions = self.roster.match(self.submissions)
        self.corrections = Corrections(out, self.assignment.points, self.submissions)

    def run(self, cores: int | None, weak_sandbox: bool, on_marked: Callable[[], None]) -> str:
        """Write the results and return a summary. Earlier ones stand until all are ready."""
        try:
            self.out.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".grading-", dir=self.out) as folder:
                staging = Path(folder)
                (staging / FEEDBACK).mkdir()
                rows = []
                for row in self.marked(staging, cores or usable_cores(), weak_sandbox):
                    rows.append(row)
                    on_marked()
                written = self.write(staging, rows)
                self.publish(staging, written)
        except PermissionError as error:
            raise Refused(f"{error}. If a spreadsheet has that file open, close it.") from error
        except (OSError, BrokenExecutor) as error:
            raise Refused(f"Grading stopped: {error}") from error
        return self.summary(rows, written)

    def marked(self, staging: Path, cores: int, weak_sandbox: bool) -> Iterator[Row]:
        pages = page_names(self.submissions)
        jobs = [
            Job(each, page, self.corrections.by_student.get(each.student, {}), self.notes(each))
            for each, page in zip(self.submissions, pages, strict=True)
        ]
        by_system = sys.platform == "linux" and not weak_sandbox
        setting = (self.assignment.folder, self.inbox, by_system)
        workers = min(cores, len(jobs), MOST_JOBS)
        pool = ProcessPoolExecutor(workers, initializer=start_worker, initargs=setting)
        try:
            yield from pool.map(mark, jobs, [staging / FEEDBACK] * len(jobs))
        finally:
            pool.shutdown(cancel_futures=True)

    def notes(self, submission: Submission) -> list[str]:
        return ["late"] * submission.late + ["unmatched on the roster"] * self.unmatched(submission)

    def unmatched(self, submission: Submission) -> bool:
        return self.roster is not None and submission.student not in self.roster.matches

    def write(self, staging: Path, rows: list[Row]) -> list[str]:
        """Write the files about the whole class, and return their names."""
        written = [GRADEBOOK, REPORT]
        write_gradebook(staging / GRADEBOOK, self.assignment.points, rows)
        shutil.copyfile(staging / GRADEBOOK, staging / AS_WRITTEN)
        report = report_page(self.assignment, rows)
        (staging / REPORT).write_text(report, encoding="utf-8", errors="replace")
        if self.corrections.needs_saving:
            self.corrections.save(staging / CORRECTIONS)
        if self.roster:
            most = self.assignment.total
            shares = {r.submission.student: r.total / most for r in rows if r.total is not None}
            written.append(IMPORTS[self.roster.system])
            self.roster.write(staging / written[-1], shares)
        if self.roster or any(row.submission.system in IMPORTS for row in rows):
            written.append(FEEDBACK_ZIP)
            with zipfile.ZipFile(staging / FEEDBACK_ZIP, "w", zipfile.ZIP_DEFLATED) as archive:
                for row in rows:
                    if not row.submission.missing:
                        archive.write(staging / FEEDBACK / row.page, upload_name(row))
        return written

    def publish(self, staging: Path, written: list[str]) -> None:
        """Move each file into place whole. Corrections go first, as they may hold new edits."""
        (self.out / FEEDBACK).mkdir(exist_ok=True)
        first = [CORRECTIONS] * self.corrections.needs_saving + [GRADEBOOK, AS_WRITTEN]
        pages = [f"{FEEDBACK}/{name}" for name in os.listdir(staging / FEEDBACK)]
        for name in dict.fromkeys([*first, *written, *pages]):
            (staging / name).replace(self.out / name)
        for name in {FEEDBACK_ZIP, *IMPORTS.values()} - set(written):
            (self.out / name).unlink(missing_ok=True)  # its marks are out of date

    def summary(self, rows: list[Row], written: list[str]) -> str:
        groups = {
            "Unreadable": [r for r in rows if r.total is None and not r.submission.missing],
            "Late": [row for row in rows if row.submission.late],
            "Missing": [row for row in rows if row.submission.missing],
            "Unmatched": [row for row in rows if self.unmatched(row.submission)],
        }
        lines = [overview(self.assignment, rows)]
        for title, group in groups.items():
            names = [printable(row.submission.student) for row in group[:MOST_LISTED]]
            more = ["and more, in the report"] * (len(group) > MOST_LISTED)
            if group:
                lines.append(f"{title} ({len(group)}): {'; '.join(names + more)}")
        if self.roster:
            column = self.roster.table.header[self.roster.column]
            lines.append(f"The import fills {column!r}, out of {self.roster.maximum:g}.")
        lines += [f"Wrote {self.out / name}" for name in [*written, FEEDBACK]]
        lines.append(f"To change a mark, edit {GRADEBOOK} or {CORRECTIONS} and grade again.")
        return "\n".join(lines)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def page_names(submissions: list[Submission]) -> Iterator[str]:
    """Yield a file name for each student that every system accepts and tells from the others."""
    taken = {"con", "prn", "aux", "nul"}  # Windows keeps these for devices
    for submission in submissions:
        stem = name = re.sub(r'[<>:"/\\|?*]', "_", printable(submission.student))[:MOST_NAME_LENGTH]
        copies = 1
        while name.casefold() in taken:
            copies += 1
            name = f"{stem} {copies}"
        taken.add(name.casefold())
        yield f"{name}.html"


def upload_name(row: Row) -> str:
    """Return the name by which the learning system will know whose feedback this is."""
    original = row.submission.original
    if row.submission.system == "moodle":
        return original.partition("_assignsubmission_")[0] + "_assignsubmission_file/feedback.html"
    return Path(original).stem + ".html" if original else row.page


def start_worker(assignment: Path, inbox: Path, by_system: bool) -> None:
    global marker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process decides when to stop
    threading.Thread(target=end_with_parent, daemon=True).start()
    marker = Marker(load(assignment), Inbox(inbox), by_system)


def end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def mark(job: Job, pages: Path) -> Row:
    row, page = marker.mark(job)
    (pages / job.page).write_text(page, encoding="utf-8", errors="replace")
    return row
