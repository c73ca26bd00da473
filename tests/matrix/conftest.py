import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.matrix.environments import ROOT, build_wheel, run


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    clone = tmp_path_factory.mktemp("git") / "snakekit"
    run("git", "clone", "--quiet", ROOT, clone)
    return clone


@pytest.fixture(scope="session")
def wheel(repository, tmp_path_factory):
    return build_wheel(repository, tmp_path_factory.mktemp("dist"))
