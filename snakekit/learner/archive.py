"""A backup as one zip file, with the notebooks at its top, so that it can be handed in too."""

import io
import json
import time
import zlib
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from snakekit.learner.backup import BadBackup, File, is_work
from snakekit.learner.store import FOLDER

# A zip's own dates have no time zone, so this file in it says when each was last worked on.
MANIFEST = ".snakekit-work.json"
VERSION = 1
FIRST_DATE = (1980, 1, 1, 0, 0, 0)  # that a zip can hold
MOST_BYTES = 200_000_000  # unpacked
MOST_FILES = 20_000
NOT_OURS = "That is not a zip file from Download my work, or it is damaged. Nothing has changed."


def zipped(files: list[File]) -> bytes:
    manifest = {"version": VERSION, "modified": {str(file.path): file.modified for file in files}}
    archive = io.BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as writer:
        for file in files:
            member = ZipInfo(str(file.path), max(time.localtime(file.modified)[:6], FIRST_DATE))
            member.external_attr = 0o644 << 16  # anyone may read it, once it is unzipped
            writer.writestr(member, file.content, ZIP_DEFLATED)
        writer.writestr(MANIFEST, json.dumps(manifest))
    return archive.getvalue()


def unzipped(archive: bytes) -> list[File]:
    """Return the work in a zip, all of it read before any is used."""
    try:
        with ZipFile(io.BytesIO(archive)) as reader:
            return files_in(reader)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, KeyError, TypeError) as why:
        raise BadBackup(NOT_OURS) from why


def files_in(reader: ZipFile) -> list[File]:
    members = {PurePosixPath(each.filename): each for each in reader.filelist if not each.is_dir()}
    if len(members) > MOST_FILES or sum(each.file_size for each in members.values()) > MOST_BYTES:
        limits = f"{MOST_FILES:,} files or {MOST_BYTES // 10**6} MB"
        raise BadBackup(f"That zip file holds more than {limits}. Nothing has changed.")
    paths = list(filter(is_work, members))
    if not paths:
        raise BadBackup("That zip file has no notebooks and no saved answers in it.")
    top = wrapping_folder(paths)
    times = times_in(reader.read(members[top / MANIFEST])) if top / MANIFEST in members else {}
    files = []
    for path in paths:
        name, member = PurePosixPath(*path.parts[len(top.parts) :]), members[path]
        files.append(File(name, reader.read(member), times.get(str(name), local_time(member))))
    return files


def wrapping_folder(paths: list[PurePosixPath]) -> PurePosixPath:
    """Safari unzips a download, and zipping it again puts everything in one folder."""
    top = paths[0].parts[0]
    wraps = top not in (FOLDER.name, "..", "/") and all(
        path.parent.parts[:1] == (top,) for path in paths
    )
    return PurePosixPath(top if wraps else "")


def times_in(text: bytes) -> dict[str, float]:
    manifest = json.loads(text)
    if manifest["version"] > VERSION:
        raise BadBackup("That zip file is from a newer snakekit. Update this one, and try again.")
    return {name: float(modified) for name, modified in dict(manifest["modified"]).items()}


def local_time(member: ZipInfo) -> float:
    return time.mktime((*member.date_time, 0, 0, -1))
