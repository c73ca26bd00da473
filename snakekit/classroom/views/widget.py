"""`mark`: a notebook widget for marking one question across the class."""

from pathlib import Path
from threading import Timer
from typing import Any

from anywidget import AnyWidget
from traitlets import Unicode

from snakekit.classroom.errors import Refused
from snakekit.classroom.record.store import Record
from snakekit.classroom.views.hand_marking import HandMarking, Typed
from snakekit.classroom.views.publishing import publish

PAUSE_SECONDS = 1  # without a new mark, after which the folder's files are brought up to date


def mark(
    folder: str | Path,
    question: str | None = None,
    by: str = "",
    section: str | int | list[str] | None = None,
) -> "MarkingWidget":
    """Mark the answers to one question or exercise by hand, with the students' names hidden.

    `folder` is what `snakekit grade` wrote. `by` is your name, if your login does not tell it.
    `section` is the roster's name for the students who are yours, or a list of such names.
    """
    sections = section if isinstance(section, list | tuple) else [section]
    names = [str(name) for name in sections if name is not None]
    folder = Path(folder).expanduser().resolve()
    with Record(folder) as record:
        publish(record)  # so that edits waiting in the gradebook come before any made here
    return MarkingWidget(HandMarking(folder, question, by, names))


class MarkingWidget(AnyWidget):
    _esm = Path(__file__).with_suffix(".js")
    _css = Path(__file__).with_suffix(".css")
    page = Unicode().tag(sync=True)
    trouble = Unicode().tag(sync=True)

    def __init__(self, marking: HandMarking) -> None:
        super().__init__(page=marking.html())
        self.marking, self.turn = marking, 0
        self.timer: Timer | None = None
        self.on_msg(self.act)

    def act(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        typed = Typed(request["points"].strip(), request["comment"].strip())
        together, message = request.get("together"), ""
        try:
            match request["action"]:
                case "save":
                    message = self.marking.save(typed, together)
                    self.publish_soon()
                case "choose":
                    self.marking.choose(request["question"])
                case direction:
                    self.marking.move(1 if direction == "next" else -1)
            page = self.marking.html(message)
        except Refused as refusal:
            page = self.marking.html(refusal.message, typed, together)
        self.turn += 1  # the browser waits for a change, even if the page is the same
        self.page = f"{page}<!-- {self.turn} -->"

    def publish_soon(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = Timer(PAUSE_SECONDS, self.publish)
        self.timer.start()

    def publish(self) -> None:
        try:
            with Record(self.marking.folder) as record:
                publish(record)
            self.trouble = ""
        except Refused as refusal:
            self.trouble = f"Your marks are saved, but the files are not up to date. {refusal}"
