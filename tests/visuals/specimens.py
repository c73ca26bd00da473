"""Structures in the many styles that courses and textbooks use, each with words its picture has."""

import heapq
from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from snakekit import Node
from snakekit.bodies import ArrayBody, LinkedBody, RingBody
from snakekit.exercises.course.objects import Coordinate, Snake

T = TypeVar("T")
SPECIMENS = {}


def specimen(*words):
    def add(make):
        SPECIMENS[make.__name__] = make, words
        return make

    return add


class Pile:
    def __init__(self, values=()):
        self.top = None
        for value in values:
            self.push(value)

    def push(self, value):
        self.top = Node(value, self.top)


@specimen("Nodes: 2 [top], whose next is the node 1; 1, whose next is None.")
def plain_holder():
    return Pile([1, 2])


class Sentinels:
    class _Link:
        __slots__ = "_element", "_prev", "_next"

        def __init__(self, element, prev, next):
            self._element, self._prev, self._next = element, prev, next

    def __init__(self, values):
        self._header = self._Link(None, None, None)
        self._trailer = self._header._next = self._Link(None, self._header, None)
        self._size = len(values)
        for value in values:
            last = self._trailer._prev
            last._next = self._trailer._prev = self._Link(value, last, self._trailer)


@specimen("None [_header]", "'b', whose _next is the node 'c' and _prev is the node 'a'")
def two_way_with_sentinels():
    return Sentinels("abc")


class Holder:
    def __init__(self, **parts):
        vars(self).update(parts)


def holder(name, /, **parts):
    return type(name, (Holder,), {})(**parts)


class Bead:
    def __init__(self, cell):
        self.cell, self.toward_head, self.toward_tail = cell, self, self


@specimen("(2, 0), whose toward_head is the node None and toward_tail is the node (1, 0)")
def two_way_circle():
    beads = [Bead(cell) for cell in (None, (0, 0), (1, 0), (2, 0))]
    for bead, after in zip(beads, beads[1:] + beads[:1], strict=True):
        bead.toward_head, after.toward_tail = after, bead
    return holder("TwoWayBody", end=beads[0], length=3)


@dataclass
class Item(Generic[T]):
    data: T
    next_node: "Item[T] | None" = None


@specimen("'Cy' [last], whose next_node is the node 'Al'")
def circular_dataclass():
    last = Item("Cy")
    last.next_node = Item("Al", Item("Bo", last))
    return holder("CircularList", last=last)


@specimen("_items → list", "0: '('; 1: '['; 2: '{'")
def stack_on_a_list():
    return holder("Stack", _items=list("([{"))


@specimen("inbox → Stack", "outbox → list", "0: 2; 1: 1")
def queue_of_two_stacks():
    return holder("Queue", inbox=holder("Stack", items=[3, 4]), outbox=[2, 1])


@specimen("front = 4, rear = 0", "4: 'x'")
def circular_queue():
    return holder("CircularQueue", queue=["z", None, None, None, "x", "y"], front=4, rear=0)


class Branch:
    def __init__(self, key, parent=None):
        self.key, self.left, self.right, self.parent, self.size = key, None, None, parent, 1


class Leaf:
    def __init__(self, val, *_):
        self.left = self.right = None
        self.val = val


def search_tree(keys, kind=Branch):
    root = kind(keys[0])
    for key in keys[1:]:
        node = root
        while node:
            if kind is Branch:
                node.size += 1
            side = "left" if key < (node.key if kind is Branch else node.val) else "right"
            parent, node = node, getattr(node, side)
        setattr(parent, side, kind(key, parent))
    return root


@specimen("50 (size 8) [root] has left 30, right 70", "70 (size 3) has right 90")
def tree_with_parents_and_sizes():
    return holder("SearchTree", root=search_tree([50, 30, 70, 20, 40, 90, 80, 35]))


@specimen("8 has left 3, right 10", "14 has left 13")
def bare_binary_tree():
    return search_tree([8, 3, 10, 1, 6, 14, 4, 7, 13], Leaf)


@specimen("0 has right 1", "13 more in 13 levels", "18 has right 19", "has 20 levels")
def tree_of_rising_keys():
    return search_tree(range(20), Leaf)


class Coloured:
    def __init__(self, key, color, nil):
        self.key, self.color, self.left, self.right, self.p = key, color, nil, nil, nil


@specimen("[root] has left 2, right 8;", "links to the sentinel are not drawn")
def tree_with_a_sentinel():
    nil = Coloured(None, "black", None)
    root = Coloured(5, "black", nil)
    root.left, root.right = Coloured(2, "red", nil), Coloured(8, "red", nil)
    root.left.p = root.right.p = root
    return holder("RedBlackTree", nil=nil, root=root)


class Secretive:
    def __init__(self, key, right=None):
        self.__key, self.__left, self.__right = key, None, right


@specimen("1 has right 2")
def tree_with_private_names():
    return Secretive(1, Secretive(2))


@specimen("+ more")
def wide_tree():
    return Folder("all", [Folder(str(number)) for number in range(100)])


@specimen("40: (0, 40), (1, 39)", "Lines: 64. Empty: 62. Longest: 30.")
def crowded_buckets():
    buckets = [[] for _ in range(64)]
    buckets[7], buckets[40] = [(3, 4)], [(x, 40 - x) for x in range(30)]
    return holder("CellSet", buckets=buckets, length=31)


@specimen("299", "more")
def big_tree():
    return search_tree([key * 617 % 1009 for key in range(1, 300)])


@dataclass
class Folder:
    name: str
    children: list = field(default_factory=list)


@specimen("'home' has 'docs', 'music', 'todo'", "'docs' has 'cv', 'notes'")
def tree_with_children():
    docs = Folder("docs", [Folder("cv"), Folder("notes")])
    return Folder("home", [docs, Folder("music", [Folder("jazz")]), Folder("todo")])


