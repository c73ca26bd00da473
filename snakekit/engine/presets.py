"""Five well-known kinds of Snake, as data."""

from dataclasses import dataclass

from snakekit.bodies import Cell
from snakekit.engine.directions import LEFT, RIGHT, Direction
from snakekit.engine.errors import BadOption
from snakekit.language import recorded


@dataclass(frozen=True)
class Preset:
    """The settings that make one kind of Snake differ from another."""

    name: str
    width: int
    height: int
    cells: tuple[Cell, ...]  # the snake at the start, head first
    direction: Direction = RIGHT
    tick_ms: tuple[int, ...] = (100,)  # one for each level; passing the last of several wins
    wraps: bool = False  # whether a wall leads to the opposite side, or kills
    tail_kills: bool = True  # whether the cell that the tail is leaving is deadly
    first_food: Cell | None = None  # None is a random place
    look: str = "canvas"
    restarts: bool = False  # whether the live game starts again by itself after a death

    @property
    def has_levels(self) -> bool:
        return len(self.tick_ms) > 1


PRESETS = {
    preset.name: preset
    for preset in (
        Preset("classic", 32, 24, cells=((16, 12),), tick_ms=(200,)),
        Preset(
            "levels",
            20,
            10,
            cells=((3, 0), (2, 0), (1, 0), (0, 0)),
            tick_ms=(400, 300, 200, 100, 50),
            first_food=(10, 5),
        ),
        Preset(
            "terminal",
            19,
            20,
            cells=((13, 1), (14, 1), (15, 1), (16, 1)),
            direction=LEFT,
            tail_kills=False,
            look="terminal",
            restarts=True,
        ),
        Preset("wrap", 20, 20, cells=((10, 10),), wraps=True, tail_kills=False),
        Preset("arcade", 20, 20, cells=((5, 5),), first_food=(10, 10)),
    )
}


def preset_named(name: str) -> Preset:
    """Return the preset with this name, in any letter case."""
    try:
        return PRESETS[str(name).strip().lower()]
    except KeyError:
        message = recorded("There is no preset called {name!r}. Choose from: {presets}.")
        raise BadOption(message.format(name=name, presets=", ".join(PRESETS))) from None
