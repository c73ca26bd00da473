"""Learn data structures by building Snake, then play it on your own code."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # so that mypy checks how the course declares its exercises
    from snakekit.checker.calls import Calls as Calls
    from snakekit.checker.cost import Cost as Cost
    from snakekit.checker.exercise import Exercise as Exercise
    from snakekit.checker.exercise import Mistakes as Mistakes
    from snakekit.drills.drill import Drill as Drill

# Each name is imported when it is first used, so that `import snakekit` loads no widgets.
_NAMES_BY_MODULE = {
    "bodies": ["ArrayBase", "LinkedBase", "RingBase", "Node", "Slots"],
    "engine.directions": ["UP", "DOWN", "LEFT", "RIGHT"],
    "engine.presets": ["PRESETS"],
    "engine.parts": ["Rules"],
    "engine.game": ["Game"],
    "engine.mode": ["Mode"],
    "visuals.board": ["Board"],
    "visuals.structures": ["show", "drawn_as"],
    "visuals.stepper": ["step_through"],
    "live.widget": ["play"],
    "checker.exercise": ["Exercise", "Mistakes"],
    "checker.calls": ["Calls"],
    "checker.cost": ["Cost"],
    "drills.drill": ["Drill"],
    "exercises.question": ["Question"],
    "exercises.checking": ["check"],
    "exercises.hints": ["hint", "solution"],
    "exercises.progress": ["progress", "recall"],
    "exercises.quiz": ["quiz"],
    "exercises.practising.widget": ["practice"],
}
# What only some lessons and authors need. `from snakekit import *` leaves these out.
_MORE_NAMES_BY_MODULE = {
    "engine.autopilot": ["autopilot", "direction_to"],
    "runtime.full_speed": ["full_speed"],
    "runtime.guard": ["guarded"],
    "source.stubs": ["is_unwritten"],
    "visuals.structures": ["faults"],
    "visuals.race": ["race", "best_time", "measure_memory", "measure_time", "measure_work"],
    "visuals.results": ["Results", "label_of"],
    "live.canvas": ["safe_frame"],
    "live.own_drawing": ["framed", "play_drawn"],
    "live.stage": ["Stage"],
    "live.stopwatch": ["IN_A_BROWSER", "try_loop"],
    "classroom.views.widget": ["mark"],
    "classroom.saved_file": ["check_saved_file"],
    "checker.source_text": ["source_of"],
    "exercises.cards": ["Table"],
    "tournament.seat": ["GuardedSeat"],
    "exercises.registry": ["start_assignment"],
    "exercises.take_home": ["take_home"],
    "exercises.course.balance": ["AVLNode"],
    "exercises.course.balance.game": ["BalancedRanking", "PlainRanking"],
    "exercises.course.balance.races": ["race_trees"],
    "exercises.course.both_ways.base": ["TwoWayBase", "TwoWayNode"],
    "exercises.course.both_ways.game": ["Twists"],
    "exercises.course.bug_tools": ["play_bug", "show_bug"],
    "exercises.course.hash_table.base": ["ProbingBase", "TableBase"],
    "exercises.course.hash_table.game": ["Feast", "FreeCellsMode"],
    "exercises.course.hash_table.races": ["race_free_cells", "race_sets"],
    "exercises.course.heap.game": ["Orchard"],
    "exercises.course.heap.races": ["race_heap", "show_search"],
    "exercises.course.mazes.base": ["ForestBase"],
    "exercises.course.mazes.game": ["CoinMaze", "Maze", "LockedMaze"],
    "exercises.course.mazes.pictures": ["show_maze", "show_regions", "show_steps"],
    "exercises.course.mazes.races": ["race_mazes"],
    "exercises.course.objects": ["yours_or_ours"],
    "exercises.course.paper": ["PaperCanvas"],
    "exercises.course.scoreboard": ["scoreboard"],
    "exercises.course.undo.game": ["UndoMode"],
    "exercises.course.undo.races": ["fill_with_queue", "race_fills", "watch_fill"],
    "exercises.course.high_scores.races": ["race_searches", "race_sorts"],
    "exercises.course.high_scores.game": ["Sprint"],
    "exercises.course.tree": ["TreeNode", "tree_size"],
    "exercises.course.tree.game": ["ListRanking", "TreeRanking"],
    "exercises.course.tree.races": ["race_rankings"],
}
_MODULE_OF = {
    name: module
    for module, names in [*_NAMES_BY_MODULE.items(), *_MORE_NAMES_BY_MODULE.items()]
    for name in names
}

__all__ = [name for names in _NAMES_BY_MODULE.values() for name in names]


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'snakekit' has no attribute {name!r}")
    _teach_notebook_to_draw()  # a browser's kernel imports the kit before it has a shell
    value = globals()[name] = getattr(import_module(f"snakekit.{_MODULE_OF[name]}"), name)
    return value


def __dir__() -> list[str]:
    return list(_MODULE_OF)


def _teach_notebook_to_draw() -> None:
    """Make a body or a game on the last line of a code cell show as a picture."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        return
    shell.events.register("post_run_cell", _retell_error)
    drawn = {"bodies.base": "BodyBase", "bodies.counted": "CountedDeque", "engine.game": "Game"}
    for module, name in drawn.items():
        shell.display_formatter.mimebundle_formatter.for_type_by_name(
            f"snakekit.{module}",
            name,
            lambda thing: import_module("snakekit.visuals.last_line").bundle_of(thing),
        )


def _retell_error(outcome: Any) -> None:
    """An error of ours is in English, like Python's own. Its translation goes under it."""
    if outcome and outcome.error_in_exec:
        import_module("snakekit.language.retelling").print_retold(outcome.error_in_exec)


_teach_notebook_to_draw()
