"""The static site, in Chromium. offline_pyodide.py says what stands in for the real download."""

import json
import re
from base64 import b64decode
from pathlib import Path, PurePosixPath

import nbformat
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from snakekit.cli import main
from snakekit.saved.archive import unzipped, zipped
from snakekit.saved.backup import File
from snakekit.saved.notebook_files import fingerprint
from tests.browser import journey, lab, moving
from tests.browser.static_site import lite_site
from tests.runtime.test_guard import ENDLESS

# Each call goes through C, which uses up the browser's own small stack.
THROUGH_C = {
    "repr": "class A:\n    def __repr__(self): return f'{self!r}'\nrepr(A())",
    "getitem": "class A:\n    def __getitem__(self, i): return self[i]\nA()[0]",
    "sort key": "def key(n): return sorted([1, 2], key=key)\nkey(1)",
}
IS_DIRTY = f"{lab.PANEL}.context.model.dirty"
RACE = """
from collections import deque
from snakekit.bodies import ArrayBody
from snakekit.visuals.race import measure_time

measure_time([ArrayBody, deque], len, [10, 1000]).plot()
"""
OVERLAPPING_SAVES = f"""async () => {{
    const pause = time => new Promise(done => setTimeout(done, time));
    await Promise.all([0, 2, 5, 9, 20].map(t => pause(t).then(() => {lab.PANEL}.context.save())));
}}"""
# A question would wait on a dialog. The kernel is ended before it has loaded, which is slow.
KERNEL_CHOSEN_FOR = """async path => {
    const panel = await jupyterapp.commands.execute("docmanager:open", {path});
    while (!panel.sessionContext.session?.kernel) await new Promise(done => setTimeout(done, 20));
    const {name} = panel.sessionContext.session.kernel;
    await panel.sessionContext.session.shutdown();
    panel.dispose();
    return name;
}"""
STOP = """
import linecache, textwrap, warnings
from snakekit.runtime.guard import Guard, Limits
from snakekit.runtime.ownership import TheirCode

warnings.simplefilter("ignore", SyntaxWarning)

def stop(body):
    names, source = {}, "def f():\\n" + textwrap.indent(textwrap.dedent(body), "    ")
    linecache.cache["cell"] = (len(source), None, source.splitlines(keepends=True), "cell")
    exec(compile(source, "cell", "exec"), names)
    guards = [Guard(TheirCode(names["f"]), Limits(20_000, 0.2, 0.5)) for _ in range(2)]
    guards[1].compile_in([names["f"]])
    return all(guard.call(names["f"]).problem.is_stop for guard in guards)
"""


@pytest.fixture(scope="module")
def notebook(browser, tmp_path_factory):
    with lite_site(tmp_path_factory.mktemp("host")) as url, journey.arrive(browser, url) as opened:
        yield opened


def test_the_course_runs_in_the_browser_and_work_outlasts_a_reload(notebook):
    journey.play_the_first_game(notebook)
    assert journey.value_of(notebook, "__import__('sys').platform") == "emscripten"
    assert "in a terminal" not in json.dumps(journey.cells_of(notebook))
    journey.save_a_part(notebook)
    notebook.wait_until(lambda: not notebook.page.evaluate(IS_DIRTY), "it to save by itself")
    notebook.page.evaluate(lab.impatient(OVERLAPPING_SAVES))  # a conflict would wait on a dialog
    notebook.page.reload()
    notebook.wait_for_kernel()
    assert journey.MY_MOVE.strip() in notebook.sources()
    assert journey.value_of(notebook, "'move' in globals()") == "False"  # a new kernel
    journey.steer_on_the_saved_part(notebook)


