from playwright.sync_api import expect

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


def test_pictures_show_and_steppers_step_without_the_kernel(open_notebook):
    notebook = open_notebook([STEPPER, STEPPER, "Mine([(2, 0), (1, 0)])"])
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
