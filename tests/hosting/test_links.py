import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from click.testing import CliRunner

from snakekit.cli import main
from snakekit.hosting import links

ROOT = Path(__file__).parents[2]
FORK = "https://github.com/school/snake"


def run(*arguments):
    return CliRunner().invoke(main, ["links", *arguments])


def query(url):
    return {name: value for name, (value,) in parse_qs(urlsplit(url).query).items()}


def test_the_readme_has_the_badge_for_the_projects_address():
    assert links.badge(links.binder_link()) in (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_default_link_opens_a_notebook_that_exists():
    assert (ROOT / query(links.binder_link())["urlpath"].removeprefix("lab/tree/")).is_file()


@pytest.mark.parametrize(
    "typed",
    [
        FORK,
        f" {FORK}/ ",
        f"{FORK}.git",
        f"{FORK}?tab=readme-ov-file#readme",
        "https://www.GitHub.com/school/snake",
        "http://github.com/school/snake",
        "github.com/school/snake",
        "school/snake",
        "git@github.com:school/snake.git",
        "ssh://git@github.com/school/snake.git",
    ],
)
def test_each_way_to_write_a_repository_gives_one_link(typed):
    assert run(typed).output.splitlines()[0] == (
        "Binder: https://2i2c.mybinder.org/v2/gh/school/snake/HEAD"
        "?urlpath=lab%2Ftree%2Flessons%2F00-play.ipynb"
    )


def test_a_link_can_keep_to_one_binder():
    output = run(FORK, "--binder", "binder.example.edu/").output
    assert output.startswith("Binder: https://binder.example.edu/v2/gh/school/snake/HEAD?")
    assert "mybinder.org/v2" not in output


@pytest.mark.parametrize("options", [[], ["--binder", "gesis.mybinder.org"]])
def test_a_link_to_one_host_of_mybinder_has_a_second_to_any(options):
    first, second, _, badge = (line.split()[1:] for line in run(FORK, *options).output.splitlines())
    assert first[0].partition(".mybinder.org")[2] == second[0].removeprefix("https://mybinder.org")
    assert re.findall(r"\]\(([^)]+/v2/[^)]+)\)", " ".join(badge)) == first + second


def test_another_host_and_a_branch_with_a_slash():
    link = links.binder_link("https://git.example.edu/cs/ds/snake", branch="term/2")
    assert "/v2/git/https%3A%2F%2Fgit.example.edu%2Fcs%2Fds%2Fsnake/term%2F2?" in link


@pytest.mark.parametrize(
    "hub", ["example.edu/ds", "https://example.edu/ds/hub/home", "example.edu/ds/user/me/lab?x"]
)
def test_a_hub_link_pulls_the_repository_and_opens_the_notebook_in_it(hub):
    result = run(FORK, "--hub", hub, "--notebook", r".\week 1\a&b#.ipynb", "--branch", "fall")
    link = result.output.split()[-1]
    assert link.startswith("https://example.edu/ds/hub/user-redirect/git-pull?")
    page = "lab/tree/snake/week%201/a%26b%23.ipynb"
    assert query(link) == {"repo": FORK, "branch": "fall", "urlpath": page}


def test_an_assignment_on_binder_is_pulled_into_another_repositorys_environment():
    link = links.binder_link("school/homework", "hw1.ipynb", "fall", environment=FORK)
    assert link.startswith("https://2i2c.mybinder.org/v2/gh/school/snake/HEAD?urlpath=git-pull")
    assert query(query(link)["urlpath"]) == {
        "repo": "https://github.com/school/homework",
        "branch": "fall",
        "urlpath": "lab/tree/homework/hw1.ipynb",
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["snake"], "not the address of a repository"),
        ([f"{FORK}/tree/main"], "--branch"),
        (["https://gitlab.com/school/snake/-/tree/main"], "--branch"),
        (["https://me:secret@github.com/school/snake"], "Students would see it"),
        (["/home/me/snake"], "not a web address"),
        ([FORK, "--hub", "my hub"], "not a web address"),
        ([FORK, "--notebook", "/home/me/hw1.ipynb"], "top of the repository"),
        ([FORK, "--notebook", "../hw1.ipynb"], "top of the repository"),
    ],
)
def test_what_would_make_a_dead_link_is_refused(arguments, message):
    result = run(*arguments)
    assert result.exit_code == 1
    assert message in result.output
    assert "secret" not in result.output
