"""JupyterLab's menus, the kernel and Binder's offer follow the language of a folder."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from snakekit.hosting.binder import follow_course
from tests.browser import journey
from tests.browser.static_site import lite_site
from tests.browser.test_keeping import ROOT, SOMEONE_ELSES
from tests.browser.test_start import SNAKEKIT

WRONG_MOVE = (
    "from snakekit import check\n\ndef move(body, head, grow):\n    body.pop()\n\ncheck(move)"
)


def expect_all_in_chinese(notebook):
    expect(notebook.page.locator("#jp-MainMenu")).to_contain_text("文件")
    expect(notebook.page.locator("h1").first).to_contain_text("00 · 先玩一局")
    journey.wait_for_text(notebook, journey.run_new_cell(notebook, WRONG_MOVE), "还没")


def test_start_gives_its_language_to_the_menus_the_lesson_and_the_kernel(browser, tmp_path):
    with (
        journey.Launched(tmp_path, [SNAKEKIT, "start", "--language", "zh"]) as server,
        journey.arrive(browser, f"{server.url}/?token={server.token}") as notebook,
    ):
        expect_all_in_chinese(notebook)
        assert not list(server.log.parent.glob("JUPYTERLAB_SETTINGS_DIR/*/translation*/*"))


@pytest.mark.matrix
def test_so_does_the_static_site(browser, tmp_path):
    with lite_site(tmp_path, "--language", "zh") as url, journey.arrive(browser, url) as notebook:
        expect_all_in_chinese(notebook)


def test_on_binder_the_link_gives_its_language_to_the_menus_and_the_offer(browser, tmp_path):
    shutil.copytree(ROOT / "lessons", "lessons")
    follow_course(Path())
    command = [*journey.LAB, f"--config={ROOT}/binder/jupyter_config.py"]
    with journey.Launched(tmp_path, command) as server:
        link = f"{server.url}/lab/tree/lessons-ru/00-play.ipynb?token={server.token}"
        with journey.arrive(browser, link) as notebook:
            page = notebook.page
            expect(page.locator("#jp-MainMenu")).to_contain_text("Файл")
            page.evaluate(SOMEONE_ELSES)
            notebook.command("snakekit:kept-work", wait=False)
            dialog = page.get_by_role("dialog")
            expect(dialog).to_contain_text("theirs.py")
            expect(dialog).to_contain_text("ноября 2023")
            expect(dialog.get_by_role("button", name="Восстановить")).to_be_visible()
