"""`snakekit term`: read the folders, and write the table, the page and any queries."""

from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.confirming import answered_in, confirm_sheet
from snakekit.classroom.record.sheets import CONFIRM
from snakekit.classroom.record.store import Record
from snakekit.classroom.sharing import make_folder
from snakekit.classroom.tables import for_spreadsheet, number_in, read_bytes, spelled
from snakekit.classroom.term.people import Entry, People, entries_in
from snakekit.classroom.term.totals import Policy, TermStudent
from snakekit.classroom.views.files import write
from snakekit.classroom.views.publishing import publish
from snakekit.visuals.pages import render

TABLE, PAGE = "term.csv", "term.html"


class Term:
    """Each item is FOLDER or FOLDER=WEIGHT, in the order of the term."""

    def __init__(
        self,
        items: tuple[str, ...],
        drop: int,
        drop_from: tuple[Path, ...],
        below: float,
        out: Path,
    ) -> None:
        weights = dict(map(folder_and_weight, items))
        if len(weights) < len(items):
            raise Refused("Name each marks folder only once.")
        if out.resolve() in weights:
            raise Refused(f"{out} is a marks folder. Choose another --out.")
        titles = titles_of(list(weights))
        droppable = [titles[folder] for folder in droppable_among(weights, drop, drop_from)]
        by_title = {titles[folder]: weight for folder, weight in weights.items()}
        self.policy, self.out = Policy(by_title, drop, droppable, below / 100), out
        entries: list[Entry] = []
        answers: dict[str, bool | None] = {}
        for folder, title in titles.items():
            with Record(folder) as record:
                marks = publish(record).marks
            entries += entries_in(title, marks)
            answers |= marks.answers
        typed = read_bytes(out / CONFIRM) if (out / CONFIRM).exists() else b""
        self.answered = {query.id: query for query in answered_in(out, typed)}
        people = People(entries, answers | {id: each.answer for id, each in self.answered.items()})
        self.queries = people.queries
        self.students = [TermStudent(member, self.policy) for member in people.members]
        self.students.sort(key=lambda student: student.label.casefold())

    def by_concern(self) -> dict[str, list[TermStudent]]:
        found = defaultdict(list)
        for student in self.students:
            for concern in dict.fromkeys(student.concerns):
                found[concern].append(student)
        return found

    def missing_from(self, title: str) -> int:
        return sum(title in student.missing for student in self.students)

    def mean_of(self, title: str) -> float | None:
        shares = (each.shares[title] for each in self.students if title not in each.missing)
        marked = [share for share in shares if share is not None]
        return mean(marked) if marked else None

    @property
    def behind(self) -> list[TermStudent]:
        return sorted((s for s in self.students if s.warnings), key=lambda s: s.total or 0)

    def write(self) -> list[Path]:
        """Write the files, and return their paths."""
        header = ["student", *self.policy.weights, "total", "dropped", "missing", "excused", "note"]
        files: dict[str, str | bytes] = {
            TABLE: for_spreadsheet([header, *map(row_of, self.students)]),
            PAGE: render("classroom/term.html", term=self, spelled=spelled),
        }
        try:
            make_folder(self.out)
            if sheet := confirm_sheet(self.queries, self.answered):
                files[CONFIRM] = sheet
            else:
                (self.out / CONFIRM).unlink(missing_ok=True)
            for name, content in files.items():
                write(self.out / name, content)
        except OSError as error:
            raise Refused(f"Cannot write to {self.out}: {error}.") from error
        return [self.out / name for name in files]


def row_of(student: TermStudent) -> list[str]:
    shares = [*student.shares.values(), student.total]
    percents = [spelled(share and 100 * share) for share in shares]
    lists = map("; ".join, [student.dropped, student.missing, student.excused])
    return [student.label, *percents, *lists, " ".join(student.concerns + student.warnings)]


def folder_and_weight(item: str) -> tuple[Path, float]:
    folder, has_weight, text = item.rpartition("=")
    if not has_weight or Path(item).is_dir():
        return Path(item).resolve(), 1
    weight = number_in(text.removesuffix("%"))
    if weight is None or weight <= 0:
        raise Refused(f"{item}: the weight must be a number above 0.")
    return Path(folder).resolve(), weight


def titles_of(folders: list[Path]) -> dict[Path, str]:
    """Return each folder's name, with as much of its path as tells them all apart."""
    for depth in range(1, max(len(folder.parts) for folder in folders) + 1):
        titles = {folder: Path(*folder.parts[-depth:]).as_posix() for folder in folders}
        if len(set(titles.values())) == len(folders):
            break
    names = Counter(folder.name for folder in folders)
    return {each: each.name if names[each.name] == 1 else titles[each] for each in folders}


def droppable_among(weights: dict[Path, float], drop: int, named: tuple[Path, ...]) -> list[Path]:
    """Unless told otherwise, only the lightest can be dropped: never the exam."""
    chosen = {folder.resolve() for folder in named}
    if strangers := sorted(chosen - weights.keys()):
        raise Refused(f"--drop-from {strangers[0].name} is not one of the term's folders.")
    lightest = {folder for folder, weight in weights.items() if weight == min(weights.values())}
    droppable = [folder for folder in weights if folder in (chosen or lightest)]
    if drop >= len(droppable):
        names = ", ".join(folder.name for folder in droppable)
        raise Refused(
            f"--drop {drop} would leave none of the marks that can be dropped: {names}. "
            "Those are the ones of the lightest weight, unless you name each with --drop-from."
        )
    return droppable
