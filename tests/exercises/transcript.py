"""What `check` says of every answer in the banks and every known mistake, kept in `transcripts/`.

After a change that is meant to alter a verdict or its words, renew the files and read their diff:

    python -m tests.exercises.transcript [EXERCISE ...]
"""

import itertools
import sys
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from snakekit.checker.result import Result
from snakekit.classroom.gallery import exhibits_of
from snakekit.exercises.catalog import course_exercises
from tests.exercises.banks import ENTRIES, Entry

FOLDER = Path(__file__).parent / "transcripts"
PYTHON = (3, 11)  # messages quote Python's own errors, which each version words in its own way


@dataclass(frozen=True)
class Checked:
    """One check of an answer from a bank."""

    entry: Entry
    result: Result
    saved: str | None  # the file that it left in my_snake/


def no_entropy():
    """Seed each bare `Random()` with the next whole number, so that a run can be repeated."""
    real_seed, numbers = Random.seed, itertools.count()

    def seed(rng, value=None):
        real_seed(rng, next(numbers) if value is None else value)

    return patch.object(Random, "seed", seed)


def checked_alone(entry):
    """Check an answer in an empty folder, so that no other's saved work is recalled."""
    with TemporaryDirectory() as folder, chdir(folder), no_entropy():
        result = entry.notebook().value(f"check({entry.name})")
        file = Path("my_snake", f"{entry.name}.py")
        return Checked(entry, result, file.read_text(encoding="utf-8") if file.exists() else None)


def checks_of(name):
    return [checked_alone(entry) for entry in ENTRIES if entry.name == name]


def transcript_of(checks, exhibits):
    answers = [passage(f"{each.entry.bank} {each.entry.heading}", each.result) for each in checks]
    mistakes = [passage(f"mistake {each.name}", each.result) for each in exhibits]
    return "\n".join([*answers, *mistakes])


def passage(title, result):
    return f"=== {title}\n--- {result.status}, credit {result.credit:.2f}\n{result.message}\n"


def file_for(name):
    return FOLDER / f"{name}.txt"


def renew(names):
    if sys.version_info[:2] != PYTHON:
        sys.exit("Renew the transcripts with Python {}.{}.".format(*PYTHON))
    for name in names:
        text = transcript_of(checks_of(name), exhibits_of(course_exercises()[name]))
        file_for(name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    renew(sys.argv[1:] or course_exercises())
