"""Inferring which objects are nodes, and which of their attributes are links.

Classes that share a base class are one family. A few objects of each family are enough to tell.
An attribute is a link if it leads to the same family, or if its name says so outright: a `next`
that holds None everywhere is still a link. An object with no link is no node.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from snakekit.runtime.snapshot import CONTAINERS, Entry, Ref, Value
from snakekit.visuals.diagrams import kit
from snakekit.visuals.diagrams.view import OBJECTS, View, pairs

PRIVATE = r"(?:_\w+?__|_*)"  # Python stores `self.__next` as `_Node__next`
UPWARD = re.compile(PRIVATE + r"(parent|up|p)$")
BACKWARD = re.compile(PRIVATE + r"(prev|back|before|pred)", re.IGNORECASE)
ONWARD = re.compile(PRIVATE + r"(next|nxt|link)(_?node)?$", re.IGNORECASE)
SIDEWAYS = re.compile(PRIVATE + r"(left|right)(_?child|_?node)?$", re.IGNORECASE)
MANY = re.compile(PRIVATE + r"(children|kids|neighbou?rs|adjacent)$")
CONTENT = re.compile(PRIVATE + r"(cell|value|val|data|item|key|element)$")
SAMPLE = 40  # objects of a family, and attributes of each
MAX_LINKS = 4
MAX_EDGES = 40  # from one container of links

Kinds = tuple[str, ...]  # the name of a class, and then those of its base classes


@dataclass
class Family:
    """What is known of one family of nodes."""

    links: list[str] = field(default_factory=list)  # those that lead back come last
    spare: list[str] = field(default_factory=list)  # of those, the ones that were always None
    has_many: bool = False  # whether some link is a container of nodes, as `children` is
    is_chain: bool = True

    @property
    def downward_links(self) -> list[str]:
        """All the links but those to a parent."""
        return [name for name in self.links if not UPWARD.match(name)]


class Neighbour(NamedTuple):
    """The far end of an edge, and the edge's key or weight if it has one."""

    end: Value
    tag: Value = None


@lru_cache(maxsize=256)
def family_name(kinds: Kinds) -> str:
    """Return the most basic class that is not one of Python's own helpers."""
    helpers = ("Generic", "ABC", "Protocol")
    return next((kind for kind in reversed(kinds) if kind not in helpers), kinds[0])


def find_nodes(view: View, families: dict[str, Family]) -> dict[int, Family]:
    """Return the family of each node in a snapshot. What is learnt is added to `families`."""
    objects: dict[Kinds, list[int]] = defaultdict(list)
    for index, entry in enumerate(view.entries):
        if entry.shape in OBJECTS:
            objects[entry.kinds].append(index)
    for kinds, indices in objects.items():
        if not kit.is_body(view.entries[indices[0]]) and "BaseException" not in kinds:
            _learn(view, families, kinds, indices[:SAMPLE])
    family_of: dict[int, Family] = {}
    for kinds, indices in objects.items():
        family = families.get(family_name(kinds))
        if family and _takes_part(view, family, indices):
            family_of |= dict.fromkeys(indices, family)
    return family_of


def _takes_part(view: View, family: Family, indices: list[int]) -> bool:
    """Return whether the objects of one class have links, or are the ends of any, as leaves are."""
    for index in indices[:SAMPLE]:
        if not view.entries[index].fields.keys().isdisjoint(family.links):
            return True
    if family.has_many:
        return True
    ends = {entry.fields.get(link) for entry in view.entries for link in family.links}
    return any(Ref(index) in ends for index in indices)


def tell_shape(family: Family, shape: str) -> None:
    """Make a family a "chain" or a "tree", whatever its links have shown so far."""
    if shape == "tree":
        family.is_chain = False
    elif shape == "chain" and not family.has_many:
        family.is_chain = True
        family.links = [name for name in family.links if name not in family.spare]


def neighbours_in(view: View, links: Value) -> Iterator[Neighbour]:
    """Yield each object that a container of links leads to."""
    container = view.entry(links)
    # In a list with gaps, such as a trie's, the index says as much as a dict's key does.
    has_gaps = container.shape == "list" and None in container.items[:MAX_EDGES]
    keys_matter = container.shape == "dict" or has_gaps
    for key, item in islice(pairs(container), MAX_EDGES):
        entry = view.entry(item)
        if view.entry(key).shape in OBJECTS:
            yield Neighbour(key, item)
        elif entry.shape == "tuple":
            if neighbour := _pair_as_neighbour(view, entry):
                yield neighbour
        elif entry.shape in OBJECTS:
            yield Neighbour(item, key if keys_matter else None)


