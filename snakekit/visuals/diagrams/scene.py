"""Putting one picture together: which values get a diagram, in what order, under what heading."""

import re
from collections import defaultdict
from itertools import islice

from snakekit.language import gettext
from snakekit.language.retelling import retold
from snakekit.language.widths import width_of
from snakekit.runtime.snapshot import Entry, Ref, Value
from snakekit.visuals.diagrams import kit
from snakekit.visuals.diagrams import sketch as pen
from snakekit.visuals.diagrams.changes import TreeChanges
from snakekit.visuals.diagrams.choice import draw_container, draw_nodes
from snakekit.visuals.diagrams.faults import faults_of, stale_tail
from snakekit.visuals.diagrams.memory import Memory
from snakekit.visuals.diagrams.nodes import NodeView
from snakekit.visuals.diagrams.phrases import joined_by_and
from snakekit.visuals.diagrams.sharing import find_shared
from snakekit.visuals.diagrams.sketch import Sketch
from snakekit.visuals.diagrams.subjects import Container, NodeGroup
from snakekit.visuals.diagrams.told import UNTOLD
from snakekit.visuals.diagrams.variables import Variable, body_of_game
from snakekit.visuals.diagrams.view import OBJECTS, shortened, tagged

Pointers = dict[int, dict[str, int]]  # for the row of an array, the variables that index it

SPACE = 8
MAX_PARTS = 12  # objects and containers in one picture
MAX_ATTRIBUTES = 24
MAX_NESTED = 3
MAX_TAGS_TOLD = 3
SIZE_NAMES = ("size", "count", "length", "heap_size", "n")
LONG_FACT = 24  # letters. It gets a line of its own, so that pictures can stand side by side


