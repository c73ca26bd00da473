"""The line under a board, which says whose code the game runs on."""

import dis
import inspect
from itertools import pairwise
from typing import NamedTuple

from snakekit.engine.parts import OUR_PARTS, Part
from snakekit.live.recipe import Recipe
from snakekit.runtime.ownership import TheirCode, package_of
from snakekit.visuals.pages import render

USUAL_MODULES = ("snakekit.bodies", "snakekit.engine", "collections")
ALWAYS_CALLED = {"body", "turn", "tick", "place_food"}  # by `Game` itself
CALLED_BY_TICK = {"next_head", "wrap", "hits_wall", "eats", "move", "hits_self"}


class Credit(NamedTuple):
    label: str
    saved: bool


def credits(recipe: Recipe, notes: list[str]) -> str:
    """Return, as HTML, the parts that this game can call and that are not the usual ones."""
    called = parts_called(recipe)
    parts = {name: recipe.parts[name] for name in called if name in recipe.parts}
    yours, lessons = [], []
    for name, part in (recipe.additions() | parts).items():
        credit = Credit(label(name, part), name in recipe.saved)
        if TheirCode(part).functions or package_of(part) not in ("snakekit", "collections"):
            yours.append(credit)
        elif name in parts and not part.__module__.startswith(USUAL_MODULES):
            lessons.append(credit)
    return render(
        "live/credits.html",
        yours=yours,
        lessons=lessons,
        some_are_ours=len(parts) < len(called) or len(yours) < len(parts),
        notes=notes,
    )


def label(name: str, part: Part) -> str:
    own_name: str = getattr(part, "__name__", type(part).__name__)
    if name == "pilot" or own_name in ("<lambda>", "partial"):
        return name
    return (
        f"{name}={own_name}" if name in OUR_PARTS and name not in ("body", own_name) else own_name
    )


def parts_called(recipe: Recipe) -> list[str]:
    """Return the names of the parts that this game can call."""
    tick = recipe.parts.get("tick", OUR_PARTS["tick"])
    called = ALWAYS_CALLED | rules_used_by(tick)
    if not recipe.preset.wraps:
        called -= {"wrap"}
    if recipe.preset.has_levels:
        called |= {"level_for"}
    if not recipe.pilot:
        called |= {"direction_for"}
    return [name for name in OUR_PARTS if name in called]


def rules_used_by(tick: Part) -> set[str]:
    """Return each `name` in `rules.name`. A tick that passes `rules` on may use any of them."""
    if not inspect.isfunction(tick) or tick.__code__.co_argcount != 2:
        return CALLED_BY_TICK
    code, used = tick.__code__, set()
    rules = code.co_varnames[1]
    if rules in code.co_cellvars or "rules" in code.co_names:  # as in `game.rules`
        return CALLED_BY_TICK
    for load, then in pairwise(dis.get_instructions(code)):
        loaded = load.argval if isinstance(load.argval, tuple) else (load.argval,)
        if "LOAD_FAST" in load.opname and rules in loaded:
            if loaded[-1] != rules or then.opname not in ("LOAD_ATTR", "LOAD_METHOD"):
                return CALLED_BY_TICK
            used.add(then.argval)
    return used
