"""One round for one or two players: whether it runs, and which tick is in view. No widgets."""

import random

from snakekit.learner.problem import Problem
from snakekit.live.history import Frame
from snakekit.live.player import Player, Recipe

_best_scores: dict[tuple[str, int, int], int] = {}  # for as long as the kernel lives


class Match:
    """`state` is "ready", "playing", "paused", "over" or "broken". `pause_reason` says why."""

    def __init__(self, recipe: Recipe, players: int = 1, seed: int | None = None) -> None:
        if seed is None:
            seed = random.SystemRandom().getrandbits(32)  # shared, so both get the same food
        self.players = [Player(recipe, seed) for _ in range(players)]
        self.viewing = 0
        self.pause_reason = ""
        self._wanted = "ready"
        game = self.players[0].game
        self._kind = (game.preset.name, game.width, game.height)
        self._sets_records = recipe.pilot is None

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
        return _best_scores.get(self._kind, 0)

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
        self.viewing = self.last
        if self._sets_records:
            scores = [player.history.latest.score for player in self.players]
            _best_scores[self._kind] = max(self.best, *scores)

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
