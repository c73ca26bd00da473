"""Reading an instructor's own Python file, which may import others beside it."""

import sys
import traceback
from contextlib import chdir
from functools import cache
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from snakekit.checker.exercise import Exercise
from snakekit.checker.portable import AUTHORS
from snakekit.classroom.errors import Refused
from snakekit.exercises.catalog import found_among
from snakekit.exercises.question import Question, questions_in
from snakekit.learner.outside import is_library_file


class OwnFile(NamedTuple):
    path: Path
    exercises: dict[str, Exercise]
    questions: list[Question]
    helpers: list[Path]  # the files beside it that it imports
    modules: dict[str, ModuleType]

    def activate(self) -> None:
        """Make this file's modules the ones that Python finds. Two may each have `helpers`."""
        forget_own_modules()
        sys.modules.update(self.modules)


def own_file(path: Path) -> OwnFile:
    if not path.is_file():
        raise Refused(f"There is no file {path}.")
    beside = (each.stat() for each in sorted(path.parent.glob("*.py")))
    loaded = load(path, path.read_bytes(), tuple((s.st_mtime_ns, s.st_size) for s in beside))
    loaded.activate()
    return loaded


@cache
def load(path: Path, content: bytes, _versions: object) -> OwnFile:
    """Run the file, once for each version of it and of its neighbours."""
    try:
        modules = run(path, content)
        variables = list(vars(modules[name_for(path)]).values())
        toml = path.with_suffix(".toml")
        questions = found_among(variables, Question) + (
            questions_in(toml) if toml.is_file() else []
        )
    except (Exception, SystemExit) as error:
        raise Refused(f"{place_of(error, path)}: {type(error).__name__}: {error}") from error
    exercises: dict[str, Exercise] = {}
    for exercise in found_among(variables, Exercise):
        if exercises.setdefault(exercise.name, exercise) is not exercise:
            raise Refused(f"{path} has two exercises called {exercise.name}.")
    helpers = {Path(module.__file__ or path) for module in modules.values()} - {path}
    return OwnFile(path, exercises, questions, sorted(helpers), modules)


def run(path: Path, content: bytes) -> dict[str, ModuleType]:
    """Return the file's own module, and those that it imported from beside it."""
    forget_own_modules()
    module = ModuleType(name_for(path))
    module.__file__ = str(path)
    before = set(sys.modules)
    sys.modules[module.__name__] = module
    sys.path.insert(0, str(path.parent))
    invalidate_caches()
    wrote_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with chdir(path.parent):  # so that it finds its data files from wherever `grade` is run
            exec(compile(content, path, "exec"), vars(module))
    finally:
        sys.path.remove(str(path.parent))
        sys.dont_write_bytecode = wrote_bytecode
        new = {name: sys.modules[name] for name in sys.modules.keys() - before}
        own = {name: each for name, each in new.items() if is_beside(each, path)}
        for each in own.values():
            setattr(each, AUTHORS, True)
    return own


def name_for(path: Path) -> str:
    return f"own_{path.stem}"


def is_beside(module: ModuleType, path: Path) -> bool:
    file = vars(module).get("__file__") or next(iter(vars(module).get("__path__", ())), "")
    return bool(file) and Path(file).is_relative_to(path.parent) and not is_library_file(file)


def forget_own_modules() -> None:
    for name in [
        name for name, each in sys.modules.items() if AUTHORS in getattr(each, "__dict__", ())
    ]:
        del sys.modules[name]


def place_of(error: BaseException, path: Path) -> str:
    """Return the last line of the instructor's own that an error passed through."""
    places = [(at.filename, at.lineno) for at in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [(file, line) for file, line in places if Path(file).is_relative_to(path.parent)]
    own = [(file, line) for file, line in own if not is_library_file(file)]
    return "{}, line {}".format(*own[-1]) if own else str(path)
