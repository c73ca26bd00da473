"""A shape is drawn only if the data proves it, a name says it outright, or `drawn_as` tells it."""

import heapq
import re
import sys
from random import Random

import pytest

from snakekit import Node, drawn_as, show, step_through
from snakekit.visuals.diagrams.sketch import TROUBLE
from snakekit.visuals.structures import structure_svg
from tests.visuals.specimens import Coloured, Holder, holder


def slots_in_tree(picture):
    return sorted(map(int, re.findall(r"\(\[(\d+)\]\)", picture.description)))


@pytest.mark.parametrize(
    "thing",
    [
        holder("MaxHeap", items=[sys.maxsize, 9, 5, 3, 0, 0], size=3),
        holder("MaxHeap", items=[0, 9, 5, 3]),
        holder("MaxHeap", items=[0, 9, 5, 3], capacity=4),
        holder("MinHeap", items=[0, 1, 2, 9, 3], count=4),
        holder("MinHeap", items=[2, 7, 4, 1], size=3),
        holder("MinHeap", items=[float("-inf"), 1, 2]),
        holder("MinHeap", items=[(0, None), (1, "a")]),
        holder("MinHeap", items=["unused", 1, 2]),
        holder("Heap", items=[1, 2, 3, 4, 5], size=5, children_each=3),
        holder("Queue", heap=[2, 7, 4, 1], places={2: 0}, used=3),
        holder("Stats", heap_sizes=[1, 2, 3]),
    ],
)
def test_a_heap_in_doubt_is_only_a_row(thing):
    assert "Slots" in repr(show(thing)) and slots_in_tree(show(thing)) == []


def test_a_list_that_is_called_a_heap():
    assert slots_in_tree(show(heap=[0, 1, 2])) == [0, 1, 2]
    assert slots_in_tree(show(heap=[9, 4, 3, 7])) == [0, 1, 2, 3]  # half way through a pop
    assert slots_in_tree(show(holder("MinHeap", items=[0, 1, 2], size=3))) == [0, 1, 2]
    assert slots_in_tree(show(heap=[None, 1, 2])) == []
    assert slots_in_tree(show(heap=[0, 9, 5, 3])) == []
    assert slots_in_tree(show(heap=[2, 7, 4, 1], size=3)) == []


def test_a_heap_has_just_its_own_items_in_its_tree_or_has_no_tree():
    rng = Random(5)
    for _ in range(400):
        items = rng.sample(range(50), rng.randint(1, 6))
        heapq.heapify(items)
        filler = rng.choice([[], [None], [0], [-1], [float("-inf")]])
        leftovers = rng.choice([[], [None], [rng.randrange(50)], [0, 0]])
        size_name = rng.choice(["size", "count", "n", "_used"])
        heap = holder("Heap", items=filler + items + leftovers, **{size_name: len(items)})
        in_use = list(range(len(filler), len(filler) + len(items)))
        assert slots_in_tree(show(heap)) in ([], in_use)
        told = drawn_as(heap, "heap", start=len(filler), size=size_name)
        assert slots_in_tree(show(told)) == in_use


def test_the_stepper_gives_the_thing_itself_and_reads_its_size_at_each_step():
    def push(pile, item):
        pile.count += 1
        pile.items[pile.count] = item

    pile = holder("Pile", items=[0, 9, 0], count=1)
    steps = step_through(push, drawn_as(pile, "heap", start=1, size="count"), item=5).steps
    assert [slots_in_tree(step.picture) for step in steps] == [[1], [1, 2], [1, 2]]
    assert pile.items == [0, 9, 5]


def test_a_told_shape_is_the_same_everywhere():
    told = drawn_as([2, 4, 3], "heap", name="waiting")
    assert repr(told).startswith("waiting → list") and told.svg == show(told).svg
    assert ">[2]<" in structure_svg(told) and "text/html" in told._repr_mimebundle_()


def test_any_name_may_be_shown():
    assert repr(show(shape=1, size=2, marks=3)) == "shape = 1,  size = 2,  marks = 3."


