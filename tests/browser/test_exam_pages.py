"""An exam's papers, as Chromium prints them."""

import re
from pathlib import Path

from tests.classroom.samples import snakekit

OVERFLOWING = "pages => pages.filter(page => page.scrollHeight > page.clientHeight).length"


def test_each_paper_starts_a_sheet_and_no_question_is_split(browser):
    Path("long.md").write_text("A line of a long question.\n\n" * 60, encoding="utf-8")
    snakekit("exam", "18", "19", "long.md", "--copies", 2, "--out", "exam")
    with browser.new_page() as page:
        page.goto(Path("exam/papers.html").resolve().as_uri())
        counts = [paper.locator(".page").count() for paper in page.locator("article").all()]
        assert len(counts) == 2 and all(count and count % 2 == 0 for count in counts)
        assert page.locator(".page").evaluate_all(OVERFLOWING) == 0
        assert page.locator("#shrunk").is_visible()
        for size in "A4", "Letter":
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) == sum(counts)
