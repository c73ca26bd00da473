"""What a race found: a table that shows itself, and a plot of it."""

from __future__ import annotations

import io
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import cycle
from typing import TYPE_CHECKING, Any

from snakekit.runtime.ownership import SAVED_PACKAGE, package_of
from snakekit.visuals.diagrams.sketch import FAINT, PAPER
from snakekit.visuals.pages import render
from snakekit.visuals.structures import Picture

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Code = Callable[..., Any]  # a function or a class
Entrant = Code | tuple[Code, ...]  # several race as one, such as a push and its pop

# Code in a notebook is in neither package, and may be the lesson's or the learner's.
OWNERS = {"snakekit": "ours", SAVED_PACKAGE: "yours"}
NO_FIGURE = "–"

# The lines differ in marker as well as in colour, and the colours suit colour-blind readers.
COLOURS = ("#d55e00", "#0072b2", "#009e73", "#222222", "#cc79a7", "#e69f00")
MARKERS = "os^DvP"
TITLE_WIDTH, NAME_WIDTH = 48, 25  # characters on one line of a plot


@dataclass
class Row:
    """How one entrant did."""

    name: str
    entrant: Entrant
    figures: list[float] = field(default_factory=list)  # for each size, as far as it got
    further_figures: list[float] = field(default_factory=list)  # for each further measure
    dropout: str = ""  # why it stopped early, if it did


@dataclass(repr=False)
class Results:
    """A figure for each entrant at each of `sizes`."""

    title: str
    sizes: list[int]
    rows: list[Row]
    axis: str = "Size"  # what the sizes count
    further_measures: list[str] = field(default_factory=list)  # taken at the greatest size

    @property
    def lengths(self) -> list[int]:
        """The sizes, by the name that they have in a race of bodies."""
        return self.sizes

    def row(self, entrant: Entrant | str) -> list[float]:
        """Return the figures of one entrant, given itself or its name, as in `times.row(deque)`."""
        for row in self.rows:
            if entrant in (row.entrant, row.name):
                return list(row.figures)
        name = entrant if isinstance(entrant, str) else name_of(entrant)
        for row in self.rows:  # a code cell that is run again makes a new class of that name
            if callable(row.entrant) and name_of(row.entrant) == name:
                return list(row.figures)
        names = ", ".join(row.name for row in self.rows)
        raise ValueError(f"{entrant!r} was not measured. These were: {names}.")

    def plot(self, log: bool = True) -> Picture:
        """Draw a line for each entrant. On `log` axes, each gridline is ten times the last."""
        from matplotlib.figure import Figure  # slow to import, and only plots need it

        figure = Figure(figsize=(8, 4.2), facecolor=PAPER)
        axes = figure.add_axes((0.135, 0.13, 0.56, 0.82))
        axes.set_xlabel(self.axis, parse_math=False)
        axes.set_ylabel(textwrap.fill(self.title, TITLE_WIDTH), parse_math=False)
        for row, colour, marker in zip(self.rows, cycle(COLOURS), cycle(MARKERS), strict=False):
            sizes = self.sizes[: len(row.figures)]
            label = textwrap.fill(row.name, NAME_WIDTH)
            axes.plot(sizes, row.figures, color=colour, marker=marker, ms=5, label=label)
        if log and any(value > 0 for row in self.rows for value in row.figures):
            axes.set_xscale("log")
            axes.set_yscale("log", nonpositive="mask")
            self._add_guide(axes)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(lambda value, _: rounded(value))
        axes.minorticks_off()
        axes.grid(color="#dde2e7")
        axes.legend(loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False)
        svg = io.StringIO()
        figure.savefig(svg, format="svg", facecolor=PAPER)
        return Picture(svg.getvalue(), f"A plot. {self!r}")

    def __repr__(self) -> str:
        lines = [f"{self.title}.", f"{self.axis}: {'; '.join(self._headings())}."]
        lines += [f"{row.name}: {'; '.join(self._texts(row))}." for row in self.rows]
        return "\n".join(lines + self._notes())

    def _repr_html_(self) -> str:
        page = render(
            "visuals/results.html",
            title=self.title,
            headings=[self.axis, *self._headings()],
            rows=[(row.name, self._texts(row)) for row in self.rows],
            notes=self._notes(),
        )
        return str(page)

    def _headings(self) -> list[str]:
        further = [f"{measure} at {self.sizes[-1]:,}" for measure in self.further_measures]
        return [f"{size:,}" for size in self.sizes] + further

    def _texts(self, row: Row) -> list[str]:
        """Return what a row has under each heading."""
        texts = [rounded(figure) for figure in row.figures + row.further_figures]
        missing = len(self._headings()) - len(texts)
        return texts + [NO_FIGURE] * missing

    def _notes(self) -> list[str]:
        notes = []
        for row in self.rows:
            if row.dropout:
                size = self.sizes[min(len(row.figures), len(self.sizes) - 1)]
                notes.append(f"{row.name} dropped out at {size:,}. {row.dropout}")
        return notes

    def _add_guide(self, axes: Axes) -> None:
        """Add a line that grows in step with the size, above the others, to compare slopes."""
        start = 2 * max(row.figures[0] for row in self.rows if row.figures)
        ends = [self.sizes[0], self.sizes[-1]]
        heights = [start, start * ends[1] / ends[0]]
        axes.plot(ends, heights, "--", color=FAINT, lw=1, label="10× longer, 10× more")


def parts_of(entrant: Entrant) -> tuple[Code, ...]:
    return entrant if isinstance(entrant, tuple) else (entrant,)


def name_of(code: object) -> str:
    return str(getattr(code, "__name__", type(code).__name__))


def label_of(entrant: Entrant) -> str:
    """Return the name of a function or class, and whose it is if we know: `RingBody (ours)`."""
    labels = []
    for part in parts_of(entrant):
        owner = OWNERS.get(package_of(part))
        labels.append(f"{name_of(part)} ({owner})" if owner else name_of(part))
    return ", ".join(labels)


def rounded(value: float) -> str:
    """Return a number with no more digits than a measurement deserves."""
    return f"{value:,.0f}" if abs(value) >= 10 else f"{value:.2g}"
