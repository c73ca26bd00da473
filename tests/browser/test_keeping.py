"""On Binder, the browser keeps the work. Each launch has a fresh folder and a path of its own."""

import json
import secrets
import shutil
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import expect

from tests.browser import axe, journey, lab

ROOT = Path(__file__).parents[2]
NOTE = "def cell_below(cell):\n    return cell  # typed after Binder stopped: é 蛇"
SHELF = """(await import(jupyterapp.serviceManager.serverSettings.baseUrl
    + "lab/extensions/snakekit/static/shelf.js"))"""
RECORDS = f"""async () => (await {SHELF}.all())
    .flatMap(record => record.files).map(file => file.path + " " + atob(file.base64)).join("")"""
# As the release before stored it, with no lineage.
SOMEONE_ELSES = f"""async () => {SHELF}.put(
    {{version: 1, launch: "other", files: [{{path: "theirs.py", base64: "", modified: 1.7e9}}]}})"""
LATE_COPY = f"""async () => {{
    const launch = JSON.parse(document.getElementById("jupyter-config-data").text).snakekitLaunch;
    await {SHELF}.put({{launch, files: [{{path: "late.py", base64: ""}}]}});
}}"""
TYPED_DESCENDS_FROM_SAVED = f"""async () => {{
    const [{{files}}] = await {SHELF}.all();
    const [saved, typed] = files.filter(file => file.path === "lessons/00-play.ipynb");
    return typed?.unsaved && typed.lineage?.fingerprint === saved.lineage.fingerprint;
}}"""
# With no copy every five seconds, what a test finds kept was kept at once.
NO_TIMER = """{
    const start = window.setInterval;
    window.setInterval = (action, ...rest) =>
        /keeper.keep/.test(action) ? (window.everyFiveSeconds = action) : start(action, ...rest);
}"""
TYPE_DURING_A_SAVE = f"""async text => {{
    const saving = {lab.PANEL}.context.save();
    await new Promise(started => {lab.PANEL}.context.saveState.connect(started));
    {lab.PANEL}.content.widgets[0].model.sharedModel.setSource(text);
    await saving;
}}"""
# A slow kernel describes itself after the first save, and JupyterLab calls that a change.
LATE_KERNEL = f"{lab.PANEL}.model.setMetadata('language_info', {{name: 'python'}})"


@contextmanager
def launcher(browser, tmp_path, command):
    """Yield a function that launches Binder again, in the same browser and on the same host."""
    port = journey.free_port()

    @contextmanager
    def launch():
        name = secrets.token_hex(4)
        shutil.copytree(ROOT / "lessons", tmp_path / name / "lessons")
        path = f"--ServerApp.base_url=/user/{name}"
        with (
            journey.Launched(tmp_path / name, [*command, path], port) as server,
            context.new_page() as page,
        ):
            page.goto(f"{server.url}/user/{name}/?token={server.token}")
            yield server, lab.Notebook(page)

    with browser.new_context(viewport={"width": 1400, "height": 1000}) as context:
        context.set_default_timeout(lab.PATIENCE * 1000)
        context.add_init_script(NO_TIMER)
        yield launch


def keep_now(page):
    """Do as the timer would."""
    page.evaluate("everyFiveSeconds()")


def wait_until_kept(notebook, text):
    notebook.wait_until(lambda: text in notebook.page.evaluate(RECORDS), f"{text} to be kept")


def kill(server):
    process = psutil.Process(server.process.pid)
    for each in [process, *process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):  # a kernel ends when it sees that its server has
            each.kill()


def press(page, label):
    """Reach a button of the dialog with Tab, and press Enter."""
    expect(page.get_by_role("button", name=label)).to_be_visible()
    for _ in range(8):
        if page.evaluate("document.activeElement.innerText") == label:
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {label}.")


def test_work_outlasts_a_killed_server_and_can_be_forgotten(browser, tmp_path):
    command = [*journey.LAB, f"--config={ROOT}/binder/jupyter_config.py"]
    with launcher(browser, tmp_path, command) as launch:
        lose_the_server_and_come_back(launch)


