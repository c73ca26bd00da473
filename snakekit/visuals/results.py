"""What a race found: a table that shows itself, and a plot of it."""

import io
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any

from snakekit.runtime.ownership import SAVED_PACKAGE
from snakekit.visuals.diagrams.sketch import FAINT, PAPER
from snakekit.visuals.pages import render
from snakekit.visuals.structures import Picture

Kind = Callable[..., Any]  # a class of body

# The lines differ in marker as well as in colour, and the colours suit colour-blind readers.
COLOURS = ("#d55e00", "#0072b2", "#009e73", "#222222", "#cc79a7", "#e69f00")
MARKERS = "os^DvP"


@dataclass(repr=False)
class Results:
    """A number for each kind of body at each of `lengths`."""

    title: str
    lengths: list[int]
    rows: dict[Kind, list[float]] = field(default_factory=dict)
    dropouts: dict[Kind, str] = field(default_factory=dict)  # why a row stops early
    of: str = "snake"  # what has those lengths

    def row(self, kind: Kind) -> list[float]:
        """Return the numbers for one kind of body, as in `times.row(deque)`."""
        name = getattr(kind, "__name__", "")
        if kind not in self.rows:  # a code cell that is run again makes a new class of that name
            kind = next((each for each in self.rows if each.__name__ == name), kind)
        if kind not in self.rows:
            names = ", ".join(map(name_of, self.rows))
            raise ValueError(f"{kind!r} was not measured. These classes were: {names}.")
        return list(self.rows[kind])

    def plot(self, log: bool = True) -> Picture:
        """Draw a line for each body. On `log` axes, each gridline is ten times the last."""
        from matplotlib.figure import Figure  # slow to import, and only plots need it

        figure = Figure(figsize=(8, 4.2), facecolor=PAPER)
        axes = figure.add_axes((0.125, 0.13, 0.6, 0.82), xlabel=f"Length of the {self.of}")
        axes.set_ylabel(self.title, parse_math=False)
        for (kind, values), colour, marker in zip(
            self.rows.items(), cycle(COLOURS), cycle(MARKERS), strict=False
        ):
            lengths = self.lengths[: len(values)]
            axes.plot(lengths, values, color=colour, marker=marker, ms=5, label=name_of(kind))
        if log and any(self.rows.values()):
            axes.set(xscale="log", yscale="log")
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
        lines = [f"{self.title}, at lengths {'; '.join(map(rounded, self.lengths))}."]
        for kind, values in self.rows.items():
            lines.append(f"{name_of(kind)}: {'; '.join(map(rounded, values))}.")
        return "\n".join(lines + self._notes())

    def _repr_html_(self) -> str:
        rows = [(name_of(kind), list(map(rounded, values))) for kind, values in self.rows.items()]
        return str(render("visuals/results.html", results=self, rows=rows, notes=self._notes()))

    def _notes(self) -> list[str]:
        return [
            f"{name_of(kind)} dropped out at length {self.lengths[len(self.rows[kind])]:,}. {why}"
            for kind, why in self.dropouts.items()
        ]

    def _add_guide(self, axes: Any) -> None:
        """Add a line that grows in step with the length, above the others, to compare slopes."""
        start = 2 * max(values[0] for values in self.rows.values() if values)
        ends = [self.lengths[0], self.lengths[-1]]
        heights = [start, start * ends[1] / ends[0]]
        axes.plot(ends, heights, "--", color=FAINT, lw=1, label="10× longer, 10× more")


def name_of(kind: Kind) -> str:
    """Return a class's name, and whose code it is. One in a notebook may be the lesson's."""
    name = getattr(kind, "__name__", "body")
    package = str(kind.__module__).partition(".")[0]
    return name + {"snakekit": " (ours)", SAVED_PACKAGE: " (yours)"}.get(package, "")


def rounded(value: float) -> str:
    """Return a number with no more digits than a measurement deserves."""
    return f"{value:,.0f}" if abs(value) >= 10 else f"{value:.2g}"