class Scene:
    """One picture, drawn on `sketch`. Each value in it is a part, a node or a fact.

    A part is a container, or an object with something in it to draw. Parts come first, each under
    a heading. Nodes come next, all together, since several parts may share them. A fact is any
    other value, and is written as `name = label`.
    """

    def __init__(
        self,
        view: NodeView,
        variables: list[Variable],
        memory: Memory | None = None,
        pointers: Pointers | None = None,
        changes: TreeChanges | None = None,
    ) -> None:
        self.view = view
        self.sketch = Sketch()
        self._memory = memory
        self._changes = memory.tree_changes if memory else changes
        self._pointers = pointers or {}
        self._variables = [body_of_game(view, variable) for variable in variables]
        self._nodes: dict[int, list[str]] = {}  # and the names of each
        self._drawn: dict[Ref, str] = {}  # each part, and its name, or ""
        roots = [variable.value for variable in self._variables]
        view.shared = find_shared(view, roots, self._has_heading)
        self._draw()
        self._explain_tags()

    def say_faults(self) -> None:
        """Add what is wrong. Half way through a method, parts that disagree are no fault."""
        values = [each.value for each in self._variables if type(each.value) is Ref]
        for value in dict.fromkeys(values):
            for fault in faults_of(self.view, value):
                self.sketch.say(retold(fault), pen.TROUBLE)
            if note := stale_tail(self.view, self.view.entry(value)):
                self.sketch.say(note, pen.FAINT)

    def _has_heading(self, value: Value, depth: int) -> bool:
        """Return whether a variable, or an attribute at some depth under one, is a part."""
        is_alone = depth == 0 and len(self._variables) == 1
        if is_alone and self.view.entry(value).fields:
            return True
        return depth <= MAX_NESTED and is_part(self.view, value)

    def _explain_tags(self) -> None:
        """Say what the tags mean. Some were given to labels that then found no room."""
        if not self.view.tags:
            return
        drawn = set(re.findall(r"#\d+", self.sketch.description()))
        tags = {index: tag for index, tag in self.view.tags.items() if tag in drawn}
        for index, tag in islice(tags.items(), MAX_TAGS_TOLD):
            kind = self.view.entries[index].kinds[0]
            # Translators: such as "#1 is one list, in several places." {kind} is a class's name.
            words = gettext("{tag} is one {kind}, in several places.")
            self.sketch.say(words.format(tag=tag, kind=kind), pen.ASIDE)
        if len(tags) > MAX_TAGS_TOLD:
            # Translators: follows "{tag} is one {kind}, in several places."
            self.sketch.say(gettext("So is each of the others with a #."), pen.ASIDE)

    def _draw(self) -> None:
        view = self.view
        parts: dict[Ref, list[str]] = defaultdict(list)
        facts = []
        for name, value in self._variables:
            names = [name] if name else []
            if view.is_node(value):
                self._add_node(value, names)
            elif self._has_heading(value, depth=0):
                parts[value] += names
            else:
                facts.append(f"{name} = {view.label(value)}" if name else view.label(value))
        self._draw_parts(parts)
        self._draw_nodes()
        if facts:
            self._leave_space()
            self.sketch.say(",  ".join(facts), pen.POINTER)

    def _add_node(self, node: Ref, names: list[str]) -> None:
        known = self._nodes.setdefault(node.index, [])
        tag = self.view.tag(node)
        if tag and tag not in known:
            known.append(tag)
        known += names

    def _leave_space(self) -> None:
        if self.sketch.sentences:  # unless nothing is drawn yet
            self.sketch.bottom += SPACE

    def _draw_parts(self, parts: dict[Ref, list[str]]) -> None:
        """Draw each part once, under all its names."""
        objects = [value for value in parts if not self.view.container(value)]
        for value, names in parts.items():
            prefix = f"{names[0]}." if names and len(objects) > 1 else ""
            self._draw_part(names, value, prefix)

    def _draw_part(self, names: list[str], value: Ref, prefix: str, depth: int = 0) -> None:
        """Draw a part under a heading. `prefix` tells its nodes from another's, as in `a.head`."""
        name = joined_by_and(names)
        if value in self._drawn:
            self.sketch.say(self._drawn_already(name, value), pen.FAINT)
            return
        if len(self._drawn) >= MAX_PARTS:
            self.sketch.say(f"{name} …", pen.FAINT)
            return
        entry = self.view.entry(value)
        self._leave_space()
        self._drawn[value] = name
        title = shortened(f"{name} → {self._kind(value)}" if name else self._kind(value))
        if self.view.container(value):
            self.sketch.say(title)
            self._draw_container(", ".join(names), value, owner=entry)
        else:
            parts, facts = self._sort_attributes(entry, prefix, depth)
            self._say_facts(title, facts)
            self._draw_inner_parts(name, entry, parts, prefix, depth)

    def _drawn_already(self, name: str, value: Ref) -> str:
        if other := self._drawn[value]:
            # Translators: two names for one object.
            return gettext("{name} is also {other}").format(name=name, other=other)
        kind = self.view.entry(value).kinds[0]
        # Translators: {name} refers to the object that is drawn above. {kind} is its class's name.
        return gettext("{name} is also this {kind}").format(name=name, kind=kind)

    def _kind(self, value: Ref) -> str:
        """Return what a heading calls a part, such as "list" or "#1 list"."""
        return tagged(self.view.tag(value), self.view.entry(value).kinds[0])

    def _sort_attributes(
        self, owner: Entry, prefix: str, depth: int
    ) -> tuple[dict[str, Ref], list[str]]:
        """Return an object's parts and its facts. Its nodes are put by for later."""
        parts, facts = {}, []
        for attribute, value in attributes_to_show(owner).items():
            if self.view.is_node(value):
                self._add_node(value, [prefix + attribute])
            elif self._has_heading(value, depth + 1):
                parts[attribute] = value
            else:
                facts.append(f"{attribute} = {self.view.label(value)}")
        if len(owner.fields) > MAX_ATTRIBUTES:
            facts.append("…")
        return parts, facts

    def _say_facts(self, title: str, facts: list[str]) -> None:
        short = [fact for fact in facts if width_of(fact) < LONG_FACT]
        self.sketch.say(f"{title}: {', '.join(short)}" if short else title)
        if long := [fact for fact in facts if fact not in short]:
            self.sketch.say(", ".join(long))

    def _draw_inner_parts(
        self, name: str, owner: Entry, parts: dict[str, Ref], prefix: str, depth: int
    ) -> None:
        """Draw an object's parts. Its main container is drawn as the object's own diagram."""
        is_body = kit.base_of(owner) is not None
        for attribute, value in parts.items():
            path = f"{name}.{attribute}" if name else attribute
            is_main = len(parts) == 1 or (is_body and attribute == "slots")
            if is_main and self.view.container(value) and value not in self._drawn:
                self._drawn[value] = path
                if not is_body or self.view.is_shared(value):
                    self.sketch.say(f"{attribute} → {self._kind(value)}", pen.FAINT)
                self._draw_container(attribute, value, owner)
            else:
                inner_prefix = f"{attribute}." if len(parts) > 1 else prefix
                self._draw_part([path], value, inner_prefix, depth + 1)

    def _draw_container(self, name: str, value: Ref, owner: Entry) -> None:
        value = self.view.unwrapped(value)
        told = self.view.told.get(value.index, UNTOLD)
        container = Container(
            self.view,
            self.view.entry(value),
            name,
            owner,
            told,
            numbers=self._numbers_beside(value),
            pointers=dict(told.pointers) | self._pointers.get(value.index, {}),
            changed=self._memory.changes(self.view, value) if self._memory else [],
            tree_changes=self._changes,
        )
        for node in draw_container(self.sketch, container):
            self._add_node(node, [])

    def _numbers_beside(self, container: Ref) -> list[int]:
        """Return the whole numbers of the objects that hold a container, and any named size."""
        view = self.view
        beside = [value for name, value in self._variables if name in SIZE_NAMES]
        holders = [container, *self._drawn, *(variable.value for variable in self._variables)]
        for holder in holders:
            held = view.entry(holder).fields.values()
            is_holder = holder == container or container in map(view.unwrapped, held)
            if is_holder and not kit.is_slots(view.entry(holder)):
                beside += held
        return [value for value in beside if type(value) is int]

    def _draw_nodes(self) -> None:
        """Draw the nodes of chains as one group, and all those that branch as another."""
        view, memory = self.view, self._memory
        linear = {node: names for node, names in self._nodes.items() if view.is_in_chain(node)}
        branching = {node: names for node, names in self._nodes.items() if node not in linear}
        if linear or (memory and memory.earlier_in_chains(view)):
            draw_nodes(self.sketch, NodeGroup(view, linear, memory, self._changes))
        if branching:
            draw_nodes(self.sketch, NodeGroup(view, branching, memory, self._changes))


def attributes_to_show(owner: Entry) -> dict[str, Value]:
    """Return an object's first attributes, in the order to draw them."""
    fields = dict(islice(owner.fields.items(), MAX_ATTRIBUTES))
    fields.pop("_has_own_layout", None)
    if kit.base_of(owner) == kit.LINKED:  # so that a broken chain still reads from tail to head
        return {"tail": owner.fields["tail"]} | fields
    return fields


def is_part(view: NodeView, value: Value, depth: int = MAX_NESTED) -> bool:
    """Return whether a value needs a drawing of its own, and not only a label."""
    entry = view.entry(value)
    if entry.shape == "tuple":
        items = entry.items[:MAX_ATTRIBUTES]
        return len(items) > 6 or any(view.is_node(item) or view.container(item) for item in items)
    if view.container(value) or kit.base_of(entry):
        return True
    if entry.shape not in OBJECTS or depth == 0:
        return False
    for item in islice(entry.fields.values(), MAX_ATTRIBUTES):
        # None may be a link, in a structure that is empty for now.
        if item is None or view.is_node(item) or is_part(view, item, depth - 1):
            return True
    return False
