from dataclasses import dataclass
from itertools import pairwise

import pytest

from snakekit import Node, check


@dataclass
class OwnNode:
    cell: tuple
    next: object = None


def count_by_recursion(first):
    return 0 if first is None else 1 + count_by_recursion(first.next)


def add_own_node(end, place):
    end.next = OwnNode(place)
    return end.next


def reverse_with_a_list(node):
    seen = [None]
    while node:
        seen.append(node)
        node = node.next
    for before, after in pairwise(seen):
        after.next = before
    return seen[-1]


def copies_one_cell_at_a_time(length):
    capacity, copies = 1, 0
    for held in range(length):
        if held == capacity:
            copies, capacity = copies + held, 2 * capacity
    return copies


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("count_nodes", count_by_recursion),
        ("add_after", add_own_node),
        ("reverse_links", reverse_with_a_list),
        ("growth", lambda numbers: [b / a for a, b in pairwise(numbers)]),
        ("copies_to_reach", copies_one_cell_at_a_time),
        (
            "crossing",
            lambda *rows: min((n for n, a, b in zip(*rows, strict=True) if b < a), default=None),
        ),
    ],
)
def test_unusual_right_answers_pass(name, answer):
    assert check(answer, name).passed


def count_by_eating_the_chain(node):
    count = 0 if node is None else 1
    while node and node.next:
        node.next = node.next.next
        count += 1
    return count


def add_a_circle(last, cell):
    last.next = Node(cell, next=last)
    return last.next


def reverse_but_keep_the_first_link(node):
    if node is None:
        return None
    previous, node = node, node.next
    while node:
        node.next, previous, node = previous, node, node.next
    return previous


@pytest.mark.parametrize(
    ("name", "answer", "told"),
    [
        ("count_nodes", count_by_eating_the_chain, "changes its argument node"),
        ("add_after", add_a_circle, "next=Node"),
        ("add_after", lambda last, cell: Node(cell), "does not link to it"),
        ("reverse_links", reverse_but_keep_the_first_link, "nodes in the chain: 2"),
    ],
)
def test_damage_to_the_chain_fails_with_three_pictures(name, answer, told):
    result = check(answer, name)
    assert not result.passed
    assert told in result.message
    assert [len(panel.pictures) for panel in result.verdicts[0].example.panels] == [1, 1, 1]
