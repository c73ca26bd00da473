from playwright.sync_api import expect

from tests.browser import axe

WRONG_ARRAY = """
class ArrayBody(ArrayBase):
    def appendleft(self, cell):
        self.make_room()
        for index in range(self.length - 1, 0, -1):
            self.slots[index] = self.slots[index - 1]
        self.slots[0] = cell
        self.length += 1

    def pop(self):
        return self.slots[self.length]

check(ArrayBody)
"""
CELLS = {
    "from snakekit import *\nquiz('05-reversal')": "(dy, dx)",
    WRONG_ARRAY: "does not hold the tail",
    "def eats(head, food):\n    return head == food\ncheck(eats)": "Passed: eats",
    "hint('turn')": "Hint",
    "solution('tick')": "A solution",
}
LINES_SHOWN = "code => (code.clientHeight - 12) / parseFloat(getComputedStyle(code).lineHeight)"


def test_each_kind_of_card_is_shown_and_accessible(open_notebook):
    notebook = open_notebook(list(CELLS), viewport={"width": 1100, "height": 1000})
    notebook.run_all()
    for place, words in enumerate(CELLS.values()):
        expect(notebook.output(place)).to_contain_text(words)
    for place in range(len(CELLS)):
        assert axe.violations(notebook.output(place)) == []
    listing = notebook.output(4).get_by_text("def tick")
    assert round(listing.evaluate(LINES_SHOWN)) == len(listing.text_content().splitlines())
    pictures = notebook.output(1).locator("img:visible")
    assert (
        pictures.evaluate_all("all => all.map(each => each.naturalWidth > 0)") == [True] * 5
    )  # no board can show a None
