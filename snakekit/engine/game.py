"""One game of Snake, with no screen and no clock: it moves when you call `step`."""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from snakekit.bodies import Body, Cell
from snakekit.engine import setup
from snakekit.engine.directions import Direction
from snakekit.engine.mode import Mode
from snakekit.engine.parts import Part, Rules
from snakekit.engine.presets import Preset, preset_named
from snakekit.engine.rules import turn
from snakekit.language import recorded

MAX_WAITING_TURNS = 3  # enough for a quick U-turn; with more, the snake lags behind the keys


class Moment(NamedTuple):
    """How a game stood, as plain values that later ticks leave alone."""

    cells: list[Cell]
    food: Cell | None
    direction: Direction
    score: int
    level: int
    status: str


class Game:
    """A game of Snake. Any part can be yours, as in `Game("wrap", move=move, body=RingBody)`.

    `cells` is the snake at the start, head first. `foods` says where each food appears; when it
    runs out, or names a cell under the snake, the place is random. The same `seed` gives the
    same random places. A `mode` adds a new rule.
    """

    body: Body
    direction: Direction

    def __init__(
        self,
        preset: str | Preset = "classic",
        *,
        seed: int | None = None,
        width: int | None = None,
        height: int | None = None,
        cells: Iterable[Cell] | None = None,
        direction: Direction | None = None,
        foods: Iterable[Cell] | None = None,
        mode: Mode | None = None,
        **parts: Part,
    ) -> None:
        self.mode = Mode() if mode is None else setup.checked_mode(mode)
        self.preset = preset if isinstance(preset, Preset) else preset_named(preset)
        self.width = self.preset.width if width is None else width
        self.height = self.preset.height if height is None else height
        setup.check_size(self.width, self.height)
        self.wraps = self.preset.wraps
        self.tail_kills = self.preset.tail_kills
        self.rng = Random(seed)
        self.score = 0
        self.level = 1
        self.ticks = 0
        self.status = "playing"
        self._turns: deque[Direction] = deque()
        self._turn_on_trial: Direction | None = None
        self._was_skipped = False  # whether the mode made no move on the last tick

        self.rules = Rules(**parts)
        self._place_snake(cells, direction)
        self._plan_foods(foods)
        self.food: Cell | None = self.rules.place_food(self.body, self.width, self.height, self.rng)
        if len(self.body) == self.width * self.height:
            self.status = "won"
        self.mode.start(self)

    @property
    def cells(self) -> list[Cell]:
        """The snake, head first."""
        return list(self.body)

    @property
    def points(self) -> int:
        """What the next meal will score."""
        return self.level

    @property
    def tick_ms(self) -> int:
        """How many milliseconds a tick should last at this level."""
        speeds = self.preset.tick_ms
        return speeds[min(self.level, len(speeds)) - 1]

    def turn(self, direction: Direction) -> None:
        """Ask for a turn. Turns wait in order, and each move makes one."""
        direction = setup.checked_direction(direction)
        repeated = self._turns and self._turns[-1] == direction
        if not repeated and len(self._turns) < MAX_WAITING_TURNS:
            self._turns.append(direction)
        elif self._was_skipped and turn(self.direction, direction) == direction:
            # The mode may never allow the first turn, so a player who insists must get past it.
            self._turns = deque([direction])

    def forget_turns(self) -> None:
        """Drop the turns that are waiting, and the one that this tick is trying."""
        self._turns.clear()
        self._turn_on_trial = None

    def step(self) -> None:
        """Play one tick. Once the game is over, this does nothing."""
        if self.status != "playing":
            return
        self.mode.before_tick(self)
        head, tail, length = self.body[0], self.body[-1], len(self.body)
        status = self._turn_and_tick(head)
        if status not in ("playing", "dead", "won"):
            message = recorded('tick must return "playing", "dead" or "won", not {status!r}.')
            raise ValueError(message.format(status=status))
        self.status = status
        self.ticks += 1
        if status == "dead" and self.body[0] != head:
            # Take back the fatal move, so that the snake is left as it last was alive.
            self.body = self.rules.body([*self.cells[1:], tail][:length])
        if self.preset.has_levels:
            self._update_level()
        if self.status != "playing":
            self.mode.on_end(self)

    def usual_tick(self) -> str:
        """Move the snake by the usual rules, and return the status. `Mode.tick` calls this."""
        self._was_skipped = False
        status: str = self.rules.tick(self, self.rules)
        return status

    def moment(self) -> Moment:
        """Return how the game stands now."""
        return Moment(self.cells, self.food, self.direction, self.score, self.level, self.status)

    def go_back_to(self, moment: Moment) -> None:
        """Make the game stand as it did at `moment`, with no turns waiting."""
        cells, self.food, self.direction, self.score, self.level, self.status = moment
        self.body = self.rules.body(list(cells))
        self.forget_turns()

    def __repr__(self) -> str:
        return f"<Game {self.preset.name}: {self.status}, score {self.score}, tick {self.ticks}>"

    def _turn_and_tick(self, head: Cell) -> str:
        """Let the mode play a tick. If it skips that, the turn goes back to wait for a move.

        Two turns with no move between them would take the snake into its own neck.
        """
        before = self.direction
        self._make_one_turn()
        turned = self.direction
        self._turn_on_trial = turned if turned != before else None
        self._was_skipped = True  # until the usual tick runs, or the head moves
        status = self.mode.tick(self)
        self._was_skipped = self._was_skipped and status == "playing" and self.body[0] == head
        if self._was_skipped and self._turn_on_trial:
            self._turns.appendleft(self._turn_on_trial)
        if self._was_skipped and self.direction == turned:  # unless the mode has turned the snake
            self.direction = before
        return status

    def _make_one_turn(self) -> None:
        """Take waiting turns until one changes the direction: the others cost no tick."""
        current = self.direction
        while self._turns and self.direction == current:
            self.direction = self.rules.turn(current, self._turns.popleft())

    def _update_level(self) -> None:
        self.level = self.rules.level_for(self.score)
        if self.level > len(self.preset.tick_ms):
            self.status = "won"

    def _place_snake(self, cells: Iterable[Cell] | None, direction: Direction | None) -> None:
        if cells is None:
            cells = setup.starting_snake(self.preset, self.width, self.height)
        snake = setup.checked_snake(cells, self.width, self.height, self.wraps)
        if direction is None:
            direction = setup.starting_direction(self.preset, snake, self.width, self.height)
        self.direction = setup.checked_direction(direction)
        self.body = self.rules.body(snake)

    def _plan_foods(self, foods: Iterable[Cell] | None) -> None:
        """Make `rules.place_food` serve the planned foods before it draws random ones."""
        if foods is None:
            first = self.preset.first_food
            foods = [first] if first and first[0] < self.width and first[1] < self.height else []
        planned = setup.checked_foods(foods, self.width, self.height)
        place_at_random = self.rules.place_food

        def place_food(body: Body, width: int, height: int, rng: Random) -> Cell | None:
            food = next(planned, None)
            if food is None or food in body:
                food = place_at_random(body, width, height, rng)
            return food

        vars(self.rules)["place_food"] = place_food
