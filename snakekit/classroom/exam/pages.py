"""The pages to print: the papers, and the key to mark them by."""

import re
from pathlib import Path

from markupsafe import Markup

from snakekit.classroom.exam.folder import ADDED_PAPERS, KEY, PAPERS, Paper, Printed, Slot
from snakekit.classroom.tables import spelled
from snakekit.classroom.views.files import write
from snakekit.classroom.views.markdown import question_html
from snakekit.drills.answers import how_to_type
from snakekit.drills.pictures import result_html
from snakekit.language.choice import speaking
from snakekit.visuals.pages import render

PICTURE = re.compile(r'<img src="(data:image/[\w+]+;base64,[\w+/=]+)"')


def write_pages(folder: Path, title: str, printed: Printed, added: list[Paper]) -> None:
    """`added` are the papers that are new to an exam that had some."""
    with speaking(printed.language):
        write(folder / PAPERS, papers_page(title, printed.slots, printed.papers))
        if added:
            write(folder / ADDED_PAPERS, papers_page(title, printed.slots, added))
    key = render(
        "classroom/exam/key.html",
        title=title,
        printed=printed,
        spelled=spelled,
        how_to_type=how_to_type,
        result_html=result_html,
    )
    write(folder / KEY, key)


def papers_page(title: str, slots: list[Slot], papers: list[Paper]) -> str:
    """The template is given only what is printed, so it cannot let an answer slip."""
    written, pictures = written_questions(slots)
    sheets = [
        (
            paper.number,
            paper.name,
            paper.section,
            {q: Markup(each.html) for q, each in paper.asked.items()},
        )
        for paper in papers
    ]
    return render(
        "classroom/exam/papers.html",
        title=title,
        slots=slots,
        papers=sheets,
        written=written,
        pictures=pictures,
        spelled=spelled,
    )


def written_questions(slots: list[Slot]) -> tuple[dict[str, Markup], list[str]]:
    """Return each as HTML, and their pictures. These go in the style sheet, once for all papers."""
    pictures: list[str] = []

    def by_class(match: re.Match[str]) -> str:
        pictures.append(match[1])
        return f'<img class="picture-{len(pictures)}"'

    written = {
        slot.label: Markup(PICTURE.sub(by_class, str(question_html(slot.text, slot.pictures))))
        for slot in slots
        if slot.text
    }
    return written, pictures
