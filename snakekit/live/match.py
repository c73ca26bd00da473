"""One round for one or two players: whether it runs, and which tick is in view. No widgets."""

import random
from typing import Any

from snakekit.bodies import Body, Cell
from snakekit.engine.game import Game
from snakekit.live.frames import Frame
from snakekit.live.player import Player
from snakekit.live.recipe import Recipe
from snakekit.runtime.problem import Problem

# Each set of rules that has been played while the kernel lives, with the score of each match.
_records: list[tuple[object, list[int]]] = []


class Match:
    """`state` is "ready", "playing", "paused", "over" or "broken". `pause_reason` says why."""

    def __init__(self, recipe: Recipe, players: int = 1, seed: int | None = None) -> None:
        if seed is None:
            seed = random.SystemRandom().getrandbits(32)
        self.recipe = recipe
        self.players = [Player(recipe, seed) for _ in range(players)]
        self.viewing = 0
        self.pause_reason = ""
        self._wanted = "ready"
        if players > 1:
            share_food([player.game for player in self.players])
        self._scores = scores_under(recipe.rules())
        self._number = len(self._scores)
        self._scores.append(0)
        self._best_of_others = max(self._scores)

    @property
    def state(self) -> str:
        if self.problem:
            return "broken"
        if all(player.game.status != "playing" for player in self.players):
            return "over"
        return self._wanted

    @property
    def problem(self) -> Problem | None:
        return next((player.problem for player in self.players if player.problem), None)

    @property
    def last(self) -> int:
        """How many ticks have been played."""
        return self.players[0].history.last

    @property
    def frames(self) -> list[Frame]:
        """Each player's board at the tick that is in view."""
        return [player.history[self.viewing] for player in self.players]

    @property
    def best(self) -> int:
        """The highest score under the same rules."""
        return max(self._best_of_others, self._scores[self._number])

    @property
    def symptoms(self) -> list[str]:
        """What looks wrong at the tick in view."""
        found = [each for player in self.players for each in player.symptoms(self.viewing)]
        return list(dict.fromkeys(found))

    @property
    def printed(self) -> list[str]:
        return [line for player in self.players for line in player.printed]

    @property
    def tick_ms(self) -> int:
        """The pace of the highest level that anyone has reached."""
        return min(player.game.tick_ms for player in self.players)

    def resume(self) -> None:
        self._wanted = "playing"
        self.viewing = self.last

    def pause(self, reason: str) -> None:
        self._wanted = "paused"
        self.pause_reason = reason

    def step(self) -> None:
        """Play one tick, unless the round has ended."""
        if self.state in ("over", "broken"):
            return
        for player in self.players:
            player.step()
        self._catch_up()

    def press_mode_key(self, key: str) -> None:
        if not self.problem:
            self.players[0].press_mode_key(key)
            self._catch_up()

    def view(self, tick: int) -> None:
        """Look at an earlier tick, or the nearest that is kept. The game itself stays as it is."""
        first = max(player.history.first for player in self.players)
        self.viewing = min(max(tick, first), self.last)

    def go_back_to(self, tick: int) -> None:
        """Undo every tick after `tick`."""
        self.view(tick)
        if self.viewing < self.last:
            for player in self.players:
                player.go_back_to(self.viewing)
            self._catch_up()

    def _catch_up(self) -> None:
        """Look at the newest tick, and note its score. A meal that was undone does not count."""
        self.viewing = self.last
        if not self.recipe.pilot:
            self._scores[self._number] = max(frame.score for frame in self.frames)


def scores_under(rules: object) -> list[int]:
    for known, scores in _records:
        if known == rules:
            return scores
    _records.append((rules, []))
    return _records[-1][1]


def share_food(games: list[Game]) -> None:
    """Whoever gets to a meal first places the food for all, unless a snake lies on it."""
    placed: dict[tuple[int, int], Cell | None] = {}

    def share(game: Game) -> None:
        place_own = game.rules.place_food

        def place_food(body: Body, *arguments: Any, **named: Any) -> Cell | None:
            own: Cell | None = place_own(body, *arguments, **named)
            shared = placed.setdefault((game.score, len(body)), own)
            return own if shared is None or shared in body else shared

        vars(game.rules)["place_food"] = place_food

    for game in games:
        share(game)
