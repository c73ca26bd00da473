"""A learner's passing answers, kept as Python files in `my_snake/` beside the lessons."""

import io
import itertools
import linecache
import sys
import zipfile
from pathlib import Path
from types import ModuleType
from typing import Any

from snakekit.engine.parts import OUR_PARTS, Part
from snakekit.learner.guard import Guard
from snakekit.learner.ownership import TheirCode

FOLDER = Path("my_snake")
BODIES = ("RingBody", "LinkedBody", "ArrayBody")  # the one from the latest lesson plays


class LoadError(Exception):
    """Saved code that does not run."""


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.py"


def is_saved(name: str) -> bool:
    return path_of(name).is_file()


def save(name: str, source: str) -> Path:
    """Save `source`. A version that it replaces is kept in `earlier/`."""
    path = path_of(name)
    contents = source.encode("utf-8")
    FOLDER.mkdir(exist_ok=True)
    if path.exists():
        if path.read_bytes() == contents:
            return path
        keep_earlier(path)
    draft = path.with_suffix(".draft")
    draft.write_bytes(contents)
    return draft.replace(path)  # one step, so a crash never leaves half a file


def keep_earlier(path: Path) -> None:
    earlier = FOLDER / "earlier"
    earlier.mkdir(exist_ok=True)
    copies = (earlier / f"{path.stem}-{number}.py" for number in itertools.count(1))
    next(copy for copy in copies if not copy.exists()).write_bytes(path.read_bytes())


def load(name: str) -> Any:
    """Return the saved function or class with this name."""
    try:
        source = path_of(name).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise LoadError(f"{path_of(name)} cannot be read. {error}") from error
    return run(name, source)


def run(name: str, source: str) -> Any:
    """Run `source` as if it were the saved file for `name`, and return what it calls `name`."""
    # Each version has its own file name, so that an error quotes the lines that really ran.
    filename = f"{path_of(name)} ({hash(source):x})"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    module = ModuleType(f"{FOLDER}.{name}")
    module.__file__ = filename
    sys.modules[module.__name__] = module  # a dataclass looks for its module there
    guard = Guard(TheirCode.of_namespace(vars(module)))
    problem = guard.call(lambda: exec(compile(source, filename, "exec"), vars(module))).problem
    if problem:
        raise LoadError(f"{path_of(name)} does not run. {problem}")
    if not callable(getattr(module, name, None)):
        raise LoadError(f"{path_of(name)} does not define {name}.")
    return getattr(module, name)


def saved_parts() -> tuple[dict[str, Part], list[str]]:
    """Return the saved parts that a game can use, and a note on each that would not load."""
    parts, notes = {}, []
    for part in OUR_PARTS:
        for name in filter(is_saved, BODIES if part == "body" else [part]):
            try:
                parts[part] = load(name)
                break
            except LoadError as error:
                notes.append(str(error))
    return parts, notes


def zipped_work() -> bytes:
    """Return a zip file of the notebooks and Python files here, and all of `my_snake/`."""
    paths = [*Path().glob("*.ipynb"), *Path().glob("*.py"), *FOLDER.rglob("*.py")]
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(paths):
            archive.write(path)
    return contents.getvalue()
