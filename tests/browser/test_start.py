import sysconfig
from pathlib import Path

from tests.browser import journey

SNAKEKIT = Path(sysconfig.get_path("scripts")) / "snakekit"


def test_start_opens_the_first_lesson_and_the_keyboard_plays(browser, tmp_path):
    with (
        journey.Launched(tmp_path, [SNAKEKIT, "start", "my course"]) as server,
        journey.arrive(browser, f"{server.url}/?token={server.token}") as notebook,
    ):
        journey.take_the_journey(notebook)
    assert list((tmp_path / "my course" / "my_snake").glob("*.py"))
