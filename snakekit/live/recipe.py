"""All that is needed to start the same kind of game again."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import tee
from typing import Any

from snakekit.engine.mode import Mode
from snakekit.engine.parts import Part
from snakekit.engine.presets import Preset
from snakekit.runtime.ownership import TheirCode, is_ours


@dataclass
class Recipe:
    """A preset, the options of `Game`, and what replaces or is added to our parts."""

    preset: Preset
    options: dict[str, Any]
    parts: dict[str, Part]
    pilot: Part | None = None
    counts_work: bool = False
    mode: Mode | None = None
    saved: Collection[str] = ()  # the names of the parts that come from saved work
    _unread: Any = field(init=False)  # `foods` from its start

    def __post_init__(self) -> None:
        self._unread = self.options.get("foods")

    @property
    def mode_keys(self) -> Mapping[str, str]:
        return self.mode.keys if self.mode else {}

    @property
    def draws_structure(self) -> bool:
        return self.counts_work or type(self.mode or Mode()).structure is not Mode.structure

    @property
    def needs_guard(self) -> bool:
        return bool(self.parts or self.pilot or self.mode or isinstance(self._unread, Iterator))

    def fresh_options(self) -> dict[str, Any]:
        """Return the options for one game. A generator can be read only once, so it is forked."""
        if not isinstance(self._unread, Iterator):
            return self.options
        self._unread, foods = tee(self._unread)
        return self.options | {"foods": foods}

    def additions(self) -> dict[str, Any]:
        """Return the pilot, the mode, and the learner's code that the mode holds, by name."""
        found: dict[str, Any] = {"pilot": self.pilot} if self.pilot else {}
        for thing in [self.mode, *vars(self.mode).values()] if self.mode else []:
            code = thing if hasattr(thing, "__name__") else type(thing)
            if not is_ours(code) and TheirCode(code).functions:
                found[f"mode.{code.__name__}"] = code
        return found

    def their_code(self) -> TheirCode:
        return TheirCode(*self.additions().values(), *self.parts.values())

    def rules(self) -> tuple[object, ...]:
        """Return what two games must share for their scores to be compared."""
        parts = {
            # Saved work is loaded anew for each game, so it is known by its code.
            name: getattr(part, "__code__", name) if name in self.saved else part
            for name, part in self.parts.items()
        }
        return self.preset, self.options, parts, self.pilot, type(self.mode)
