import nbformat
from playwright.sync_api import expect

from snakekit import step_through
from snakekit.bodies import RingBody
from tests.browser import lab

STEPPER = """
from snakekit import LinkedBase, Node, step_through

class Mine(LinkedBase):
    def pop(self):
        cell = self.tail.cell  # $x$ <b>
        self.tail = self.tail.next
        self.length -= 1
        return cell

step_through(Mine([(2, 0), (1, 0)]).pop)
"""


def test_pictures_show_and_steppers_step_without_the_kernel(open_in_new_page):
    notebook = open_in_new_page([STEPPER, STEPPER, "Mine([(2, 0), (1, 0)])"])
    notebook.run_all()
    first, second = (notebook.output(index).locator(".sk-step:visible") for index in (0, 1))
    expect(notebook.output(2).get_by_alt_text("(1, 0) [tail]")).to_be_attached()
    notebook.page.context.set_offline(True)

    notebook.scroll_to(0)
    expect(first.locator(".sk-now")).to_contain_text("cell = self.tail.cell  # $x$ <b>")
    first.get_by_text("Next", exact=True).click()
    first.get_by_text("Next", exact=True).click()
    expect(first.get_by_alt_text("(1, 0) [lost]")).to_be_visible()
    first.get_by_text("Back").click()
    expect(first).to_contain_text("Step 2 of 5")
    notebook.page.keyboard.press("ArrowRight")
    expect(first).to_contain_text("Step 3 of 5")
    first.get_by_text("Last").click()
    expect(first).to_contain_text("It returned (1, 0).")

    notebook.scroll_to(1)
    expect(second).to_contain_text("Step 1 of 5")
    expect(notebook.output(1).get_by_text("Run this code cell")).to_be_hidden()


def test_in_an_untrusted_notebook_a_stepper_shows_one_step_until_it_is_run(open_notebook, server):
    page = step_through(RingBody([(2, 0), (1, 0)], 4).pop)._repr_html_()
    output = nbformat.v4.new_output("display_data", {"text/html": page})
    cells = [nbformat.v4.new_code_cell(STEPPER, outputs=[output]) for _ in range(2)]
    path = lab.write_notebook(server.folder, [])
    uploaded = nbformat.read(server.folder / path, as_version=4)
    uploaded.cells = cells
    nbformat.write(uploaded, server.folder / path)
    notebook = open_notebook(path)
    untrusted = notebook.output(0)
    for _ in range(2):  # the second time, another stepper's style sheet is in the page
        expect(untrusted.get_by_text("Run this code cell")).to_be_visible()
        expect(untrusted.locator("img:visible")).to_have_count(1)
        expect(untrusted.locator("label:visible, input:visible")).to_have_count(0)
        notebook.run(1)
        expect(notebook.output(1).locator(".sk-step:visible")).to_contain_text("Step 1 of 5")
        notebook.scroll_to(0)


def test_the_stepper_works_by_keyboard_alone_and_can_be_read_in_a_narrow_window(open_notebook):
    wide = "from snakekit.bodies import RingBody\nRingBody([(1, 0)], 16)"
    notebook = open_notebook([STEPPER, wide], viewport={"width": 900, "height": 900})
    notebook.run_all()
    keyboard, step = notebook.page.keyboard, notebook.output(0).locator(".sk-step:visible")
    for image in (step.locator("img"), notebook.output(1).locator("img")):
        assert image.evaluate("image => image.width / image.naturalWidth") > 0.88

    notebook.command("notebook:enter-command-mode", 0)
    for _ in range(20):
        keyboard.press("Tab")
        if notebook.page.evaluate("document.activeElement.type") == "radio":
            break
    for key, number in [("ArrowRight", 2), ("ArrowDown", 3), ("ArrowLeft", 2)]:
        keyboard.press(key)
        expect(step).to_contain_text(f"Step {number} of 5")