def test_a_told_shape_beats_a_name_and_the_data():
    assert slots_in_tree(show(heap=drawn_as([1, 2], "row"))) == []
    assert "Slots: 0: [1]" in repr(drawn_as([[1], [2]], "row"))
    assert "Entries" in repr(drawn_as({0: [1], 1: [0]}, "table"))
    ring = drawn_as(["c", "x", "a", "b"], "ring", start=2, size=3, marks={"oldest": 2})
    assert "<circle" in ring.svg and ">oldest<" in ring.svg and "'x', not in use" in repr(ring)


@pytest.mark.parametrize("shape", ["row", "table", "ring", "heap", "graph", "chain", "tree"])
def test_anything_can_be_told_any_shape(shape):
    for thing in (None, 3, [], [1], {1}, {1: 2}, {1: []}, {1: [2]}, Node(1), Holder(a=[1], b=2)):
        for start, size in ((0, None), (5, None), (0, 0), (1, 9)):
            assert drawn_as(thing, shape, start=start, size=size).svg


@pytest.mark.parametrize("options", [{"shape": "hepa"}, {"size": -1}, {"start": "first"}])
def test_a_slip_in_telling_is_refused(options):
    with pytest.raises(ValueError, match="hepa|-1|first"):
        drawn_as([1], **{"shape": "heap"} | options)


def test_records_are_drawn_once_whatever_their_class_is_called():
    told = repr(show(heap=[holder("Node", name="a", cost=1), holder("Node", name="b", cost=2)]))
    assert "Tree:" in told and "Nodes:" not in told and "link" not in told
    assert "Nodes:" not in repr(show(heap=[Node(1), Node(2)]))


@pytest.mark.parametrize("order", ["lrv", "vlr", "lvr"])
def test_a_tree_with_only_right_links_is_a_tree(order):
    def branch(v, r=None):
        values = {"l": None, "r": r, "v": v}
        return Holder(**{name: values[name] for name in order})

    root = branch(5, branch(8))
    assert repr(show(root)) == "Tree: 5 has r 8; 8."
    assert "whose r is the node" in repr(drawn_as(root, "chain"))


def test_an_attribute_that_is_none_does_not_end_a_chain():
    chain = Holder(key=1, note=None, next=Holder(key=2, note=None, next=None))
    assert "0: 1, None → 2, None" in repr(show([chain, None]))


def test_a_record_that_holds_a_chain_is_no_bucket():
    assert "Player(70, Node(1))" in repr(show([holder("Player", score=70, trail=Node(1))]))


def test_a_chain_in_a_bucket_starts_at_its_first_node():
    last = Node(2)
    assert "0: 1 → 2" in repr(show([holder("Queue", last=last, first=Node(1, last), size=2)]))


def test_only_a_name_makes_a_sentinel():
    nil = Coloured(None, "black", None)
    root = Coloured(5, "black", nil)
    assert "sentinel" not in repr(show(root)) and "also has" in repr(show(root))
    assert "sentinel are not drawn" in repr(drawn_as(root, "tree", marks={"nil": nil}))


def test_a_dict_is_a_graph_only_if_there_is_one_way_to_read_it():
    for doubtful in ({1: [1, 2], 2: [2, 3]}, {0: [(1, 0)], 1: [(0, 0)]}):
        assert "Entries" in repr(show(doubtful))
        assert "Graph" in repr(show(graph=doubtful)) and "Graph" in repr(
            drawn_as(doubtful, "graph")
        )
    assert "0 leads to 1 1; 1 leads to 0 7" in repr(show({0: [(1, 1)], 1: [(7, 0)]}))


def test_a_number_is_no_index_unless_it_is_called_an_end():
    assert ">top<" not in show(holder("Scores", scores=[5, 1, 0], top=1)).svg


def test_a_class_with_the_name_of_one_of_ours_has_no_fault():
    assert TROUBLE not in show(holder("LinkedBase", head=Node(1), tail=None, length=1)).svg


def test_plain_values_under_the_name_of_a_link_are_still_drawn():
    rooms = [holder("Node", id=0, neighbours=[1]), holder("Node", id=1, neighbours=[])]
    assert repr(show(rooms)) == "list. Slots: 0: Node(0, [1]); 1: Node(1, [])."
    assert repr(show(holder("SpanNode", left=0, right=5))) == "SpanNode: left = 0, right = 5."
    assert "left [1, 2]" in repr(show(Holder(key=3, left=[1, 2], right=None)))