def lose_the_server_and_come_back(launch):
    with launch() as (server, notebook):
        page = notebook.page
        notebook.wait_for_kernel()
        keep_now(page)
        journey.run_new_cell(notebook, journey.MY_MOVE)
        wait_until_kept(notebook, "my_snake/move.py")
        earlier = server.folder / "lessons/my_snake/hw/earlier/turn-1.py"
        earlier.parent.mkdir(parents=True)
        earlier.write_bytes(b"# an earlier turn")
        keep_now(page)
        wait_until_kept(notebook, "# an earlier turn")
        expect(page.locator(".jp-Dialog")).to_have_count(0)
        saved = (server.folder / "lessons/my_snake/move.py").read_bytes()
        kill(server)
        keep_now(page)
        expect(page.get_by_text("Binder is not answering")).to_be_visible()
        notebook.set_source(0, NOTE)
        page.goto("about:blank")

    with launch() as (server, notebook):
        page = notebook.page
        press(page, "Not now")
        notebook.wait_for_kernel()
        journey.run_new_cell(notebook, "print('nearly empty')")
        (server.folder / "lessons/scratch.py").write_bytes(b"# a second copy")
        keep_now(page)
        wait_until_kept(notebook, "nearly empty")

    with launch() as (server, notebook):
        page, lessons = notebook.page, server.folder / "lessons"
        dialog = page.locator(".jp-Dialog")
        expect(dialog).to_contain_text("00-play.ipynb and 1 saved answer")
        assert axe.violations(dialog) == []
        expect(page.locator(".jp-Notebook")).to_be_visible()
        page.keyboard.press("Escape")
        notebook.wait_for_kernel()
        notebook.save()  # the untouched lesson is now the newer file
        page.evaluate(LATE_KERNEL)
        keep_now(page)
        notebook.command("snakekit:kept-work", wait=False)
        assert not (lessons / "my_snake").exists()
        expect(dialog).to_be_visible()
        assert dialog.get_by_role("checkbox").count() == 2  # this launch has no work to offer
        press(page, "Bring it back")
        expect(dialog).to_contain_text("Your work is back: 4 files.")
        expect(dialog).to_contain_text("the other is lessons/00-play-other-version-1.ipynb")
        assert axe.violations(dialog) == []
        press(page, "Ok")
        assert notebook.sources()[0] == NOTE
        assert b"nearly empty" in (lessons / "00-play-other-version-1.ipynb").read_bytes()
        assert (lessons / "scratch.py").read_bytes() == b"# a second copy"
        assert (lessons / "my_snake/move.py").read_bytes() == saved
        assert (lessons / "my_snake/hw/earlier/turn-1.py").read_bytes() == b"# an earlier turn"
        notebook.set_source(0, "# and on")
        # The save would wait on a dialog, if JupyterLab saw a conflict.
        page.evaluate(lab.impatient(TYPE_DURING_A_SAVE), "# and on, and more")
        assert json.loads((lessons / "00-play.ipynb").read_bytes())["cells"][0]["source"] == [
            "# and on"
        ]
        keep_now(page)
        wait_until_kept(notebook, "# and on, and more")
        notebook.wait_until(lambda: page.evaluate(TYPED_DESCENDS_FROM_SAVED), "its lineage")

        page.evaluate(SOMEONE_ELSES)
        notebook.command("snakekit:kept-work", wait=False)
        expect(dialog.get_by_role("checkbox")).to_have_count(2)  # the earlier copies are gone
        dialog.get_by_role("checkbox", name="theirs.py").uncheck()
        assert axe.violations(dialog) == []
        press(page, "Forget it")
        expect(dialog).to_contain_text("Forget this work?")
        assert axe.violations(dialog) == []
        press(page, "Forget it")
        notebook.wait_until(lambda: "and on" not in page.evaluate(RECORDS), "it to be forgotten")
        notebook.set_source(0, "# private")
        keep_now(page)
        page.evaluate(LATE_COPY)
        assert page.evaluate(RECORDS) == "theirs.py "
        notebook.command("snakekit:kept-work", wait=False)
        with journey.expect_notice(notebook, "Your work is back: 1 file."):
            press(page, "Bring it back")
        assert (server.folder / "theirs.py").is_file()
