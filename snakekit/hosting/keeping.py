"""A Jupyter server extension that lets the browser keep a learner's work. binder/ turns it on.

Its page's half is labextension/static/keeping.js. Neither needs a kernel.
"""

import os
import re
import time
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any
from uuid import uuid4

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import HTTPError, authenticated

from snakekit.exercises.catalog import shipped_lessons
from snakekit.learner.backup import NEVER, BadBackup, File, Restored, WorkFolder, require_inside
from snakekit.learner.originals import Originals
from snakekit.learner.store import FOLDER


class Launch:
    """The work that has been done in `root` since this server started."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.originals = Originals(shipped_lessons())
        self.at_start = self.stamps()

    def stamps(self) -> dict[tuple[Path, PurePosixPath], tuple[int, int]]:
        """Return the time and size of each file that might be work, by its folder and name."""
        return {
            (folder, name): ((stat := (folder / name).stat()).st_mtime_ns, stat.st_size)
            for folder in folders_in(self.root)
            for name in WorkFolder(folder, self.originals).names()
        }

    def changes(self) -> dict[tuple[Path, PurePosixPath], tuple[int, int]]:
        return dict(sorted(self.stamps().items() - self.at_start.items()))

    def files(self) -> Iterator[File]:
        """Yield the work, with paths from the root."""
        for folder, name in self.changes():
            file = WorkFolder(folder, self.originals).read(name)
            if file.modified != NEVER:
                yield file._replace(path=PurePosixPath(folder.relative_to(self.root)) / name)

    def restore(self, files: list[File]) -> Restored:
        by_folder = defaultdict(list)
        for file in files:
            require_inside(file.path)
            parts = file.path.parts
            depth = parts.index(FOLDER.name) if FOLDER.name in parts else len(parts) - 1
            by_folder[parts[:depth]].append(file._replace(path=PurePosixPath(*parts[depth:])))
        restored = Restored([], [])
        for folder, its_files in by_folder.items():
            here = WorkFolder(self.root.joinpath(*folder), self.originals).restore(its_files)
            restored.written.extend("/".join([*folder, name]) for name in here.written)
            restored.notes.extend(here.notes)
        return restored


def folders_in(root: Path) -> Iterator[Path]:
    """Yield each folder that has a notebook or a `my_snake/`."""
    for folder, folders, names in os.walk(root):
        if FOLDER.name in folders or any(name.endswith(".ipynb") for name in names):
            yield Path(folder)
        folders[:] = [name for name in folders if name[0] != "." and name != FOLDER.name]


class WorkHandler(APIHandler):
    auth_resource = "contents"
    _track_activity = False  # Binder should still stop a server that nobody uses

    def initialize(self, launch: Launch) -> None:
        self.launch = launch

    @authenticated
    @authorized
    def get(self) -> None:
        self.set_header("Snakekit-Time", str(time.time()))
        self.set_header("ETag", f'"{sha256(repr(self.launch.changes()).encode()).hexdigest()}"')
        if self.check_etag_header():
            self.set_status(304)
        else:
            self.finish({"files": [as_json(file) for file in self.launch.files()]})

    @authenticated
    @authorized
    def post(self) -> None:
        try:
            files = [from_json(each) for each in (self.get_json_body() or {})["files"]]
            restored = self.launch.restore(files)
        except (BadBackup, KeyError, TypeError, ValueError, OSError) as error:
            raise HTTPError(400, "%s", str(error)) from error
        self.finish({"written": restored.written, "told": restored.sentences()})


def as_json(file: File) -> dict[str, Any]:
    content = b64encode(file.content).decode()
    return {"path": str(file.path), "base64": content, "modified": file.modified}


def from_json(file: dict[str, Any]) -> File:
    return File(PurePosixPath(file["path"]), b64decode(file["base64"]), float(file["modified"]))


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    # A page that outlives its server must not take the next one's empty folder for its work.
    name = uuid4().hex
    server.web_app.settings.setdefault("page_config_data", {})["snakekitLaunch"] = name
    route = f"{re.escape(server.base_url)}snakekit/work/{name}"
    handler = (route, WorkHandler, {"launch": Launch(Path(server.root_dir))})
    server.web_app.add_handlers(".*$", [handler])
