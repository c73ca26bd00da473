import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """A passing check saves code in the current folder, so each test gets its own."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def outside_any_assignment():
    """A handout's first cell and each hint change what the kernel offers from then on."""
    yield
    if registry := sys.modules.get("snakekit.exercises.registry"):
        vars(registry.settings).update(vars(registry.Settings()))
    if hints := sys.modules.get("snakekit.exercises.hints"):
        hints.times_asked.clear()