def test_work_goes_out_and_comes_in_and_a_handout_opens_with_no_question(notebook):
    CliRunner().invoke(main, ["assign", "turn", "--out", "hw"], catch_exceptions=False)
    brought = {
        "hw.ipynb": Path("hw/hw.ipynb").read_bytes(),
        "01-array.ipynb": Path("hw/hw.ipynb").read_bytes().replace(b"...", b"mine"),
        "my_snake/hw/earlier/turn-1.py": "# é".encode(),
    }
    further_on = json.loads(brought["01-array.ipynb"])  # it has the open lesson's answer, and more
    further_on["cells"].append(nbformat.v4.new_code_cell(journey.MY_MOVE.strip()))
    brought["00-play.ipynb"] = json.dumps(further_on).encode()
    journey.run_new_cell(notebook, "# a note of this machine's own")
    brought["hw1/my_snake/turn.py"] = b"# in a subfolder"
    files = [File(PurePosixPath(name), content, 0) for name, content in brought.items()]
    Path("in.zip").write_bytes(zipped(files))
    buttons = moving.show_buttons(notebook)
    moving.upload(buttons, "in.zip")
    dialog = notebook.page.locator(".jp-Dialog")
    expect(dialog).to_contain_text("Your work is back: 5 files.")
    expect(dialog).to_contain_text("The one that was here is 00-play-other-version-1.ipynb")
    dialog.get_by_role("button", name="Ok").click()
    assert "mine" in "".join(notebook.sources())  # the open notebook was replaced too
    buttons = moving.show_buttons(notebook)
    out = {str(f.path): f for f in unzipped(moving.download(buttons, Path("out.zip")).read_bytes())}
    for name in brought.keys() - {"00-play.ipynb"}:
        assert out[name].content == brought[name]
    replaced = fingerprint(out["00-play-other-version-1.ipynb"].content)
    assert replaced in out["00-play.ipynb"].lineage.seen  # a record outlasts its upload
    assert out["02-linked-list.ipynb"].lineage.is_original  # so it replaces nothing, anywhere

    assert notebook.page.evaluate(lab.impatient(KERNEL_CHOSEN_FOR), "hw.ipynb") == "python"


def test_a_race_is_timed_and_its_plot_loads_matplotlib_only_then(notebook):
    found = "bool(__import__('importlib.util').util.find_spec('matpl' + 'otlib'))"
    assert journey.value_of(notebook, found) == "False"
    image = notebook.output(journey.run_new_cell(notebook, RACE)).locator("img")
    svg = b64decode(image.get_attribute("src").partition(",")[2]).decode()
    lines = json.loads(re.search("<!--(.*)-->", svg)[1])
    for name in ["ArrayBody (ours)", "deque"]:
        assert [length for length, _ in lines[name]] == [10, 1000]
        assert all(taken > 0 for _, taken in lines[name])  # though a browser's clock is coarse


def test_a_practice_question_is_answered_and_remembered(notebook):
    ask = "from snakekit import practice\nasked = practice('heap_push')\nasked"
    journey.run_new_cell(notebook, ask)
    widget = notebook.page.locator(".snakekit-practice")  # its cell moves down as others are added
    expect(widget).to_be_visible()
    answer = journey.value_of(notebook, "' '.join(box[0] for box in asked.round.task.answer)")
    widget.get_by_label("heap 0", exact=True).click()
    notebook.page.keyboard.type(answer.strip("'"))
    notebook.page.keyboard.press("Enter")
    expect(widget).to_contain_text("1 of 1 right at the first try")
    remembered = "'heap_push' in open('my_snake/practice.jsonl').read()"
    assert journey.value_of(notebook, remembered) == "True"


def test_endless_code_is_stopped_in_the_browser_too(notebook):
    journey.run_new_cell(notebook, STOP)
    cases = ENDLESS | THROUGH_C
    unstopped = f"[name for name, body in {cases}.items() if not stop(body)]"
    assert journey.value_of(notebook, unstopped) == "[]"


def test_a_long_linked_body_can_be_freed(notebook):
    journey.run_new_cell(notebook, "from snakekit.bodies import LinkedBody")
    assert journey.value_of(notebook, "len(LinkedBody([(0, 0)] * 100_000))") == "100000"


def test_a_handout_runs_and_reads_its_saved_file(notebook):
    """This comes last, since a handout's first cell changes what the kernel offers."""
    CliRunner().invoke(main, ["assign", "turn", "--out", "hw"], catch_exceptions=False)
    cells = [c.source for c in nbformat.read("hw/hw.ipynb", 4).cells if c.cell_type == "code"]
    handout = Path("hw/hw.ipynb").read_bytes()
    journey.run_new_cell(
        notebook, f"%reset -f\nwith open('hw.ipynb', 'wb') as f: f.write({handout})"
    )
    for source in cells:
        cell = journey.run_new_cell(notebook, source)
        if source.startswith("check("):
            notebook.says(cell, "Not started")
    assert "check(turn)" in cells and not journey.errors_in(notebook)
    notebook.says(cell, "hw.ipynb, as saved, earns 0 of 1")
