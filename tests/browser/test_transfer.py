"""Download my work and Upload my work. tests/saved/test_backup.py has the rules of merging."""

import random
import shutil
from zipfile import ZipFile

from playwright.sync_api import expect

from snakekit.exercises.catalog import shipped_lessons
from tests.browser import axe, journey, moving

SMALL = {"width": 1100, "height": 600}


def test_one_file_takes_the_work_to_a_fresh_folder(
    open_notebook, open_in_new_page, server, tmp_path
):
    school, home = (shutil.copytree(shipped_lessons(), server.folder / n) for n in ["a", "b"])
    notebook = open_notebook("a/00-play.ipynb")
    buttons = moving.show_buttons(notebook)
    expect(notebook.output(0)).to_contain_text("You are here: 00 Play")
    assert axe.violations(notebook.output(0)) == []
    # All of this comes after the buttons were made, and the notebook is never saved by hand.
    notebook.set_source(2, journey.MY_MOVE)
    notebook.run(2)
    large = random.Random(0).randbytes(11_000_000)  # more than a server takes in one message
    (school / "my_snake/scores.bin").write_bytes(large)
    notebook.scroll_to(0)
    archive = moving.download(buttons, tmp_path / "work.zip")
    with ZipFile(archive) as files:
        assert {"00-play.ipynb", "my_snake/move.py"} <= set(files.namelist())
    assert archive.stat().st_size < len(large) + 300_000

    notebook = open_in_new_page("b/00-play.ipynb", color_scheme="dark", viewport=SMALL)
    buttons = moving.show_buttons(notebook)
    buttons.evaluate("buttons => buttons.scrollIntoView({block: 'end'})")
    moving.upload(buttons, school / "my_snake/move.py")
    expect(buttons.get_by_text("That is not a zip file")).to_be_in_viewport(ratio=0.9)
    notebook.output(0).get_by_text("Every exercise").press("Enter")
    expect(notebook.output(0).get_by_text("○ place_food", exact=True)).to_be_visible()
    assert axe.violations(notebook.output(0)) == []
    with journey.expect_notice(notebook, "Your work is back: 3 files."):
        moving.upload(buttons, archive)
    assert journey.MY_MOVE in notebook.sources()
    notebook.save()  # it would wait on a dialog, if JupyterLab saw a conflict
    assert (home / "my_snake/move.py").read_bytes() == (school / "my_snake/move.py").read_bytes()
    assert (home / "my_snake/scores.bin").read_bytes() == large
