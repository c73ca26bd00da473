"""A backup as one zip file, with the notebooks at its top, so that it can be handed in too."""

import io
import json
import time
import zlib
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from snakekit.language import N_, gettext
from snakekit.saved.backup import BadBackup, File, is_work, require_within_limits
from snakekit.saved.lineage import Lineage
from snakekit.saved.store import FOLDER

MANIFEST = ".snakekit-work.json"  # has each file's lineage
VERSION = 2
FIRST_DATE, LAST_DATE = (1980, 1, 1, 0, 0, 0), (2107, 12, 31, 0, 0, 0)  # that a zip can hold
NOT_OURS = N_(
    "That is not a zip file from Download my work, or it is damaged. Nothing has changed."
)
NO_WORK = N_("That zip file has no notebooks and no saved answers in it.")
TOO_NEW = N_("That zip file is from a newer snakekit. Update this one, and try again.")
TOO_LARGE = N_(
    "That zip file holds more than {files:,} files or {megabytes} MB. Nothing has changed."
)
BAD_ZIP = (BadZipFile, zlib.error, EOFError, RuntimeError)
BAD_MANIFEST = (ValueError, KeyError, TypeError, AttributeError, OverflowError)


def zipped(files: list[File]) -> bytes:
    lineages = {str(file.path): file.lineage.as_json() for file in files if file.lineage}
    archive = io.BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as writer:
        for file in files:
            writer.writestr(member_for(str(file.path), file.modified), file.content, ZIP_DEFLATED)
        manifest = json.dumps({"version": VERSION, "lineages": lineages})
        writer.writestr(member_for(MANIFEST, time.time()), manifest, ZIP_DEFLATED)
    return archive.getvalue()


def member_for(name: str, modified: float) -> ZipInfo:
    date = time.localtime(max(modified, 0))[:6]
    member = ZipInfo(name, min(max(date, FIRST_DATE), LAST_DATE))
    member.external_attr = 0o644 << 16  # anyone may read it, once it is unzipped
    return member


def unzipped(archive: bytes) -> list[File]:
    """Return the work in a zip, all of it read before any is used."""
    try:
        with ZipFile(io.BytesIO(archive)) as reader:
            return files_in(reader)
    except (*BAD_ZIP, *BAD_MANIFEST) as why:
        raise BadBackup(gettext(NOT_OURS)) from why


def files_in(reader: ZipFile) -> list[File]:
    members = {PurePosixPath(each.filename): each for each in reader.filelist if not each.is_dir()}
    paths = list(filter(is_work, members))
    require_within_limits([members[path].file_size for path in paths], TOO_LARGE)
    if not paths:
        raise BadBackup(gettext(NO_WORK))
    top = PurePosixPath() if PurePosixPath(MANIFEST) in members else wrapping_folder(paths)
    manifest = manifest_in(reader, members.get(top / MANIFEST))
    files = []
    for path in paths:
        name = path.relative_to(top) if top.parts else path
        content = reader.read(members[path])
        modified = time.mktime((*members[path].date_time, 0, 0, -1))
        files.append(File(name, content, modified, lineage_in(manifest, str(name), content)))
    return files


def wrapping_folder(paths: list[PurePosixPath]) -> PurePosixPath:
    """Safari unzips a download, and zipping it again puts everything in one folder."""
    top = paths[0].parts[0]
    wraps = top not in (FOLDER.name, "..", "/") and all(
        path.parent.parts[:1] == (top,) for path in paths
    )
    return PurePosixPath(top if wraps else "")


def manifest_in(reader: ZipFile, member: ZipInfo | None) -> Any:
    if member is None:
        return {"version": VERSION, "lineages": {}}
    require_within_limits([member.file_size], TOO_LARGE)
    manifest = json.loads(reader.read(member))
    if manifest["version"] > VERSION:
        raise BadBackup(gettext(TOO_NEW))
    return manifest


def lineage_in(manifest: Any, name: str, content: bytes) -> Lineage | None:
    if manifest["version"] == 1:  # it has only dates, with 0 for a lesson as it was handed out
        return Lineage.original(content) if manifest["modified"].get(name) == 0 else None
    stored = manifest["lineages"].get(name)
    return Lineage.from_json(stored) if stored else None
