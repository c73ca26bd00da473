"""Learn data structures by building Snake, then play it on your own code."""

import sys
from importlib import import_module
from typing import Any

# Each name is imported when it is first used, so that `import snakekit` loads no widgets.
_NAMES_BY_MODULE = {
    "bodies": ["ArrayBase", "LinkedBase", "RingBase", "Node", "Slots"],
    "engine.directions": ["UP", "DOWN", "LEFT", "RIGHT"],
    "engine.presets": ["PRESETS"],
    "engine.parts": ["Rules"],
    "engine.game": ["Game"],
    "engine.mode": ["Mode"],
    "visuals.board": ["Board"],
    "visuals.structures": ["show"],
    "visuals.stepper": ["step_through"],
    "live.widget": ["play"],
    "exercises.exercise": ["Exercise"],
    "exercises.checker": ["check"],
    "exercises.hints": ["hint", "solution"],
    "exercises.progress": ["progress", "recall"],
    "exercises.quiz": ["quiz"],
    "classroom.views.widget": ["mark"],
}
_MODULE_OF = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}

__all__ = list(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'snakekit' has no attribute {name!r}")
    _teach_notebook_to_draw()  # a browser's kernel imports the kit before it has a shell
    return getattr(import_module(f"snakekit.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return __all__


def _teach_notebook_to_draw() -> None:
    """Make a body or a game on the last line of a code cell show as a picture."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        return
    drawn = {"bodies.base": "BodyBase", "bodies.counted": "CountedDeque", "engine.game": "Game"}
    for module, name in drawn.items():
        shell.display_formatter.mimebundle_formatter.for_type_by_name(
            f"snakekit.{module}",
            name,
            lambda thing: import_module("snakekit.visuals.last_line").bundle_of(thing),
        )


_teach_notebook_to_draw()
