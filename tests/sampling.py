"""Splitting a test's parameters between every run and the long one, `python -m tests.matrix`."""

import pytest


def sample(always, rest):
    """Return parameters for one argument. `always` must cover each kind of thing that is tested."""
    return [*always, *(pytest.param(each, marks=pytest.mark.matrix) for each in rest)]
