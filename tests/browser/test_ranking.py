"""The tournament's page, as on a projector and on a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from snakekit.classroom.views.ranking import OURS, Entry, ranking_page
from snakekit.tournament.referee import Leg, referee
from snakekit.tournament.score import SIDE
from snakekit.tournament.seat import our_flights
from tests.browser.axe import violations

OVERFLOW = "element => element.scrollWidth - element.clientWidth"


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (390, 800)])
def test_the_ranking_fits_and_any_pilot_is_replayed_by_keyboard(browser, width, height):
    ours, crash = our_flights(SIDE, [0]), referee(lambda *_: Leg("R" * SIDE), SIDE, 0)
    entries = [Entry(OURS, ours)]
    entries += [Entry(f"Dazzling Cottonmouth {n}", ours, n) for n in range(1, 6)]
    entries.append(Entry("Bold Asp", [crash], 6))
    path = Path("ranking.html").resolve()
    path.write_text(ranking_page("Cup", entries), encoding="utf-8")
    size = {"width": width, "height": height}
    with browser.new_page(viewport=size, reduced_motion="reduce") as page:
        page.goto(path.as_uri())
        assert [page.locator(each).evaluate(OVERFLOW) for each in ("html", "#ranking")] == [0, 0]
        assert violations(page.locator("html")) == []
        page.keyboard.press("Tab")
        expect(page.get_by_role("button", name="Play")).to_be_focused()
        page.get_by_role("button", name="Bold Asp").press("Enter")
        captions = page.locator("figcaption")
        expect(captions.last).to_have_text(f"6. Bold AspCrashed at 1, step {len(crash.moves)}")
        page.evaluate("clock = Infinity; show()")
        expect(captions.first).to_contain_text(f"Filled at 64, step {len(ours[0].moves)}")
