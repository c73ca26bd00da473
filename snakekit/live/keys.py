"""Which key steers which snake, on any keyboard layout."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import zip_longest
from typing import Any

from snakekit.engine.directions import DOWN, LEFT, RIGHT, UP, Direction
from snakekit.engine.errors import BadOption
from snakekit.engine.setup import checked_direction
from snakekit.language import pgettext, recorded
from snakekit.live.keyboard import key_name

WASD = {UP: "w", LEFT: "a", DOWN: "s", RIGHT: "d"}
ARROWS = {UP: "ArrowUp", LEFT: "ArrowLeft", DOWN: "ArrowDown", RIGHT: "ArrowRight"}
ARROW_SIGNS = {"arrowup": "↑", "arrowleft": "←", "arrowdown": "↓", "arrowright": "→"}
NAMED_KEYS = {*ARROW_SIGNS, " ", "enter", "home", "end", "pageup", "pagedown", "delete", "insert"}
SHORT_NAMES = {name.removeprefix("arrow"): name for name in ARROW_SIGNS} | {"space": " "}
COMMANDS = {" ", "p", "r", "enter", ",", "."}

SHARED_KEY = recorded("Both players have the key {key!r}. Each needs their own.")
BAD_MODE_KEY = recorded('A key of a mode is one letter or digit, like "u", not {key!r}.')
KEY_IN_USE = recorded("The game already uses the key {key!r}. Give the mode another.")
BAD_KEY = recorded('{key!r} is not a key that can steer. Use a name like "i" or "ArrowUp".')
# Translators: the first word, "keys", is the name of an option, and stays as it is.
NOT_ONE_EACH = recorded("keys needs one set of keys for each player, as in keys={example}.")
# Translators: "keys" is the name of an option, and stays as it is.
BAD_BINDING = recorded(
    'Give keys as four different letters for up, left, down and right, such as "ijkl", '
    "or as a dict such as {example}, not {value!r}."
)

Binding = str | Mapping[str, Direction]
Keys = Binding | Sequence[Binding | None] | None


class KeyMap:
    """Turns a key event into a player's number and a name that `direction_for` knows."""

    def __init__(self, players: int, keys: Keys = None) -> None:
        usual = [[ARROWS, WASD]] if players == 1 else [[WASD], [ARROWS]]
        self.steering: dict[str, tuple[int, str]] = {}
        self.rebound = keys is not None
        self.is_open = players == 1 and keys is None  # whether direction_for gets all other keys
        self._directions: list[dict[str, Direction]] = []
        for player, binding in enumerate(one_for_each(keys, players)):
            chosen = read_binding(binding)
            kept = {
                name.lower(): (direction, name)
                for group in usual[player]
                for direction, name in group.items()
                if direction not in chosen.values()
            }
            kept |= {key: (direction, ARROWS[direction]) for key, direction in chosen.items()}
            for key, (_, name) in kept.items():
                if key in self.steering:
                    raise BadOption(SHARED_KEY.format(key=key))
                self.steering[key] = (player, name)
            self._directions.append({key: direction for key, (direction, _) in kept.items()})

    def find(self, event: dict[str, Any]) -> tuple[int, str] | None:
        """WASD is a place on the keyboard, but a key that was chosen is the letter on it."""
        place, letter = key_name(event).lower(), event.get("key", "").lower()
        for key in (letter, place) if self.rebound else (place, letter):
            if key in self.steering:
                return self.steering[key]
        return None

    def check_free(self, extra_keys: Iterable[str]) -> None:
        """Raise BadOption unless a mode can have these keys."""
        for key in extra_keys:
            if not isinstance(key, str) or len(key) != 1:
                raise BadOption(BAD_MODE_KEY.format(key=key))
            if key.lower() in self.steering or key.lower() in COMMANDS:
                raise BadOption(KEY_IN_USE.format(key=key))

    def describe(self, player: int) -> str:
        """Return a player's keys as they are written on the start screen."""
        keys = self._directions[player]
        choices = [[sign(key) for key in keys if keys[key] == direction] for direction in WASD]
        groups = [" ".join(filter(None, group)) for group in zip_longest(*choices)]
        return reduce(either, groups)


def key_among(keys: Iterable[str], event: dict[str, Any]) -> str | None:
    """Return the one of `keys` that was pressed: by its letter, or else by its place."""
    by_name = {key.lower(): key for key in keys}
    return by_name.get(event.get("key", "").lower()) or by_name.get(key_name(event))


def either(keys: str, others: str) -> str:
    return pgettext("two sets of keys", "{keys} or {others}").format(keys=keys, others=others)


def sign(key: str) -> str:
    return ARROW_SIGNS.get(key, key.upper().strip() or pgettext("key on the keyboard", "Space"))


def one_for_each(keys: Keys, players: int) -> Sequence[Binding | None]:
    if keys is None:
        return [None] * players
    bindings = keys if isinstance(keys, list | tuple) else [keys]
    if len(bindings) != players:
        example = '"ijkl"' if players == 1 else '["wasd", "ijkl"]'
        raise BadOption(NOT_ONE_EACH.format(example=example))
    return bindings  # type: ignore[return-value]


def read_binding(binding: Binding | None) -> dict[str, Direction]:
    """Return the direction for each key's lower-case name."""
    if binding is None:
        return {}
    if isinstance(binding, str) and len(set(binding.lower())) == len(binding) == 4:
        binding = dict(zip(binding, WASD, strict=True))
    if not isinstance(binding, Mapping):
        raise BadOption(BAD_BINDING.format(example='{"i": UP}', value=binding))
    return {checked_key(key): checked_direction(direction) for key, direction in binding.items()}


def checked_key(key: object) -> str:
    name = str(key).lower()
    name = SHORT_NAMES.get(name, name)
    if len(name) != 1 and name not in NAMED_KEYS:
        raise BadOption(BAD_KEY.format(key=key))
    return name
