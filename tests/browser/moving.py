"""Move work from one place to another, with the buttons that `progress()` shows."""

from playwright.sync_api import expect

from tests.browser import journey

BUTTONS = "from snakekit import progress\n\nprogress()"


def show_buttons(notebook):
    buttons = notebook.output(journey.run_new_cell(notebook, BUTTONS)).locator(".snakekit-transfer")
    expect(buttons).to_be_visible()
    return buttons


def download(buttons, path):
    with buttons.page.expect_download() as started:
        buttons.get_by_role("button", name="Download my work").press("Enter")
    started.value.save_as(path)
    return path


def upload(buttons, path):
    with buttons.page.expect_file_chooser() as opened:
        buttons.get_by_role("button", name="Download my work").focus()
        buttons.page.keyboard.press("Tab")
        buttons.page.keyboard.press("Space")
    opened.value.set_files(path)
