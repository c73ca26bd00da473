"""The buttons that take a learner's work to another machine."""

from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from IPython.display import display
from traitlets import Dict, Unicode

from snakekit.exercises.catalog import shipped_lessons
from snakekit.language import N_, gettext
from snakekit.saved.archive import unzipped, zipped
from snakekit.saved.backup import BadBackup, WorkFolder
from snakekit.saved.merging import restore
from snakekit.saved.originals import Originals
from snakekit.visuals.pages import render

STOPPED = N_("A file could not be read or written: {error}. Nothing is lost. You can try again.")
PAGES_WORDS = {
    "waiting": N_("One moment…"),
    "silent": N_(
        "Python has not answered yet. Wait for the code cell that is running. "
        "If none is running, run this code cell again."
    ),
    "working": N_("Copying your files. If you have many, this can take a minute."),
    "downloaded": N_("Your work is in my-snake.zip, among your downloads."),
    "tooLarge": N_("That file is larger than {megabytes} MB."),
}


class Transfer(AnyWidget):
    """Download and upload buttons for the work in the current folder and its subfolders."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    html = Unicode().tag(sync=True)
    words = Dict().tag(sync=True)

    def __init__(self) -> None:
        words = {name: gettext(message) for name, message in PAGES_WORDS.items()}
        super().__init__(html=render("hosting/transfer.html"), words=words)
        self._path = Path.cwd()
        self._pieces: list[bytes] = []
        self.on_msg(lambda _, request, buffers: self._answer(request, buffers))

    def _ipython_display_(self) -> None:
        """A saved notebook would say "Loading widget…" for ever, so a line stands in for that."""
        display({"text/html": render("hosting/no_transfer.html"), "text/plain": ""}, raw=True)
        view, metadata = self._repr_mimebundle_() or ({}, {})
        display(view | {"text/plain": ""}, metadata=metadata, raw=True)

    def _answer(self, request: dict[str, Any], buffers: list[memoryview]) -> None:
        reply = {"id": request["id"]}
        try:
            if request["action"] == "ping":
                self.send(reply)
            elif request["action"] == "download":
                self.send(reply, [zipped(self._folder().back_up())])
            elif request["action"] == "piece":  # a server refuses one large message
                self._pieces[request["number"] :] = [bytes(buffers[0])]
                self.send(reply)
            else:
                uploaded, self._pieces = b"".join(self._pieces), []
                self.send(reply | restore(self._folder(), unzipped(uploaded)).as_json())
        except BadBackup as error:
            self.send(reply | {"error": str(error)})
        except OSError as error:
            self.send(reply | {"error": gettext(STOPPED).format(error=error)})

    def _folder(self) -> WorkFolder:
        return WorkFolder(self._path, Originals(shipped_lessons()))
