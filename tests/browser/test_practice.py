from playwright.sync_api import expect

from tests.browser import axe

CELLS = ["from snakekit import practice\nasked = practice('heap_push')\nasked", "print('went on')"]


def test_a_question_is_answered_by_keyboard_and_by_touch_and_outlasts_a_reload(open_in_new_page):
    notebook = open_in_new_page(CELLS, color_scheme="dark", has_touch=True)
    notebook.run_all()
    expect(notebook.output(1)).to_contain_text("went on")
    output, keyboard = notebook.output(0), notebook.page.keyboard
    widget = output.locator(".snakekit-practice")
    expect(widget).to_be_visible()
    expect(output.get_by_text("Run this code cell")).to_be_hidden()

    def type_in(answer):
        widget.get_by_label("heap 0", exact=True).tap()
        keyboard.type(" ".join(box[0] for box in notebook.evaluate(answer)))
        keyboard.press("Enter")

    type_in("asked.round.task.slips[0].answer")
    expect(widget).to_contain_text("Not quite. You get that")
    expect(widget.locator("[aria-invalid]").first).to_be_focused()
    assert axe.violations(widget) == []
    widget.get_by_role("button", name="Step through it").tap()
    expect(widget.locator(".sk-count:visible")).to_contain_text("Step 1 of")
    keyboard.press("ArrowRight")
    expect(widget.locator(".sk-count:visible")).to_contain_text("Step 2 of")

    notebook.reload()
    expect(widget).to_contain_text("Not quite")
    type_in("asked.round.task.answer")
    expect(widget.get_by_role("button", name="Next question")).to_be_focused()
    keyboard.press("Enter")
    expect(widget.get_by_label("heap 0", exact=True)).to_be_focused()
    expect(widget).to_contain_text("0 of 1 right at the first try")
    assert notebook.sources() == CELLS  # no key reached the notebook


def test_an_input_method_keeps_its_keys_while_it_composes(open_in_new_page):
    notebook = open_in_new_page(CELLS)
    notebook.run_all()
    box = notebook.output(0).get_by_label("heap 0", exact=True)
    box.click()
    press = """(box, [key, isComposing]) => box.dispatchEvent(
        new KeyboardEvent("keydown", {key, isComposing, bubbles: true, cancelable: true}))"""
    assert box.evaluate(press, ["Enter", True]) and box.evaluate(press, [" ", True])
    expect(box).to_be_focused()
    box.evaluate(press, [" ", False])
    expect(box).not_to_be_focused()
