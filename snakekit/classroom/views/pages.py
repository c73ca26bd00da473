"""The feedback page for a student and the report on a class. Each is one self-contained file."""

from collections import Counter
from html import escape
from statistics import mean, median
from typing import NamedTuple
from urllib.parse import quote

from snakekit.classroom.handing_out.assignment import Assignment
from snakekit.classroom.record.corrections import Correction
from snakekit.classroom.tables import spelled
from snakekit.classroom.views.gradebook import TOTAL, Row
from snakekit.exercises import cards

FEEDBACK = "feedback"
MOST_MISTAKES = 5
MOST_EXAMPLES = 3
MOST_CODE_SHOWN = 20_000  # characters

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff;
       max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin: 0 } h3 { font-size: 1rem; margin: 1rem 0 .25rem }
h2 { display: flex; justify-content: space-between; gap: 1rem; margin: 2.25rem 0 .75rem;
     font-size: 1.25rem; border-bottom: 1px solid #d0d7de }
a { color: #0b5cad } .quiet { color: #59636e } .lead { font-size: 1.25rem; margin: .25rem 0 1rem }
table.list { border-collapse: collapse; width: 100% }
.list th, .list td { text-align: left; vertical-align: top; padding: .3rem .6rem;
                     border-bottom: 1px solid #e6e9ed; overflow-wrap: break-word }
.list a, .list td > code { white-space: nowrap } .list td > div:not(.bar) { margin: 0 !important }
.list .number { text-align: right; white-space: nowrap; width: 1% }
.bar { width: 100%; min-width: 6rem; height: .8rem; margin-top: .35rem; background: #e6e9ed }
.bar div { height: 100%; background: #2e7d46 }
pre.code { background: #f6f8fa; padding: .75rem 1rem; margin: 0; overflow-x: auto; font-size: 14px }
.remark { border-left: 4px solid #9a6700; background: #fff8e5; padding: .5rem .75rem;
          white-space: pre-wrap; font-size: 14px }
"""


class Section(NamedTuple):
    """What a feedback page says about one answer. Only `html` is markup, and we made it."""

    html: str
    text: str
    code: str
    remarks: list[str]


def page(title: str, *parts: str) -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        f"<title>{escape(title)}</title><style>{STYLE}</style></head>\n<body>"
        + "\n".join(parts)
        + "</body></html>\n"
    )


def table(header: list[str], rows: list[list[str]], numbers: range) -> str:
    """Return a table of markup, with the columns in `numbers` set to the right."""

    def line(tag: str, cells: list[str]) -> str:
        kinds = (" class='number'" * (index in numbers) for index in range(len(cells)))
        pairs = zip(kinds, cells, strict=True)
        return f"<tr>{''.join(f'<{tag}{kind}>{cell}</{tag}>' for kind, cell in pairs)}</tr>\n"

    return f"<table class='list'>{line('th', header)}{''.join(line('td', r) for r in rows)}</table>"


def bar(share: float) -> str:
    return f"<div class='bar'><div style='width:{min(share, 1):.0%}'></div></div>"


def remark(text: str) -> str:
    return f"<p class='remark'>{escape(text)}</p>"


def out_of(points: float | None, most: float) -> str:
    return "not marked" if points is None else f"{spelled(points)} / {spelled(most)}"


def feedback_page(
    assignment: Assignment,
    row: Row,
    about_file: str,
    sections: dict[str, Section],
    corrections: dict[str, Correction],
) -> str:
    student = row.submission.student
    parts = [
        f"<h1>{escape(assignment.title)}</h1>",
        f"<p class='lead'><bdi>{escape(student)}</bdi>: "
        f"<b>{out_of(row.total, assignment.total)}</b></p>",
        f"<p class='quiet'>{escape(about_file)}</p>",
        *from_instructor(corrections.get(TOTAL)),
    ]
    for name, most in assignment.points.items():
        if name in sections or name in corrections:
            mark = out_of(row.points.get(name), most)
            parts.append(f"<h2><code>{escape(name)}</code><span>{mark}</span></h2>")
            parts += from_instructor(corrections.get(name))
        if section := sections.get(name):
            parts += [section.html, *map(remark, section.remarks)]
            if section.code:
                code = escape(section.code[:MOST_CODE_SHOWN])
                parts.append(f"<h3>Your code</h3><pre class='code'>{code}</pre>")
    return page(f"{assignment.title}: {student}", *parts)


def from_instructor(correction: Correction | None) -> list[str]:
    if correction is None:
        return []
    lead = (
        "From your instructor:" if correction.points is None else "Your instructor set this mark."
    )
    return [remark(f"{lead} {correction.comment}".strip())]


def report_page(assignment: Assignment, rows: list[Row]) -> str:
    marked = [row for row in rows if row.findings]
    parts = [
        f"<h1>{escape(assignment.title)}</h1>",
        f"<p class='lead'>Class report. {overview(assignment, rows)}</p>",
    ]
    if marked:
        parts += ["<h2>Pass rates</h2>", pass_rates(assignment, marked)]
        parts.append("<h2>Commonest mistakes</h2>")
        found = [mistakes(name, marked) for name in assignment.points]
        parts += found if any(found) else ["<p>There were none.</p>"]
    parts += ["<h2>Students</h2>", students(assignment, rows)]
    return page(f"{assignment.title}: class report", *parts)


def overview(assignment: Assignment, rows: list[Row]) -> str:
    totals = [row.total for row in rows if row.total is not None]
    text = f"Marked {len(totals)} of {len(rows)}."
    if totals:
        middle = f"Mean {spelled(mean(totals))}, median {spelled(median(totals))}"
        text += f" {middle}, out of {spelled(assignment.total)}."
    return text


def pass_rates(assignment: Assignment, marked: list[Row]) -> str:
    lines = []
    for name, most in assignment.points.items():
        findings = [row.findings[name] for row in marked]
        passed = sum(finding.credit == 1 for finding in findings)
        lines.append(
            [
                f"<code>{escape(name)}</code>",
                bar(passed / len(marked)),
                f"{passed} ({passed / len(marked):.0%})",
                str(sum(not finding.attempted for finding in findings)),
                out_of(mean(row.points[name] for row in marked), most),
            ]
        )
    return table(["Exercise", "", "Passed", "Not attempted", "Mean"], lines, numbers=range(2, 5))


def mistakes(name: str, marked: list[Row]) -> str:
    wrong = [row for row in marked if row.findings[name].attempted and row.findings[name].mistake]
    counts = Counter(row.findings[name].mistake for row in wrong)
    lines = []
    for mistake, count in counts.most_common(MOST_MISTAKES):
        examples = [row for row in wrong if row.findings[name].mistake == mistake][:MOST_EXAMPLES]
        links = f"<span class='quiet'>For example: {', '.join(map(link, examples))}</span>"
        lines.append([str(count), cards.paragraph(mistake) + links])
    heading = f"<h3><code>{escape(name)}</code></h3>"
    return heading + table(["Students", "What they were told"], lines, range(1)) if lines else ""


def students(assignment: Assignment, rows: list[Row]) -> str:
    """List everyone, starting with those who need the instructor's attention."""
    ordered = sorted(rows, key=lambda row: (row.total is not None, not row.note))
    lines = [[link(row), out_of(row.total, assignment.total), escape(row.note)] for row in ordered]
    return table(["Student", "Total", "Note"], lines, numbers=range(1, 2))


def link(row: Row) -> str:
    return f"<a href='{FEEDBACK}/{quote(row.page)}'><bdi>{escape(row.submission.student)}</bdi></a>"
