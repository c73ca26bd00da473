"""A bare test file as an exercise, the text that shows its tests, and what each test is worth."""

import re
from collections.abc import Iterator, Mapping
from math import inf
from pathlib import Path

from snakekit.checker.exercise import Exercise, Place
from snakekit.checker.suites.suite import Suite, module_tested_by
from snakekit.language import gettext

SHOWN = "<details>\n<summary>{title}</summary>\n\n{fence}python\n{source}\n{fence}\n\n</details>"
NOT_A_TEST = "`{key}`, in the weights of {name}, is no test and no class of tests"
NOT_A_WEIGHT = "the weight of `{key}` must be a number, 0 or more"
NO_WEIGHT = "every test of {name} has a weight of 0"
NO_TESTS = "{name} has no test file, so it can have no weights"

Weights = tuple[tuple[str, float], ...]


def is_a_test_file(path: Path) -> bool:
    """A file of exercises may have such a name too."""
    return bool(module_tested_by(path.name)) and not re.search(rb"\bExercise\(", path.read_bytes())


def exercise_of(path: Path) -> Exercise:
    from snakekit.checker.suites.reading import module_of, read_test_file

    file = read_test_file(path)
    exercise = Exercise(
        getattr(module_of(file.solution, file.whole), file.whole.subject), tests=file
    )
    exercise.written_at = Place(str(path), 1)
    return exercise


def tests_text(suite: Suite) -> str:
    """Return the visible tests, folded. They are the only full statement of the task."""
    texts = []
    for module, source in reversed(suite.sources.items()):
        if source := re.sub(r"\n{4,}", "\n\n\n", source).strip():
            if module == suite.main:
                title = gettext("Show the tests")
            else:
                # Translators: "they" are the tests.
                title = gettext("Show {file}, which they use").format(file=f"{module}.py")
            fence = "```" + max(re.findall("`*", source), key=len)
            texts.append(SHOWN.format(title=title, fence=fence, source=source))
    return "\n\n".join(texts)


def weights_in(table: object, exercise: Exercise) -> Weights:
    """Return a weight for each test that `table` names. A test's own beats that of its class."""
    if not exercise.test_file:
        raise ValueError(NO_TESTS.format(name=exercise.name))
    titles = {test.name: titles_of(test.name) for test in exercise.test_file.tests}
    given = dict(flattened(table))
    for key, weight in given.items():
        if not any(key in each for each in titles.values()):
            raise ValueError(NOT_A_TEST.format(key=key, name=exercise.name))
        if type(weight) not in (int, float) or not 0 <= weight < inf:  # type: ignore[operator]
            raise ValueError(NOT_A_WEIGHT.format(key=key))
    weights = {
        name: float(next((given[title] for title in each if title in given), 1))  # type: ignore[arg-type]
        for name, each in titles.items()
    }
    if not any(weights.values()):
        raise ValueError(NO_WEIGHT.format(name=exercise.name))
    return tuple((name, weight) for name, weight in weights.items() if weight != 1)


def titles_of(name: str) -> list[str]:
    """Return each way to name a test, the most exact first."""
    kind, _, title = name.rpartition(".")
    return [name, title, name.partition("[")[0], title.partition("[")[0], kind]


def flattened(table: object, prefix: str = "") -> Iterator[tuple[str, object]]:
    """TOML reads `StackTest.test_pop = 2` as a table within a table."""
    if not isinstance(table, Mapping):
        yield prefix or "weights", table
        return
    for key, value in table.items():
        yield from flattened(value, f"{prefix}.{key}" if prefix else key)
