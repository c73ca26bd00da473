"""What a race found: a table that shows itself, and a plot of it."""

from __future__ import annotations

import io
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import cycle
from typing import TYPE_CHECKING, Any

from snakekit.language import N_, gettext, grouped, pgettext
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speaking
from snakekit.language.widths import wrapped
from snakekit.runtime.ownership import SAVED_PACKAGE, package_of
from snakekit.visuals.diagrams.sketch import FAINT, PAPER
from snakekit.visuals.pages import render
from snakekit.visuals.structures import Picture

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Code = Callable[..., Any]  # a function or a class
Entrant = Code | tuple[Code, ...]  # several race as one, such as a push and its pop

# Code in a notebook is in neither package, and may be the lesson's or the learner's.
OWNERS = {
    # Translators: the course's own function or class, in a race.
    "snakekit": N_("{name} (ours)"),
    # Translators: the learner's function or class, in a race.
    SAVED_PACKAGE: N_("{name} (yours)"),
}
NO_FIGURE = "–"

# The lines differ in marker as well as in colour, and the colours suit colour-blind readers.
COLOURS = ("#d55e00", "#0072b2", "#009e73", "#222222", "#cc79a7", "#e69f00")
MARKERS = "os^DvP"
TITLE_WIDTH, NAME_WIDTH = 48, 25  # columns on one line of a plot

# Text stays text, so the browser finds a font for it. Matplotlib's own has no Chinese.
PLOT_SETTINGS: dict[Any, Any] = {"svg.fonttype": "none", "text.parse_math": False}
NO_GLYPH = "Glyph .* missing from|Matplotlib currently does not support"


def default_axis() -> str:
    return pgettext("of the input, in a race", "Size")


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
    axis: str = field(default_factory=default_axis)  # what the sizes count
    further_measures: list[str] = field(default_factory=list)  # taken at the greatest size

    @property
    def lengths(self) -> list[int]:
        """The sizes, by the name that they have in a race of bodies."""
        return self.sizes

    def row(self, entrant: Entrant | str) -> list[float]:
        """Return the figures of one entrant, given itself or its name, as in `times.row(deque)`."""
        for row in self.rows:
            with speaking(ENGLISH):  # a name in a notebook's code must work in every language
                english_name = label_of(row.entrant)
            if entrant in (row.entrant, row.name, english_name):
                return list(row.figures)
        name = entrant if isinstance(entrant, str) else name_of(entrant)
        for row in self.rows:  # a code cell that is run again makes a new class of that name
            if callable(row.entrant) and name_of(row.entrant) == name:
                return list(row.figures)
        names = ", ".join(row.name for row in self.rows)
        words = gettext("{entrant} was not measured. These were: {names}.")
        raise ValueError(words.format(entrant=repr(entrant), names=names))

    def plot(self, log: bool = True) -> Picture:
        """Draw a line for each entrant. On `log` axes, each gridline is ten times the last."""
        from matplotlib import rc_context  # slow to import, and only plots need it
        from matplotlib.figure import Figure

        svg = io.StringIO()
        with rc_context(PLOT_SETTINGS), warnings.catch_warnings():
            warnings.filterwarnings("ignore", NO_GLYPH)
            figure = Figure(figsize=(8, 4.2), facecolor=PAPER)
            # The picture grows to hold long labels. These empty axes stop it from shrinking,
            # since a letter that Matplotlib lacks is wider than it thinks.
            figure.add_axes((0, 0, 1, 1)).set_axis_off()
            self._draw(figure.add_axes((0.135, 0.13, 0.56, 0.82)), log)
            figure.savefig(svg, format="svg", facecolor=PAPER, bbox_inches="tight")
        return Picture(svg.getvalue(), gettext("A plot. {table}").format(table=repr(self)))

    def _draw(self, axes: Axes, log: bool) -> None:
        axes.set_xlabel(self.axis)
        write_beside(axes, wrapped(self.title, TITLE_WIDTH))
        for row, colour, marker in zip(self.rows, cycle(COLOURS), cycle(MARKERS), strict=False):
            sizes = self.sizes[: len(row.figures)]
            label = legend_text(row.name)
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
        sizes = [grouped(size) for size in self.sizes]
        # Translators: a column of a race's table, such as "microseconds at 1,000".
        further = gettext("{measure} at {size}")
        return sizes + [
            further.format(measure=each, size=sizes[-1]) for each in self.further_measures
        ]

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
                # Translators: {name} left a race when the input had this size.
                words = gettext("{name} dropped out at {size}. {reason}")
                notes.append(words.format(name=row.name, size=grouped(size), reason=row.dropout))
        return notes

    def _add_guide(self, axes: Axes) -> None:
        """Add a line that grows in step with the size, above the others, to compare slopes."""
        start = 2 * max(row.figures[0] for row in self.rows if row.figures)
        ends = [self.sizes[0], self.sizes[-1]]
        heights = [start, start * ends[1] / ends[0]]
        # Translators: a line on a plot. An input ten times as long costs ten times as much.
        label = legend_text(gettext("10× longer, 10× more"))
        axes.plot(ends, heights, "--", color=FAINT, lw=1, label=label)


def write_beside(axes: Axes, lines: list[str]) -> None:
    """Label the y axis. Each line is a text of its own, as only then does the browser centre it."""
    *earlier, last = lines or [""]
    label = axes.set_ylabel(last)
    for line in reversed(earlier):
        label = axes.annotate(
            line,
            xy=(0, 0.5),
            xycoords=label,
            xytext=(-2, 0),
            textcoords="offset points",
            rotation=90,
            rotation_mode="anchor",
            ha="center",
            va="bottom",
        )


def legend_text(name: str) -> str:
    return "\n".join(wrapped(name, NAME_WIDTH))


def parts_of(entrant: Entrant) -> tuple[Code, ...]:
    return entrant if isinstance(entrant, tuple) else (entrant,)


def name_of(code: object) -> str:
    return str(getattr(code, "__name__", type(code).__name__))


def label_of(entrant: Entrant) -> str:
    """Return the name of a function or class, and whose it is if we know: `RingBody (ours)`."""
    labels = []
    for part in parts_of(entrant):
        owner = OWNERS.get(package_of(part))
        labels.append(gettext(owner).format(name=name_of(part)) if owner else name_of(part))
    return ", ".join(labels)


def rounded(value: float) -> str:
    """Return a number with no more digits than a measurement deserves."""
    return grouped(value) if abs(value) >= 10 else f"{value:.2g}"
