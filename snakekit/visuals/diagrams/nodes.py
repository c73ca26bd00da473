"""Which objects are nodes, which of their attributes are links, and what shape they make.

Classes that share a base class are one family. A few objects of each family are enough to tell.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from snakekit.runtime.snapshot import CONTAINERS, Entry, Ref, Snapshot, Value
from snakekit.visuals.diagrams.reading import MAX_PARTS, OBJECTS, View, pairs

PRIVATE = r"(?:_\w+?__|_*)"  # Python stores `self.__next` as `_Node__next`
UPWARD = re.compile(PRIVATE + r"(parent|up|p)$")
BACKWARD = re.compile(PRIVATE + r"(prev|back|before|pred)", re.IGNORECASE)
ONWARD = re.compile(PRIVATE + r"(next|nxt|link)(_?node)?$", re.IGNORECASE)
SIDEWAYS = re.compile(PRIVATE + r"(left|right)(_?child|_?node)?$", re.IGNORECASE)
MANY = re.compile(PRIVATE + r"(children|kids|neighbou?rs|adjacent)$")
CONTENT = re.compile(PRIVATE + r"(cell|value|val|data|item|key|element)$")
NEVER_NODES = {"BodyBase", "Slots", "BaseException"}
SAMPLE = 40  # objects of a family, and attributes of each
MAX_LINKS = 4
MAX_EDGES = 40  # from one container of links


@dataclass
class Family:
    """What is known of one family of nodes. A link that is `many` is a container of nodes."""

    links: list[str] = field(default_factory=list)  # those that lead back come last
    many: set[str] = field(default_factory=set)
    is_chain: bool = True


class Nodes(View):
    """A view that knows nodes. `known` is what earlier snapshots of the same run have shown."""

    def __init__(self, taken: Snapshot, known: dict[str, Family] | None = None) -> None:
        super().__init__(taken)
        self.families = {} if known is None else known
        samples: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for index, thing in enumerate(self.entries):
            if thing.shape in OBJECTS:
                samples[thing.kinds].append(index)
        for kinds, indices in samples.items():
            if NEVER_NODES.isdisjoint(kinds):
                self._learn(kinds, indices[:SAMPLE])
        self.family_of = {
            index: family
            for kinds, indices in samples.items()
            if (family := self.families.get(family_name(kinds)))
            for index in indices
        }

    def family(self, value: Value) -> Family | None:
        """Return the family of a node, or None for any other value."""
        return self.family_of.get(value.index) if type(value) is Ref else None

    def is_in_chain(self, node: int) -> bool:
        return node in self.family_of and self.family_of[node].is_chain

    def links(self, node: int) -> dict[str, Value]:
        fields = self.entries[node].fields
        return {name: fields[name] for name in self.family_of[node].links if name in fields}

    def contents(self, node: int) -> dict[str, Value]:
        """Return what a node holds, apart from its links."""
        links = self.family_of[node].links
        held = (pair for pair in self.entries[node].fields.items() if pair[0] not in links)
        return dict(islice(held, MAX_PARTS))

    def node_label(self, node: int, depth: int = 2) -> str:
        return ", ".join(self.label(value, depth) for value in self.contents(node).values())

    def label(self, value: Value, depth: int = 3) -> str:
        if not self.family(value):
            return super().label(value, depth)
        held = list(self.contents(value.index).values())
        if not depth:
            inside = "…"
        elif len(held) > 1 and not self.is_in_chain(value.index):
            # More bare values after the first would read as the node's children.
            inside = f"{self.label(held[0], min(depth - 1, 1))}, …"
        else:
            inside = self.node_label(value.index, min(depth - 1, 1))
        return f"{self.thing(value).kinds[0][:20]}({inside})"

    def targets(self, links: Value) -> Iterator[tuple[Value, Value]]:
        """Yield each object in a container of links, with its key or weight if it has one."""
        thing = self.thing(links)
        has_gaps = thing.shape == "list" and any(item is None for item in thing.items[:MAX_EDGES])
        for key, item in islice(pairs(thing), MAX_EDGES):
            if self.thing(key).shape in OBJECTS:
                yield key, item
                continue
            inner = self.thing(item)
            if inner.shape == "tuple" or inner.kinds[0].endswith("Edge"):
                parts = self.members(item)
                ends = [part for part in parts if self.thing(part).shape in OBJECTS]
                weights = (part for part in parts if type(part) is not Ref)
                yield from ((end, next(weights, None)) for end in ends[-1:])
            elif inner.shape in OBJECTS:
                yield item, key if thing.shape == "dict" or has_gaps else None

    def _learn(self, kinds: tuple[str, ...], sample: list[int]) -> None:
        name = family_name(kinds)
        values: dict[str, list[Value]] = defaultdict(list)
        for index in sample:
            for attribute, value in islice(self.entries[index].fields.items(), SAMPLE):
                values[attribute].append(value)
        found = [each for each, seen in values.items() if self._is_link(kinds, each, seen)]
        if not (found or name in self.families or kinds[0].endswith(("Node", "Vertex"))):
            return
        family = self.families.setdefault(name, Family())
        for place, (each, seen) in enumerate(values.items()):
            is_unset = place and not CONTENT.match(each) and seen.count(None) == len(seen)
            is_link = each in found or is_unset or ONWARD.match(each) or SIDEWAYS.match(each)
            if is_link and each not in family.links and len(family.links) < MAX_LINKS:
                family.links.append(each)
            if each in found and any(self.thing(value).shape in CONTAINERS for value in seen):
                family.many.add(each)
        family.links.sort(key=lambda each: bool(BACKWARD.match(each) or UPWARD.match(each)))
        family.is_chain = self._is_chain(family, sample)

    def _is_link(self, kinds: tuple[str, ...], name: str, values: list[Value]) -> bool:
        sounds_like_one = any(each.match(name) for each in (ONWARD, SIDEWAYS, MANY))

        def is_kin(thing: Entry) -> bool:
            if thing.shape not in OBJECTS or family_name(thing.kinds) != family_name(kinds):
                return False
            return sounds_like_one or kinds[0] in thing.kinds or thing.kinds[0] in kinds

        for value in values:
            thing = self.thing(value)
            if thing.shape in CONTAINERS:
                if MANY.match(name) and thing.items.count(None) == len(thing.items):
                    return True
                if any(is_kin(self.thing(end)) for end, _ in islice(self.targets(value), 2)):
                    return True
            elif is_kin(thing) and not CONTENT.match(name):
                return True
        return sounds_like_one and None in values

    def _is_chain(self, family: Family, sample: list[int]) -> bool:
        downward = [name for name in family.links if not UPWARD.match(name)]
        if family.many or len(downward) != 2:
            return not family.many and (len(downward) < 2 or any(map(ONWARD.match, downward)))
        there, back = downward
        returns = sum(
            self.thing(self.entries[node].fields.get(there)).fields.get(back) == Ref(node)
            for node in sample
        )
        if SIDEWAYS.match(there):
            return returns > 1  # half way through a rotation, one pair in a tree does this too
        return bool(returns or ONWARD.match(there) or ONWARD.match(back) or BACKWARD.match(back))


@lru_cache(maxsize=256)
def family_name(kinds: tuple[str, ...]) -> str:
    """Return the most basic class that is not one of Python's own helpers."""
    helpers = ("Generic", "ABC", "Protocol")
    return next((kind for kind in reversed(kinds) if kind not in helpers), kinds[0])
