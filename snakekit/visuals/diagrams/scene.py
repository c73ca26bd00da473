"""Deciding how each value in a picture is drawn."""

from collections import defaultdict
from itertools import islice

from snakekit.runtime.snapshot import Entry, Ref, Value
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.chains import Chain, draw_chain
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.diagrams.containers import draw_container
from snakekit.visuals.diagrams.faults import base_of, faults_of, stale_tail
from snakekit.visuals.diagrams.forest import Forest
from snakekit.visuals.diagrams.graphs import draw_graph
from snakekit.visuals.diagrams.memory import Memory
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.rows import Row
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.trees import draw_forest
from snakekit.visuals.diagrams.view import OBJECTS, View, shortened
from snakekit.visuals.diagrams.webs import web_of_nodes

Named = list[tuple[str, Value]]  # a value with no name has ""
Pointers = dict[int, dict[str, int]]  # for the row of an array, the variables that index it

SPACE = 8
MAX_PARTS = 12  # objects and containers in one picture
MAX_ATTRIBUTES = 24
MAX_NESTED = 3
LONG_FACT = 24  # letters. It gets a line of its own, so that pictures can stand side by side


class Scene:
    """One picture: each object and container by itself, then all nodes, then the other values."""

    def __init__(
        self,
        view: NodeView,
        named: Named,
        memory: Memory | None = None,
        pointers: Pointers | None = None,
        changes: TreeChanges | None = None,
    ) -> None:
        self.view = view
        self.sketch = Sketch()
        self._memory = memory
        self._changes = memory.tree_changes if memory else changes
        self._pointers = pointers or {}
        self._named = [body_of_game(self.view, name, value) for name, value in named]
        self._nodes: dict[int, list[str]] = defaultdict(list)  # and the names of each
        self._drawn: dict[Ref, str] = {}
        self._draw()

    def say_faults(self) -> None:
        """Add what is wrong. Half way through a method, parts that disagree are no fault."""
        for value in dict.fromkeys(value for _, value in self._named if type(value) is Ref):
            for fault in faults_of(self.view, value):
                self.sketch.say(fault, pen.TROUBLE)
            if note := stale_tail(self.view, self.view.entry(value)):
                self.sketch.say(note, pen.FAINT)

    def _draw(self) -> None:
        view, facts = self.view, []
        parts: dict[Ref, list[str]] = defaultdict(list)
        for name, value in self._named:
            if view.is_node(value):
                self._nodes[value.index] += [name] * bool(name)
            elif is_part(view, value) or (len(self._named) == 1 and view.entry(value).fields):
                parts[value] += [name] * bool(name)
            else:
                facts.append(f"{name} = {view.label(value)}" if name else view.label(value))
        holders = sum(view.container(value) is None for value in parts)
        for value, names in parts.items():
            self._add(" and ".join(names), value, f"{names[0]}." if names and holders > 1 else "")
        self._draw_nodes()
        if facts:
            self._space()
            self.sketch.say(",  ".join(facts), pen.POINTER)

    def _space(self) -> None:
        self.sketch.bottom += SPACE * bool(self.sketch.sentences)

    def _add(self, name: str, value: Ref, prefix: str, depth: int = 0) -> None:
        """Draw a container or an object under a heading."""
        thing = self.view.entry(value)
        if value in self._drawn or len(self._drawn) >= MAX_PARTS:
            known = self._drawn.get(value)
            self.sketch.say(f"{name} is also {known}" if known else f"{name} …", pen.FAINT)
            return
        self._space()
        self._drawn[value] = name or f"this {thing.kinds[0]}"
        title = shortened(f"{name} → {thing.kinds[0]}" if name else thing.kinds[0])
        if self.view.container(value):
            self.sketch.say(title)
            self._add_container(name, value, thing)
        else:
            self._add_object(title, name, thing, prefix, depth)

    def _add_object(self, title: str, name: str, thing: Entry, prefix: str, depth: int) -> None:
        view, facts, parts = self.view, [], {}
        fields = dict(islice(thing.fields.items(), MAX_ATTRIBUTES))
        fields.pop("_has_own_layout", None)
        if base_of(thing) == "LinkedBase":  # so that a broken chain still reads from tail to head
            fields = {"tail": thing.fields["tail"]} | fields
        for attribute, value in fields.items():
            if view.is_node(value):
                self._nodes[value.index].append(prefix + attribute)
            elif depth < MAX_NESTED and is_part(view, value):
                parts[attribute] = value
            else:
                facts.append(f"{attribute} = {view.label(value)}")
        facts += ["…"] * (len(thing.fields) > MAX_ATTRIBUTES)
        self._say_facts(title, facts)
        for attribute, value in parts.items():
            path = f"{name}.{attribute}" if name else attribute
            is_only = len(parts) == 1 or (attribute == "slots" and base_of(thing))
            if is_only and view.container(value) and value not in self._drawn:
                self._drawn[value] = path
                if not base_of(thing):
                    self.sketch.say(f"{attribute} → {view.entry(value).kinds[0]}", pen.FAINT)
                self._add_container(attribute, value, thing)
            else:
                self._add(path, value, f"{attribute}." if len(parts) > 1 else prefix, depth + 1)

    def _say_facts(self, title: str, facts: list[str]) -> None:
        short = [fact for fact in facts if len(fact) < LONG_FACT]
        self.sketch.say(f"{title}: {', '.join(short)}" if short else title)
        if long := [fact for fact in facts if fact not in short]:
            self.sketch.say(", ".join(long))

    def _add_container(self, name: str, value: Ref, owner: Entry) -> None:
        value = self.view.unwrapped(value)
        thing = self.view.entry(value)
        changed = self._memory.changes(self.view, value) if self._memory else []
        row = Row(
            self.view, thing.items, pointers=self._pointers.get(value.index, {}), changed=changed
        )
        for node in draw_container(self.sketch, self.view, name, thing, owner, row, self._changes):
            self._nodes.setdefault(node.index, [])

    def _draw_nodes(self) -> None:
        """Draw the nodes of chains in a line. The others are trees, or a graph if they share."""
        view, memory = self.view, self._memory
        in_line = {node: names for node, names in self._nodes.items() if view.is_in_chain(node)}
        earlier = list(filter(view.is_in_chain, memory.earlier)) if memory else []
        chain = Chain(view, in_line, earlier, memory.lost if memory else ())
        if memory:
            memory.keep(view, chain.nodes)
        if chain.nodes:
            draw_chain(self.sketch, chain)
        if others := {node: names for node, names in self._nodes.items() if node not in in_line}:
            self._draw_web(others)

    def _draw_web(self, names: dict[int, list[str]]) -> None:
        web = web_of_nodes(self.view, names)
        has_many = any(self.view.family_of[node].has_many for node in names)
        has_sentinel = not has_many and web.drop_sentinel()
        if self._changes:
            web.changes = self._changes.among_nodes(self.view, list(web.edges))
        forest = Forest(web)
        if has_many and not forest.is_tree:
            draw_graph(self.sketch, web)
        else:
            draw_forest(self.sketch, forest)
        if has_sentinel:
            self.sketch.say("The links to the sentinel are not drawn.", pen.FAINT)


def body_of_game(view: View, name: str, value: Value) -> tuple[str, Value]:
    """A game stands for its body. Any other value stands for itself."""
    thing = view.entry(value)
    if "Game" in thing.kinds and {"body", "preset", "rules"} <= thing.fields.keys():
        return name and f"{name}.body", thing.fields["body"]
    return name, value


def is_part(view: NodeView, value: Value, depth: int = MAX_NESTED) -> bool:
    """Return whether a value needs a drawing of its own, and not only a label."""
    thing = view.entry(value)
    if thing.shape == "tuple":
        inside = thing.items[:MAX_ATTRIBUTES]
        return len(inside) > 6 or any(view.is_node(item) or view.container(item) for item in inside)
    if view.container(value) or base_of(thing):
        return True
    if thing.shape not in OBJECTS or not depth:
        return False
    inside = list(islice(thing.fields.values(), MAX_ATTRIBUTES))
    return any(
        item is None or view.is_node(item) or is_part(view, item, depth - 1) for item in inside
    )
