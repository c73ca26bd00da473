"""`snakekit term`: read the folders, and write the table, the page and any queries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import mean

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.confirming import answered_in, confirm_sheet
from snakekit.classroom.record.sheets import CONFIRM
from snakekit.classroom.record.store import Record
from snakekit.classroom.sharing import make_folder
from snakekit.classroom.tables import for_spreadsheet, in_natural_order, read_bytes, spelled
from snakekit.classroom.term.people import Entry, People, entries_in
from snakekit.classroom.term.plan import Group, Plan
from snakekit.classroom.term.totals import Policy, TermStudent
from snakekit.classroom.views.files import write
from snakekit.classroom.views.publishing import publish
from snakekit.visuals.pages import render

TABLE, PAGE = "term.csv", "term.html"


class Term:
    """With `may_be_unfinished`, a folder that does not exist is one that is still to come."""

    def __init__(self, plan: Plan, out: Path, may_be_unfinished: bool) -> None:
        titles = titles_of([folder for group in plan.groups for folder in group.weights])
        if out.resolve() in titles:
            raise Refused(f"{out} is a marks folder. Choose another --out.")
        graded = those_that_exist(list(titles)) if may_be_unfinished else list(titles)
        self.groups = [policy_for(group, titles, graded) for group in plan.groups]
        self.titles, self.out = [titles[folder] for folder in graded], out
        entries: list[Entry] = []
        answers: dict[str, bool | None] = {}
        for place, folder in enumerate(graded):
            with Record(folder) as record:
                marks = publish(record).marks
            entries += (each._replace(place=place) for each in entries_in(titles[folder], marks))
            answers |= marks.answers
        typed = read_bytes(out / CONFIRM) if (out / CONFIRM).exists() else b""
        self.answered = {query.id: query for query in answered_in(out, typed)}
        people = People(entries, answers | {id: each.answer for id, each in self.answered.items()})
        self.queries = people.queries
        self.students = [
            TermStudent(each, self.groups, plan.below / 100) for each in people.members
        ]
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
        return mean_among(shares)

    def mean_of_group(self, group: Policy) -> float | None:
        sat = (student for student in self.students if group.name not in student.missing)
        return mean_among(student.group_shares[group.name] for student in sat)

    @property
    def to_come(self) -> list[str]:
        return [title for group in self.groups for title in group.to_come]

    @property
    def named_groups(self) -> list[Policy]:
        return [group for group in self.groups if group.name]

    def rules(self) -> Iterator[str]:
        """Yield a sentence on each group in which not every mark counts."""
        for group in self.groups:
            if group.takes_best and group.weights:
                yield f"{group.name} is the best of {', '.join(group.weights)}."
            elif count := group.drop_so_far:
                yield f"Dropped for each student: {count} of {', '.join(group.droppable)}."

    def by_section(self) -> dict[str, list[TermStudent]]:
        """Return nothing if no roster had sections."""
        found = defaultdict(list)
        for student in self.students:
            found[student.section].append(student)
        return {name: found[name] for name in in_natural_order(found)} if any(found) else {}

    @property
    def behind(self) -> list[TermStudent]:
        return sorted((s for s in self.students if s.warnings), key=lambda s: s.total or 0)

    def rows(self) -> Iterator[list[str]]:
        section = ["section"] if self.by_section() else []
        names = [group.name for group in self.named_groups]
        numbers = [*self.titles, *(f"{name} (group)" for name in names), "total"]
        yield ["student", *section, *numbers, "dropped", "missing", "excused", "note"]
        for student in self.students:
            who = [student.label, student.section] if section else [student.label]
            shares = [
                *student.shares.values(),
                *map(student.group_shares.get, names),
                student.total,
            ]
            percents = [spelled(share and 100 * share) for share in shares]
            lists = map("; ".join, [student.dropped, student.missing, student.excused])
            yield [*who, *percents, *lists, " ".join(student.concerns + student.warnings)]

    def write(self) -> list[Path]:
        """Write the files, and return their paths."""
        files: dict[str, str | bytes] = {
            TABLE: for_spreadsheet(self.rows()),
            PAGE: render("classroom/term.html", term=self, spelled=spelled, mean=mean_among),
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


def those_that_exist(folders: list[Path]) -> list[Path]:
    if not any(map(Path.exists, folders)):
        raise Refused(f"None of the term's marks folders exists yet. The first is {folders[0]}.")
    return list(filter(Path.exists, folders))


def mean_among(shares: Iterable[float | None]) -> float | None:
    marked = [share for share in shares if share is not None]
    return mean(marked) if marked else None


def policy_for(group: Group, titles: dict[Path, str], graded: list[Path]) -> Policy:
    return Policy(
        {titles[folder]: weight for folder, weight in group.weights.items() if folder in graded},
        group.drop,
        [titles[folder] for folder in group.droppable if folder in graded],
        group.weight,
        group.name,
        group.takes_best,
        to_come=tuple(titles[folder] for folder in group.weights if folder not in graded),
    )


def titles_of(folders: list[Path]) -> dict[Path, str]:
    """Return each folder's name, with as much of its path as tells them all apart."""
    for depth in range(1, max(len(folder.parts) for folder in folders) + 1):
        titles = {folder: Path(*folder.parts[-depth:]).as_posix() for folder in folders}
        if len(set(titles.values())) == len(folders):
            break
    names = Counter(folder.name for folder in folders)
    return {each: each.name if names[each.name] == 1 else titles[each] for each in folders}
