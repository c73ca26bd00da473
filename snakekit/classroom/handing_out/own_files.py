"""Reading an instructor's own Python file, which may import others beside it."""

import sys
import traceback
from collections.abc import Iterable
from contextlib import chdir, suppress
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, TypeVar

from snakekit.checker.exercise import Exercise
from snakekit.checker.judge.key import key_of
from snakekit.checker.observe.chance import seeded_random
from snakekit.checker.portable import AUTHORS
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.own_tests import exercise_of, is_a_test_file
from snakekit.classroom.handing_out.watching import files_read
from snakekit.exercises.question import Question, questions_in
from snakekit.runtime.outside import is_library_file

Kind = TypeVar("Kind")


class OwnFile(NamedTuple):
    path: Path
    exercises: dict[str, Exercise]
    questions: list[Question]
    helpers: list[Path]  # the files beside it that it imports
    data: list[Path]  # the other files that it reads
    modules: dict[str, ModuleType]

    @property
    def files(self) -> list[Path]:
        return [self.path, *self.helpers, *self.data]

    def state(self) -> list[object]:
        """Return what changes when one of its files does, or one is put beside its data."""
        neighbours = sorted({each for file in self.data for each in file.parent.iterdir()})
        contents = [file.is_file() and file.read_bytes() for file in self.files]
        suffixes = {file.suffix for file in self.data}
        return [*contents, *(each for each in neighbours if each.suffix in suffixes)]

    def activate(self) -> None:
        """Make this file's modules the ones that Python finds. Two may each have `helpers`."""
        forget_own_modules()
        sys.modules.update(self.modules)


loaded: dict[Path, tuple[OwnFile, list[object]]] = {}  # each with its state when it was run


def own_file(path: Path) -> OwnFile:
    """Run the file, once for each version of it and of all that it reads."""
    if not path.is_file():
        raise Refused(f"There is no file {path}.")
    own, state = loaded.get(path, (None, None))
    if own is None or own.state() != state:
        own = load_tests(path) if is_a_test_file(path) else load(path)
        loaded[path] = own, own.state()
    own.activate()
    return own


def load_tests(path: Path) -> OwnFile:
    try:
        exercise = exercise_of(path)
    except SyntaxError as error:
        raise Refused(f"{place_of(error, path)}: SyntaxError: {error.msg}") from error
    except ValueError as error:
        raise Refused(str(error)) from error
    helpers = [file for file in files_of_tests([exercise]) if file != path]
    return OwnFile(path, {exercise.name: exercise}, [], helpers, data=[], modules={})


def files_of_tests(exercises: Iterable[Exercise]) -> list[Path]:
    return [file for each in exercises if each.test_file for file in each.test_file.files]


def load(path: Path) -> OwnFile:
    # It finds its data files from wherever `grade` is run, and draws the same cases each time.
    source = path.read_bytes()
    with chdir(path.parent), files_read() as read, seeded_random(source.decode(errors="replace")):
        try:
            modules = run(path, source)
            variables = list(vars(modules[name_for(path)]).values())
            questions = found_among(variables, Question)
            if (toml := path.with_suffix(".toml")).is_file():
                questions += questions_in(toml)
        except (Exception, SystemExit) as error:
            raise Refused(f"{place_of(error, path)}: {type(error).__name__}: {error}") from error
        exercises = exercises_among(variables, path)
        make_cases(exercises.values())
    helpers = {Path(module.__file__ or path) for module in modules.values()} - {path}
    helpers.update(files_of_tests(exercises.values()))
    data = [file for file in sorted(read) if file.suffix not in (".py", ".pyc") and file.is_file()]
    return OwnFile(path, exercises, questions, sorted(helpers), data, modules)


def exercises_among(variables: list[object], path: Path) -> dict[str, Exercise]:
    exercises: dict[str, Exercise] = {}
    for exercise in found_among(variables, Exercise):
        if exercises.setdefault(exercise.name, exercise) is not exercise:
            raise Refused(f"{path} has two exercises called {exercise.name}.")
    return exercises


def found_among(variables: Iterable[object], kind: type[Kind]) -> list[Kind]:
    """Return each exercise or question that a file has in a variable, or in a list in one."""
    found: dict[int, Kind] = {}
    for variable in variables:
        values = variable if isinstance(variable, list | tuple) else [variable]
        found.update({id(value): value for value in values if isinstance(value, kind)})
    return list(found.values())


def make_cases(exercises: Iterable[Exercise]) -> None:
    """A function that makes cases may read a file too. Each key is remembered once made."""
    for exercise in exercises:
        with suppress(Exception):  # if it is assigned, trying it will name the fault
            key_of(exercise)
            key_of(exercise, hidden=True)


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