def _pair_as_neighbour(view: View, pair: Entry) -> Neighbour | None:
    """Read a pair of an object and a plain value, in either order."""
    if len(pair.items) != 2:
        return None
    for end, tag in (pair.items, reversed(pair.items)):
        if view.entry(end).shape in OBJECTS and type(tag) is not Ref:
            return Neighbour(end, tag)
    return None


def _learn(view: View, families: dict[str, Family], kinds: Kinds, sample: list[int]) -> None:
    """Add to `families` what some objects of one class show, if they are nodes."""
    values = _values_by_attribute(view, sample)
    links = [name for name in values if _is_link(view, kinds, name, values[name])]
    if not links:
        return
    family = families.setdefault(family_name(kinds), Family())
    _add_links(family, values, links)
    for name in links:
        if any(view.entry(value).shape in CONTAINERS for value in values[name]):
            family.has_many = True
    family.is_chain = _is_chain(view, family, sample)


def _values_by_attribute(view: View, sample: list[int]) -> dict[str, list[Value]]:
    values: dict[str, list[Value]] = defaultdict(list)
    for index in sample:
        for name, value in islice(view.entries[index].fields.items(), SAMPLE):
            values[name].append(value)
    return values


def _is_link(view: View, kinds: Kinds, name: str, values: list[Value]) -> bool:
    """Return whether the values of one attribute show it to be a link."""
    is_named_as_link = any(pattern.match(name) for pattern in (ONWARD, SIDEWAYS, MANY))

    def is_kin(entry: Entry) -> bool:
        if entry.shape not in OBJECTS or family_name(entry.kinds) != family_name(kinds):
            return False
        return is_named_as_link or kinds[0] in entry.kinds or entry.kinds[0] in kinds

    for value in values:
        entry = view.entry(value)
        if entry.shape in CONTAINERS:
            first_few = islice(neighbours_in(view, value), 2)
            if any(is_kin(view.entry(neighbour.end)) for neighbour in first_few):
                return True
        elif is_kin(entry) and not CONTENT.match(name):
            return True
    if MANY.match(name):
        return all(_is_empty(view, value) for value in values)
    if ONWARD.match(name) and kinds[0].endswith("Node"):
        return True  # even if it holds something else by mistake
    return is_named_as_link and None in values


def _is_empty(view: View, links: Value) -> bool:
    """Return whether a value is None, or a container with nothing but None in it."""
    entry = view.entry(links)
    return links is None or (entry.shape in CONTAINERS and _is_all_none(entry.items))


def _add_links(family: Family, values: dict[str, list[Value]], sure: list[str]) -> None:
    """Add the `sure` links and, now that these objects are known to be nodes, the unused ones."""
    links = [name for name in family.links if name not in family.spare]
    for name in values:
        is_unused_way_back = _leads_back(name) and _is_all_none(values[name])
        is_named = ONWARD.match(name) or SIDEWAYS.match(name) or is_unused_way_back
        if (name in sure or is_named) and name not in links:
            links.append(name)
    family.spare = _spare_attributes(values, links)
    if family.spare:  # in the order of the attributes, so that each keeps its side
        links = [name for name in dict.fromkeys([*values, *links]) if name in links + family.spare]
    family.links = sorted(links, key=_leads_back)[:MAX_LINKS]


def _spare_attributes(values: dict[str, list[Value]], links: list[str]) -> list[str]:
    """Return the attributes that hold only None, and so may be links that are not used yet."""
    if any(pattern.match(link) for link in links for pattern in (ONWARD, SIDEWAYS, MANY)):
        return []  # these nodes say which their links are
    others = [name for name in values if name not in links]
    spare = [name for name in others if _is_all_none(values[name]) and not CONTENT.match(name)]
    if spare == others:
        spare = spare[1:]  # a node holds something, if only None
    return spare[: max(0, MAX_LINKS - len(links))]


def _leads_back(link: str) -> bool:
    return bool(BACKWARD.match(link) or UPWARD.match(link))


def _is_all_none(values: list[Value]) -> bool:
    return values.count(None) == len(values)


def _is_chain(view: View, family: Family, sample: list[int]) -> bool:
    """Return whether the nodes stand in a line, and do not branch."""
    if family.has_many:
        return False
    links = family.downward_links
    if len(links) < 2:
        return True
    if len(links) > 2:
        return any(map(ONWARD.match, links))
    # Two links make a doubly linked list if one undoes the other, and a binary tree if not.
    there, back = links
    round_trips = 0
    for node in sample:
        neighbour = view.entry(view.entries[node].fields.get(there))
        if neighbour.fields.get(back) == Ref(node):
            round_trips += 1
    if SIDEWAYS.match(there):
        return round_trips > 1  # half way through a rotation, one pair in a tree does this too
    return bool(round_trips or ONWARD.match(there) or ONWARD.match(back) or BACKWARD.match(back))