class TrieNode:
    def __init__(self):
        self.children, self.is_word = {}, False


@specimen("has 'a' is_word False, 'o' is_word False", "is_word True")
def trie():
    root = TrieNode()
    for word in ("at", "an", "on"):
        node = root
        for letter in word:
            node = node.children.setdefault(letter, TrieNode())
        node.is_word = True
    return holder("Trie", root=root)


class Expression:
    pass


@dataclass
class Number(Expression):
    value: int


@dataclass
class Operation(Expression):
    sign: str
    left: Expression
    right: Expression


@specimen("'*' has left '+', right 4")
def tree_of_several_classes():
    return Operation("*", Operation("+", Number(1), Number(2)), Number(4))


@specimen("0: (0, 0), (3, 5); 1: []; 2: (1, 1)")
def buckets_of_lists():
    buckets = [[(0, 0), (3, 5)], [], [(1, 1)], [(2, 1), (10, 9), (1, 2)], [], [], [(3, 3)], []]
    return holder("CellSet", buckets=buckets, length=7)


class Entry:
    def __init__(self, key, value, next=None):
        self.key, self.value, self.next = key, value, next


@specimen("0: None; 1: 'fig', 3 → 'yam', 1")
def buckets_of_chains():
    table = [None, Entry("fig", 3, Entry("yam", 1)), None, Entry("nut", 9)]
    return holder("HashMap", table=table, count=3)


@specimen("0: 8 → 4", "2: 6")
def buckets_of_holders():
    return holder("HashTable", slots=[Pile([4, 8]), Pile(), Pile([6]), Pile()])


@specimen("'A' leads to 'B', 'C'", "'E' leads to nothing")
def adjacency_lists():
    return {"A": ["B", "C"], "B": ["A", "D"], "C": ["A", "D"], "D": ["E"], "E": []}


@specimen("0 leads to 1 4, 2 1")
def weighted_graph():
    roads = {0: [(1, 4), (2, 1)], 1: [(3, 1)], 2: [(1, 2), (3, 5)], 3: [(0, 7), (2, 6)]}
    return holder("Graph", roads=defaultdict(list, roads))


@specimen("(0, 0) leads to (1, 0) 1, (0, 1) 1")
def graph_of_cells():
    cells = [(x, y) for x in range(4) for y in range(3) if (x, y) != (1, 1)]
    ways = ((1, 0), (0, 1), (-1, 0), (0, -1))
    near = {(x, y): [(x + dx, y + dy) for dx, dy in ways] for x, y in cells}
    return {cell: {end: 1 for end in ends if end in near} for cell, ends in near.items()}


class Vertex:
    def __init__(self, id):
        self.id, self.connected_to = id, {}


@specimen("'a' leads to 'b' 5, 'c' 2")
def vertices_with_neighbours():
    vertices = {name: Vertex(name) for name in "abcd"}
    for start, end, weight in ("ab5", "ac2", "cb1", "bd3", "da8"):
        vertices[start].connected_to[vertices[end]] = int(weight)
    return holder("Graph", vertices=vertices)


@specimen("Slots: 0: 1; 1: 3", "Tree: 1 ([0]) has left 3, right 2")
def heap():
    return holder("MinHeap", items=[1, 3, 2, 7, 4, 5, 9, 8, 10, 6])


@specimen("Slots: 0: 0; 1: 5")
def heap_from_slot_one():
    return holder("BinHeap", heapList=[0, 5, 9, 11, 14, 18], currentSize=5)


@specimen("(1, (4, 0)) ([0]) has left")
def priority_queue():
    waiting = [(cost, (5 - cost, 0)) for cost in (5, 3, 1, 4, 2, 6)]
    heapq.heapify(waiting)
    return holder("PriorityQueue", _heap=waiting)


@specimen("'ann': 12; 'bo': [7, 9]", "{'level': 2}")
def dictionary():
    return {"ann": 12, "bo": [7, 9], (1, 2): None, "save": {"level": 2}}


@specimen("Members: (1, 0); (2, 0); (2, 1)")
def set_of_cells():
    return {(2, 1), (1, 0), (2, 0)}


@specimen("0: 1, 0, 0; 1: 0, 1, 0")
def grid():
    return [[1, 0, 0], [0, 1, 0], [0, 0, 1]]


class Score(NamedTuple):
    name: str
    points: int


@specimen("'Ann', 120")
def records():
    return deque([Score("Ann", 120), Score("Bo", 90), Score("Cy", 40)])


@specimen("direction = (1, 0)", "0: Coordinate(2, 1)")
def snake_of_coordinates():
    return Snake([Coordinate(2, 1), Coordinate(1, 1), Coordinate(0, 1)], (1, 0))


@specimen("Coordinate: x = 2, y = 1")
def coordinate():
    return Coordinate(2, 1)


@specimen("'a': #1 Entry('a', 1)", "'a', 1 [#1, newest]")
def cache():
    old = Entry("b", 2)
    new = Entry("a", 1, old)
    return holder("Cache", index={"a": new, "b": old}, newest=new)


def cells(length):
    return [(x, 10) for x in range(length + 6, 6, -1)]


@specimen("ArrayBody: length = 3")
def array_body():
    return ArrayBody(cells(3))


@specimen("LinkedBody: length = 30")
def linked_body():
    return LinkedBody(cells(30))


@specimen("RingBody: length = 5")
def ring_of_8():
    body = RingBody(cells(4), 8)
    body.appendleft((11, 10))
    return body


@specimen("RingBody: length = 9")
def ring_of_16():
    return RingBody(cells(9), 16)


@specimen("RingBody: length = 40")
def ring_of_80():
    return RingBody(cells(40))
