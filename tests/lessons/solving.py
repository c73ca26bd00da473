"""Reads the lessons, and fills in their exercises as a learner would."""

from copy import deepcopy
from pathlib import Path

import nbformat

from snakekit.exercises.catalog import course_exercises

FOLDER = Path(__file__).parents[2] / "lessons"
TAG = "exercise:"


def untouched(name):
    """Return the lesson with this file name, as a learner gets it."""
    return nbformat.read(FOLDER / name, as_version=nbformat.NO_CONVERT)


def solved(notebook):
    """Return a copy of a notebook, or of the lesson with this file name, with each stub solved."""
    notebook = untouched(notebook) if isinstance(notebook, str) else deepcopy(notebook)
    for cell in notebook.cells:
        if name := exercise_in(cell):
            cell.source = course_exercises()[name].source
    return notebook


def exercise_in(cell):
    """Return the name of the exercise whose stub this cell is, or None."""
    tags = cell.metadata.get("tags", [])
    return next((tag.removeprefix(TAG) for tag in tags if tag.startswith(TAG)), None)
