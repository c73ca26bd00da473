"""Deciding how each thing in a picture is drawn."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from snakekit.bodies import CountedDeque, LinkedBase, Slots
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.chains import Chain, draw_chain
from snakekit.visuals.diagrams.faults import linked_faults, row_faults
from snakekit.visuals.diagrams.reading import ROWS, fields, is_body, is_node, label, values_in
from snakekit.visuals.diagrams.rings import draw_ring
from snakekit.visuals.diagrams.rows import MOST_SLOTS, Row, draw_row
from snakekit.visuals.diagrams.sketch import Sketch

Named = list[tuple[str, object]]  # a thing with no name has ""
Pointers = dict[int, dict[str, int]]  # for the id of an array, the variables that index it
SPACE = 6


@dataclass
class Memory:
    """What earlier pictures showed, so that the next one can show what changed."""

    nodes: list[object] = field(default_factory=list)
    rows: dict[int, tuple[object, list[Any]]] = field(default_factory=dict)

    def changes(self, array: object, values: list[Any]) -> list[int]:
        """Return the slots that differ from last time."""
        _, before = self.rows.get(id(array), (None, []))
        self.rows[id(array)] = array, values  # keeping `array` stops its id being reused
        pairs = enumerate(zip(before, values, strict=False))
        return list(islice((index for index, (old, new) in pairs if old is not new), MOST_SLOTS))


class Scene:
    """One picture: each array by itself, then all nodes together, then the other values."""

    def __init__(
        self, things: Named, memory: Memory | None = None, pointers: Pointers | None = None
    ) -> None:
        self.sketch = Sketch()
        self.faults: list[str] = []
        self._memory = memory or Memory()
        self._pointers = pointers or {}
        self._references: dict[str, object] = {}
        self._linked: list[dict[str, Any]] = []
        self._drawn: set[int] = set()
        self._values: list[str] = []
        self._draw(things)

    def finish(self, with_faults: bool = True) -> Sketch:
        """Return the sketch. Halfway through a method, parts that disagree are no fault."""
        for fault in self.faults if with_faults else []:
            self.sketch.say(fault, pen.TROUBLE)
        return self.sketch

    def _draw(self, things: Named) -> None:
        bodies = {id(thing) for _, thing in things if is_body(thing)}
        for number, (name, thing) in enumerate(things):
            if id(thing) in self._drawn:
                continue
            names = " and ".join(name for name, other in things if other is thing and name)
            if id(thing) in bodies:
                self._add_body(names, thing, f"{name or number + 1}." if len(bodies) > 1 else "")
            elif isinstance(thing, ROWS):
                self._heading(names, thing, [])
                draw_row(self.sketch, self._row(thing))
            elif is_node(thing):
                while name in self._references:
                    name += " "  # two arrows may have the same name, or none
                self._references[name] = thing
            else:
                self._values.append(f"{name} = {label(thing)}" if name else label(thing))
        self._draw_nodes()
        if self._values:
            self.sketch.bottom += SPACE
            self.sketch.say(",  ".join(self._values), pen.POINTER)

    def _heading(self, names: str, thing: object, facts: list[str]) -> None:
        if self.sketch.shapes:
            self.sketch.bottom += SPACE
        self._drawn.add(id(thing))
        title = f"{names} → {type(thing).__name__}" if names else type(thing).__name__
        self.sketch.say(f"{title}: {', '.join(facts)}" if facts else title)

    def _add_body(self, names: str, body: object, prefix: str) -> None:
        parts = fields(body)
        if isinstance(body, CountedDeque):
            parts.pop("tally", None)
        arrays = {name: part for name, part in parts.items() if isinstance(part, ROWS)}
        nodes = {name: part for name, part in parts.items() if is_node(part)}
        others = [name for name in parts if name not in arrays and name not in nodes]
        self._heading(names, body, [f"{name} = {label(parts[name])}" for name in others])
        self._references |= {prefix + name: node for name, node in nodes.items()}
        if isinstance(body, LinkedBase) and not arrays:
            self._linked.append(parts)
        for name, array in arrays.items():
            if len(arrays) > 1:
                self.sketch.say(name, pen.FAINT)
            self._add_array_of_body(array, parts)

    def _add_array_of_body(self, array: object, parts: dict[str, Any]) -> None:
        row = self._row(array)
        self._drawn.add(id(array))
        if type(parts.get("length")) is int:
            row.length = parts["length"]
        ends = {name: parts[name] for name in ("head", "tail") if type(parts.get(name)) is int}
        row.pointers = ends | row.pointers
        if row.values and (ends or (isinstance(array, Slots) and "head" in parts)):
            row.start = ends.get("head", 0) % len(row.values)
            draw_ring(self.sketch, row)
        else:
            draw_row(self.sketch, row)
        self.faults += row_faults(row, parts)

    def _row(self, array: object) -> Row:
        values = values_in(array)
        pointers = self._pointers.get(id(array), {})
        return Row(values, pointers=pointers, changed=self._memory.changes(array, values))

    def _draw_nodes(self) -> None:
        # The tail goes first, so that a broken chain still reads from tail to head.
        tail_first = sorted(self._references.items(), key=lambda item: not item[0].endswith("tail"))
        chain = Chain(dict(tail_first), self._memory.nodes)
        self._memory.nodes = chain.nodes
        if chain.nodes:
            draw_chain(self.sketch, chain)
        for parts in self._linked:
            self.faults += linked_faults(chain, parts)
