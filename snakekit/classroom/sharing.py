"""In a folder that a group shares, what one marker writes can be changed by the others."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        share(folder)


def share(path: Path) -> None:
    """Give the group of the folder that `path` is in the rights of its owner, if they share it."""
    if sys.platform == "win32":  # there a new file has its folder's rights already
        return
    folder = path.absolute().parent.stat()
    if is_shared(folder):
        with suppress(PermissionError):  # it is another member's
            os.chown(path, -1, folder.st_gid)
            mode = stat.S_IMODE(path.stat().st_mode)
            owners_rights_for_group = (mode & stat.S_IRWXU) >> 3
            passed_on = stat.S_ISGID if path.is_dir() else 0
            path.chmod(mode | owners_rights_for_group | passed_on)


def is_shared(folder: os.stat_result) -> bool:
    """A folder that anyone may write in, such as /tmp, is no group's."""
    if not folder.st_mode & stat.S_IWGRP or folder.st_mode & stat.S_IWOTH:
        return False
    return bool(folder.st_mode & stat.S_ISGID) or folder.st_gid != os.getegid()
