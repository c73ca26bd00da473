"""A Jupyter server extension that lets the browser keep a learner's work. binder/ turns it on.

Its page's half is labextension/static/keeping.js. Neither needs a kernel.
"""

import re
from base64 import b64decode, b64encode
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote
from uuid import uuid4

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler, JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import HTTPError, authenticated

from snakekit.exercises.catalog import shipped_lessons
from snakekit.hosting.menus import choose_menus_in
from snakekit.hosting.offer_words import offer_words
from snakekit.language.choice import language_round, speak
from snakekit.saved.backup import BadBackup, File, Stamp, WorkFolder
from snakekit.saved.lineage import Lineage
from snakekit.saved.merging import restore
from snakekit.saved.originals import Originals


class Launch:
    """The work that has been done in `root` since this server started."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.originals = Originals(shipped_lessons())
        self.at_start = set(self.folder().stamps())
        self.looks = 0
        self.first_seen: dict[Stamp, int] = {}  # each changed file, and the look that found it so

    def folder(self) -> WorkFolder:
        return WorkFolder(self.root, self.originals)

    def look(self, since: int) -> dict[str, Any]:
        """Return the work that is new after look number `since`, and the paths of the rest.

        To send a whole course again would hold up the copy of an answer that has just passed.
        """
        self.looks += 1
        folder = self.folder()
        changes = [stamp for stamp in folder.stamps() if stamp not in self.at_start]
        self.first_seen = {stamp: self.first_seen.get(stamp, self.looks) for stamp in changes}
        new = [folder.read(stamp) for stamp in changes if self.first_seen[stamp] > since]
        return {
            "look": self.looks,
            "files": [as_json(file) for file in new if not file.is_original],
            "unchanged": [str(stamp.name) for stamp in changes if self.first_seen[stamp] <= since],
        }


class WorkHandler(APIHandler):
    auth_resource = "contents"
    _track_activity = False  # Binder should still stop a server that nobody uses

    def initialize(self, launch: Launch) -> None:
        self.launch = launch

    @authenticated
    @authorized
    def get(self) -> None:
        since = self.get_query_argument("since", "0")
        if not since.isdecimal():
            raise HTTPError(400, "since must be the number of an earlier look.")
        self.finish(self.launch.look(int(since)))

    @authenticated
    @authorized
    def post(self) -> None:
        try:
            files = [from_json(each) for each in (self.get_json_body() or {})["files"]]
            restored = restore(self.launch.folder(), files)
        except (BadBackup, KeyError, TypeError, ValueError, OSError) as error:
            raise HTTPError(400, "%s", str(error)) from error
        self.finish(restored.as_json())


def as_json(file: File) -> dict[str, Any]:
    return {
        "path": str(file.path),
        "base64": b64encode(file.content).decode(),
        "modified": file.modified,
        "lineage": file.lineage.as_json() if file.lineage else None,
    }


def from_json(file: dict[str, Any]) -> File:
    return File(
        path=PurePosixPath(file["path"]),
        content=b64decode(file["base64"]),
        modified=float(file["modified"]),
        lineage=Lineage.from_json(file["lineage"]) if file.get("lineage") else None,
    )


def follow_link(root: Path, address: str) -> None:
    """Speak the language of the folder that a page opens in. The server has only one learner."""
    _, is_to_a_file, path = unquote(address).partition("/tree/")
    if is_to_a_file:
        language = language_round(root / path)
        speak(language)
        choose_menus_in(language)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    # A page that outlives its server must not take the next one's empty folder for its work.
    name = uuid4().hex
    settings = server.web_app.settings
    settings.setdefault("page_config_data", {})["snakekitLaunch"] = name
    earlier_hook = settings.get("page_config_hook") or (lambda handler, config: config)

    def with_words(handler: JupyterHandler, config: dict[str, Any]) -> Any:
        follow_link(Path(server.root_dir), handler.request.path)
        return earlier_hook(handler, config | {"snakekitWords": offer_words()})

    settings["page_config_hook"] = with_words
    route = f"{re.escape(server.base_url)}snakekit/work/{name}"
    handler = (route, WorkHandler, {"launch": Launch(Path(server.root_dir))})
    server.web_app.add_handlers(".*$", [handler])
