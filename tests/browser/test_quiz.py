import nbformat
from playwright.sync_api import expect

from snakekit import quiz

ASK = "from snakekit import quiz\nquiz('05-reversal')"
FIRST_REPLY, SECOND_REPLY, RIGHT_REPLY = "Try it on RIGHT", "Nothing changes", "undoes both"


def replies_in(output):
    text = output.inner_text()
    return [reply for reply in (FIRST_REPLY, SECOND_REPLY, RIGHT_REPLY) if reply in text]


def test_a_choice_shows_its_own_reply_by_mouse_or_by_keyboard(open_notebook):
    notebook = open_notebook([ASK, ASK], color_scheme="dark")
    notebook.run_all()
    first, second = notebook.output(0), notebook.output(1)
    expect(second.get_by_role("radio")).to_have_count(3)
    assert replies_in(first) == []
    assert "Run this code cell" not in first.inner_text()

    first.get_by_text("(dy, dx)").click()
    assert replies_in(first) == [FIRST_REPLY]
    assert "Not quite" in first.inner_text()
    notebook.page.keyboard.press("ArrowDown")
    assert replies_in(first) == [SECOND_REPLY]
    notebook.page.keyboard.press("ArrowDown")
    assert replies_in(first) == [RIGHT_REPLY]
    assert "✓ Right" in first.inner_text()
    assert replies_in(second) == []


def test_an_untrusted_notebook_keeps_the_replies_folded_until_asked(open_notebook, server):
    shown = nbformat.v4.new_output("display_data", {"text/html": quiz("05-reversal").html})
    cell = nbformat.v4.new_code_cell(ASK, outputs=[shown])
    saved = nbformat.v4.new_notebook(cells=[cell, nbformat.v4.new_code_cell(ASK)])
    saved.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(saved, server.folder / "untrusted-quiz.ipynb")
    notebook = open_notebook("untrusted-quiz.ipynb")
    notebook.run(1)  # its style sheet must not reach the quiz above
    expect(notebook.output(1).get_by_role("radio")).to_have_count(3)
    output = notebook.output(0)
    expect(output.get_by_text("Run this code cell")).to_be_visible()
    expect(output.locator("input:visible")).to_have_count(0)

    folds = output.get_by_text("Is it this one?")
    expect(folds.last).to_be_visible()
    assert replies_in(output) == []
    folds.last.click()
    assert replies_in(output) == [RIGHT_REPLY]


def test_it_answers_back_in_a_plain_page(browser):
    with browser.new_page() as page:
        page.set_content(quiz("05-reversal").html)
        page.get_by_role("radio", name="(-dx, dy)").check()
        assert replies_in(page.locator("body")) == [SECOND_REPLY]
