"""What an instructor sees: the widget for marking by hand, and the pages."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.axe import violations
from tests.classroom.samples import (
    TURN,
    WRONG_TURN,
    folder_of,
    notebook,
    rows_of,
    snakekit,
    totals,
    written_class,
)

ANSWERS = {
    "adaeze": "Only the <b>ends</b> change.",
    "bartholomew": "It is $quick$.",
    "chen": "No idea.",
}


@pytest.fixture(autouse=True)
def graded(own_folder):
    written_class(ANSWERS)
    snakekit("grade", "hw", "submissions")


def test_a_question_is_marked_by_keyboard_with_names_hidden(open_notebook):
    tab = open_notebook([f"from snakekit import mark\nmark({str(Path('marks').resolve())!r})"])
    tab.run_all()
    widget, keyboard = tab.output(0), tab.page.keyboard
    expect(widget).to_contain_text("Still to mark: 3.")
    widget.get_by_label("Points").focus()

    def save_and_see(words):
        assert not any(name in widget.inner_html() for name in ANSWERS)
        keyboard.press("Enter")
        expect(widget).to_contain_text(words)

    save_and_see("Nothing was saved. Type the points")
    keyboard.type("10")
    save_and_see("10 is more than why is worth")
    keyboard.type("2")
    keyboard.press("Tab")
    keyboard.type("Add detail.")
    save_and_see("Still to mark: 2.")
    keyboard.press("Alt+1")
    save_and_see("Still to mark: 1.")
    keyboard.type("3")
    save_and_see("Every answer has a mark.")
    keyboard.press("PageDown")
    expect(widget).to_contain_text("Answer 2 of 3.")
    assert violations(widget.locator(".snakekit-marking")) == []
    tab.wait_until(lambda: sorted(totals().values()) == ["3", "3", "4"], "the gradebook")
    assert [row[3] for row in rows_of("marks/corrections.csv")].count("Add detail.") == 2

    widget.get_by_role("button", name="Skip").focus()
    keyboard.type("dd")  # anywhere else in a notebook, this deletes the cell
    widget.get_by_label("Question").select_option("turn")
    expect(widget).to_contain_text("def turn(current, wanted)")

    tab.page.evaluate(lab.impatient(f"() => {lab.PANEL}.sessionContext.restartKernel()"))
    widget.get_by_label("Points").fill("0")
    save_and_see("This is not saved")


def test_a_handouts_last_cell_reads_the_file_and_not_the_kernel(server, open_notebook):
    (server.folder / "homework").mkdir()
    shutil.copy("hw/hw.ipynb", server.folder / "homework" / "renamed.ipynb")
    tab = open_notebook("homework/renamed.ipynb")
    answer, last = tab.index_of("def turn("), len(tab.sources()) - 1
    calls_helper = "\n\ndef turn(a, b):\n    return helper(a, b)"

    def last_cell_says(words):
        tab.run(last)
        tab.scroll_to(last)
        expect(tab.output(last)).to_contain_text(words)

    tab.set_source(answer, TURN.replace("turn(", "helper(", 1) + calls_helper)
    tab.run_all()
    last_cell_says("not the turn that you last ran. Save")
    tab.save()
    last_cell_says("renamed.ipynb, as saved, earns 1 of 1")
    tab.set_source(answer, TURN.replace("turn(", "better_name(", 1) + calls_helper)
    tab.save()
    last_cell_says("It uses helper, which the file does not define.")


def test_the_pages_fit_a_phone_and_pass_axe(browser):
    folder_of({f"{'long' * 14}.ipynb": notebook(WRONG_TURN), "damaged.ipynb": "{"})
    snakekit("grade", "hw", "submissions")
    snakekit("term", "marks")
    pages = ["term/term.html", f"marks/feedback/{'long' * 14}.html", "marks/report.html"]
    with browser.new_page(viewport={"width": 390, "height": 800}) as page:
        for path in pages:
            page.goto(Path(path).resolve().as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") <= 390
            assert violations(page.locator("html")) == []
        assert page.locator("h2").first.inner_text() == "Needs you"
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page).to_have_title("hw: damaged")
