"""A game against the clock, with a table of best games that the learner's code keeps."""

from collections.abc import Callable
from typing import Any

from snakekit import Game, Mode, drawn_as
from snakekit.exercises.course.high_scores.solutions import Row
from snakekit.language import gettext, ngettext

MEALS = 5
MAX_ROWS = 12

RIVALS = {"Boa": 72, "Viper": 41, "Adder": 110, "Cobra": 48, "Krait": 60, "Mamba": 34}
RIVALS |= {"Python": 150, "Asp": 48, "Racer": 27, "Garter": 90, "Taipan": 54}


class WatchedTable(list[Row]):
    """A table that notes each index that is read."""

    def __init__(self, rows: list[Row]) -> None:
        super().__init__(rows)
        self.read: list[int] = []

    def __getitem__(self, index: Any) -> Any:
        self.read.append(index)
        return super().__getitem__(index)


class Sprint(Mode):
    """Eat five times, in as few ticks as you can. With no functions, the table has no order."""

    def __init__(
        self,
        binary_search: Callable[[list[Row], int], int] | None = None,
        insertion_sort: Callable[[list[Row]], None] | None = None,
        merge_sort: Callable[[list[Row]], list[Row]] | None = None,
    ) -> None:
        given = [each is not None for each in (binary_search, insertion_sort, merge_sort)]
        if any(given) and not all(given):
            raise TypeError(
                gettext("Give Sprint binary_search, insertion_sort and merge_sort, or none.")
            )
        self.search, self.sort_in_place, self.sort = binary_search, insertion_sort, merge_sort
        self.table = [(ticks, name) for name, ticks in RIVALS.items()]
        self.finished = 0

    def start(self, game: Game) -> None:
        self.goal = len(game.body) + MEALS
        if self.sort:
            self.table = self.sort(self.table)
        self.find_place(0)

    def tick(self, game: Game) -> str:
        status = super().tick(game)
        self.find_place(game.ticks + 1)  # the game counts this tick once it is over
        return "won" if status == "playing" and len(game.body) >= self.goal else status

    def on_end(self, game: Game) -> None:
        if game.status != "won":
            return
        self.finished += 1
        # Translators: the player's name in a table of best games, with the game's number.
        self.table.append((game.ticks, gettext("YOU {number}").format(number=self.finished)))
        if self.sort_in_place:
            self.sort_in_place(self.table)
            del self.table[MAX_ROWS:]

    def find_place(self, ticks: int) -> None:
        watched = WatchedTable(self.table)
        self.index = self.search(watched, ticks) if self.search else None
        self.read = tuple(dict.fromkeys(each for each in watched.read if isinstance(each, int)))

    def status(self, game: Game) -> str:
        if game.status == "dead":
            return gettext("Only a game with all five meals goes in the table.")
        if game.status == "won":
            return self.outcome(game.ticks)
        words = gettext("Ticks: {ticks}. Meals to go: {meals}.")
        progress = words.format(ticks=game.ticks, meals=self.goal - len(game.body))
        if self.index is None or self.index >= len(self.table):
            return progress
        ticks, name = self.table[self.index]
        words = ngettext(
            "Place {place} is still open. Beat {name}'s {count} tick!",
            "Place {place} is still open. Beat {name}'s {count} ticks!",
            ticks,
        )
        return f"{progress}\n{words.format(place=self.index + 1, name=name, count=ticks)}"

    def outcome(self, ticks: int) -> str:
        meals = ngettext("Five meals in {count} tick.", "Five meals in {count} ticks.", ticks)
        if self.index is None:
            place = gettext("Which place is that?")
        else:
            # Translators: the player's place in the table of best games.
            place = gettext("Place {place}!").format(place=self.index + 1)
        return f"{meals.format(count=ticks)} {place}"

    def structure(self, game: Game) -> object:
        if self.index is None:
            return drawn_as(self.table, "table", name="games_played")
        marks = {"your_index": self.index, "indices_read": self.read}
        return drawn_as(self.table, "table", name="high_scores", marks=marks)
