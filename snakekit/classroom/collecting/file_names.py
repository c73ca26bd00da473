"""Read the names that Canvas, Moodle and Blackboard give to students' files."""

import os
import re
from collections import Counter
from collections.abc import Collection
from datetime import datetime
from statistics import median
from typing import NamedTuple

from msgspec import Struct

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
    def key(self) -> str:
        return f"{self.system}:{self.id or self.name}"


class Upload(NamedTuple):
    """All that one name tells."""

    owner: Identity
    attempt: int = 0
    series: str = ""  # a later attempt replaces an earlier one of the same series
    late: bool = False
    time: datetime | None = None


def is_from_system(name: str) -> bool:
    return bool(moodle_upload(name) or blackboard_upload(name, "") or canvas_readings(name))


def uploads(names: Collection[str], known: Collection[Identity]) -> dict[str, Upload]:
    """Return what each name tells, of those that a system made. `known` settles doubts."""
    earlier = [each.original for each in known if each.system == BLACKBOARD]
    title = blackboard_title([*names, *earlier])
    found = canvas_uploads(names, {each.id for each in known if each.system == CANVAS})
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


def canvas_uploads(names: Collection[str], known_ids: set[str]) -> dict[str, Upload]:
    """Choose the reading with a known id, or else with a file id like those of the others."""
    readings = {name: found for name in names if (found := canvas_readings(name))}
    certain = [found[0].attempt for found in readings.values() if len(found) == 1]
    usual = median([file_id for file_id in certain if file_id] or [0])

    def likelihood(upload: Upload) -> tuple[bool, bool, float]:
        closeness = -abs(upload.attempt - usual) if usual else upload.attempt
        return upload.owner.id in known_ids, not upload.attempt, closeness

    chosen = {name: max(found, key=likelihood) for name, found in readings.items()}
    # Canvas repeats no file id, so cs_101_2027_al.py and cs_101_2027_bo.py are not its names.
    uses = Counter(upload.attempt for upload in chosen.values() if upload.attempt)
    return {name: upload for name, upload in chosen.items() if uses[upload.attempt] < 2}
