"""Read the names that Canvas, Moodle and Blackboard give to students' files."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import datetime
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from snakekit.classroom.collecting.likeness import letters_of

CANVAS, MOODLE, BLACKBOARD = "canvas", "moodle", "blackboard"

MOODLE_NAME = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_.*")
# The word before the date is "attempt", in the course's language.
BLACKBOARD_NAME = re.compile(r"(?P<name>.+?_.+?)_[^_\d]+_(?P<time>\d{4}(?:-\d\d){5}).*")
CANVAS_FILE = r"_(?:(?P<file_id>\d{3,})_(?P<file>.+)|text\.html|link\.html)"
CANVAS_ANONYMOUS = re.compile(rf"(?:LATE_)?(?P<name>anon)(?:_LATE)?_(?P<id>\w{{5}}){CANVAS_FILE}")
CANVAS_ENDING = re.compile(rf"(?:_LATE|_late)?_(?P<id>\d+){CANVAS_FILE}")
CANVAS_COPY_NUMBER = re.compile(r"(-\d+)?\.[^.]*$")


class Identity(Struct, frozen=True):
    """Who a file says that it is from: a person, or a group."""

    name: str
    system: str = ""  # the learning system that named the file, if one did
    id: str = ""
    original: str = ""  # the name that the system gave, which it wants back on feedback

    @property
    def label(self) -> str:
        """The name in the gradebook. Two people may share a name, but not an id."""
        return f"{self.name} ({self.id})".strip() if self.id else self.name

    @property
    def names(self) -> list[str]:
        """What else may stand for this one. Moodle's number is for one assignment, and private."""
        names = [self.name, self.label, self.id if self.system == CANVAS else ""]
        return [name for name in names if name]

    @property
    def key(self) -> str:
        return f"{self.system}:{self.id or self.name}"


class Upload(NamedTuple):
    """All that one name tells."""

    owner: Identity
    attempt: int = 0
    series: str = ""  # a later attempt replaces an earlier one of the same series
    late: bool | None = None  # None if the name does not say
    time: datetime | None = None


def is_from_system(name: str) -> bool:
    return bool(moodle_upload(name) or blackboard_upload(name, "") or canvas_readings(name))


class Known(NamedTuple):
    """Who is already in the marks folder, and who is on its roster."""

    students: Collection[Identity] = ()
    roster: Collection[Identity] = ()


def uploads(names: Collection[str], known: Known) -> dict[str, Upload]:
    """Return what each name tells, of those that a system made."""
    earlier = [each.original for each in known.students if each.system == BLACKBOARD]
    title = blackboard_title([*names, *earlier])
    found = canvas_uploads(names, known)
    for name in names:
        if upload := moodle_upload(name) or blackboard_upload(name, title):
            found[name] = upload
    return found


def moodle_upload(name: str) -> Upload | None:
    match = MOODLE_NAME.fullmatch(name)
    return Upload(Identity(match["name"], MOODLE, match["id"] or "", name)) if match else None


def blackboard_upload(name: str, title: str) -> Upload | None:
    if not (match := BLACKBOARD_NAME.fullmatch(name)):
        return None
    try:
        time = datetime.fromisoformat("{}-{}-{}T{}:{}:{}".format(*match["time"].split("-")))
    except ValueError:
        return None
    owner = Identity(match["name"].removeprefix(title), BLACKBOARD, "", name)
    return Upload(owner, int(match["time"].replace("-", "")), time=time)


def blackboard_title(names: list[str]) -> str:
    """The title and the user name may both hold underscores, so see how all the names start."""
    matches = filter(None, map(BLACKBOARD_NAME.fullmatch, names))
    return "_".join(os.path.commonprefix([m["name"].split("_")[:-1] for m in matches])) + "_"


def canvas_readings(name: str) -> list[Upload]:
    """Return each way to read a name. In team_3_4822_99132_hw.py, the id is 3 or it is 4822."""
    if match := CANVAS_ANONYMOUS.fullmatch(name):
        return [canvas_upload(name, match["name"], match)]
    starts = (underscore.start() for underscore in re.finditer("_", name))
    endings = filter(None, (CANVAS_ENDING.fullmatch(name, start) for start in starts))
    readings = [canvas_upload(name, name[: match.start()], match) for match in endings]
    return [reading for reading in readings if reading.late] or readings


def canvas_upload(name: str, owner: str, match: re.Match[str]) -> Upload:
    late = "LATE" in name[match.start() : match.start("id")].upper()
    series = CANVAS_COPY_NUMBER.sub("", match["file"] or "")
    identity = Identity(owner, CANVAS, match["id"], name)
    return Upload(identity, int(match["file_id"] or 0), series, late)


def canvas_uploads(names: Collection[str], known: Known) -> dict[str, Upload]:
    """People choose names such as hw_1_2027001_zhang.py too, which only look like Canvas's."""
    earlier = [each.original or f"{each.name}.ipynb" for each in known.students]
    ids = {each.id for each in [*known.students, *known.roster] if each.system == CANVAS}
    chosen, before = canvas_choices(names, ids), canvas_choices(earlier, ids)
    listed = {(each.id, letters_of(each.name)) for each in known.roster if each.system == CANVAS}
    crowded = crowded_owners([*chosen.values(), *before.values()])
    # Canvas repeats no file id, so cs_101_2027_al.py and cs_101_2027_bo.py are not its names.
    uses = Counter(upload.attempt for upload in chosen.values() if upload.attempt)

    def is_canvas(upload: Upload) -> bool:
        owner = upload.owner
        is_listed = (owner.id, letters_of(owner.name)) in listed
        return uses[upload.attempt] < 2 and (is_listed or owner not in crowded)

    return {name: upload for name, upload in chosen.items() if is_canvas(upload)}


def canvas_choices(names: Collection[str], known_ids: set[str]) -> dict[str, Upload]:
    """Choose the reading with a known id, or else with a file id like those of the others."""
    readings = {name: found for name in names if (found := canvas_readings(name))}
    certain = [found[0].attempt for found in readings.values() if len(found) == 1]
    usual = median([file_id for file_id in certain if file_id] or [0])

    def likelihood(upload: Upload) -> tuple[bool, bool, float]:
        closeness = -abs(upload.attempt - usual) if usual else upload.attempt
        return upload.owner.id in known_ids, not upload.attempt, closeness

    return {name: max(found, key=likelihood) for name, found in readings.items()}


def crowded_owners(found: list[Upload]) -> set[Identity]:
    """Return the owners with one name or one id that has over two in three of the files.

    That would be a class of about one student. Read as plain names, no file hides another.
    Only Canvas writes LATE, so an owner who has that is never doubted.
    """
    files: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for upload in found:
        for sign in (upload.owner.name, upload.owner.id):
            files[sign].add((upload.owner.id, upload.series))
    count = len({(upload.owner.id, upload.series) for upload in found})
    crowded = {sign for sign, own in files.items() if len(own) > max(1, 2 * count / 3)}
    late = {upload.owner.id for upload in found if upload.late}
    owners = (upload.owner for upload in found if upload.owner.id not in late)
    return {owner for owner in owners if {owner.name, owner.id} & crowded and owner.name != "anon"}
