"""`practice`, and the widget that shows one round after another. Python draws all of it."""

from pathlib import Path
from random import Random
from typing import Any

from anywidget import AnyWidget
from IPython.display import display
from traitlets import Unicode

from snakekit.exercises.cards import Shown, message
from snakekit.exercises.practising.rounds import Round, round_of
from snakekit.exercises.practising.schedule import next_topic
from snakekit.exercises.practising.topics import Topic, missed, named, so_far, weights_of
from snakekit.language import N_, gettext
from snakekit.saved import practice_log
from snakekit.saved.practice_log import Attempt
from snakekit.saved.store import FOLDER
from snakekit.visuals.pages import render

NOTHING_YET = N_(
    "`practice()` asks about the lessons that you have done, and there are none here yet. To try "
    'one anyway, name it: `practice("01")`.'
)
NOT_REMEMBERED = N_("This answer could not be saved, so it will not be remembered: {error}")


def practice(*wanted: object) -> "Practice | Shown":
    """Ask fresh questions on the lessons done so far; or on some, as in `practice("19")`.

    An exercise will do too, as in `practice("heap_push")`.
    """
    try:
        topics = [topic for each in wanted for topic in named(each)] if wanted else so_far()
    except LookupError as error:
        return message(gettext("Nothing by that name"), [(str(error), "")])
    if not wanted:
        topics += missed(topics)
    if not topics:
        return message(gettext("Nothing to practise yet"), [(gettext(NOTHING_YET), "")])
    return Practice(topics, Random())


class Practice(AnyWidget):
    """Endless questions. Only the first answer to each is remembered."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    html = Unicode().tag(sync=True)

    def __init__(self, topics: list[Topic], rng: Random) -> None:
        super().__init__()
        self._topics = {topic.name: topic for topic in topics}
        self._weights = weights_of(list(self._topics.values()))
        self._rng = rng
        self._log_file = (FOLDER / practice_log.NAME).absolute()
        self._results: list[bool] = []  # of this sitting
        self._draws = 0  # so that the page hears of each, even one that looks the same
        self._number = 0
        self._ask(self._weights)
        self._draw()
        self.on_msg(lambda _, request, __: self.handle(request))

    def __repr__(self) -> str:
        return self.round.still()[0]

    def _ipython_display_(self) -> None:
        """A saved notebook would say "Loading widget…" for ever, so a still stands in for that."""
        text, html = self.round.still()
        still = render("practice/still.html", question=html)
        display({"text/html": str(still), "text/plain": text}, raw=True)
        view, metadata = self._repr_mimebundle_() or ({}, {})
        display(view | {"text/plain": ""}, metadata=metadata, raw=True)

    def handle(self, request: dict[str, Any]) -> None:
        """A second click, or another view of the notebook, may speak of a round that is over."""
        if request["round"] == self._number:
            if request["action"] == "check":
                self.round.reply = self.round.check(request["typed"])
                self._remember(self.round.reply.is_right)
            elif request["action"] == "explain":
                self.round.typed = request["typed"] or self.round.typed
                self.round.explain()
                self._remember(False)
            else:
                others = self._weights.copy()
                del others[self.round.topic.name]
                self._ask(others or self._weights)
        self._draw()

    def _ask(self, weights: dict[str, float]) -> None:
        name = next_topic(weights, self._history(), self._rng)
        self.round: Round = round_of(self._topics[name], self._rng)
        self._number += 1
        self._is_counted = False
        self._trouble = ""

    def _history(self) -> list[Attempt]:
        try:
            return practice_log.attempts(self._log_file)
        except OSError:  # the learner is told when an answer cannot be saved
            return []

    def _remember(self, is_right: bool | None) -> None:
        if is_right is None or self._is_counted:
            return
        self._is_counted = True
        self._results.append(is_right)
        try:
            practice_log.record(self.round.topic.name, is_right, self._log_file)
        except OSError as error:
            self._trouble = gettext(NOT_REMEMBERED).format(error=error)

    def _draw(self) -> None:
        self._draws += 1
        self.html = render(
            "practice/page.html",
            round=self.round,
            number=self._number,
            draws=self._draws,
            results=self._results,
            is_counted=self._is_counted,
            trouble=self._trouble,
        )
