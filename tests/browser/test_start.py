import sysconfig
from functools import partial
from pathlib import Path

from tests.browser import journey

SNAKEKIT = Path(sysconfig.get_path("scripts")) / "snakekit"


def start_and_take_the_journey(arrive, folder):
    with (
        journey.Launched(folder, [SNAKEKIT, "start", "my course"]) as server,
        arrive(f"{server.url}/?token={server.token}") as notebook,
    ):
        journey.take_the_journey(notebook)
    assert list((folder / "my course" / "my_snake").glob("*.py"))


def test_start_opens_the_first_lesson_and_the_keyboard_plays(browser, tmp_path):
    start_and_take_the_journey(partial(journey.arrive, browser), tmp_path)
