import time
from collections import deque

import pytest

from snakekit import TreeNode
from snakekit.bodies import ArrayBase, LinkedBody, Node, RingBody, shift
from snakekit.visuals.diagrams.sketch import CHANGED
from snakekit.visuals.frames import Camera
from snakekit.visuals.stepper import MAX_STEPS, NOT_AWAITED, NOT_STARTED, NOT_WRITTEN, step_through
from tests.visuals.specimens import Pile, search_tree


def words(slides):
    return [step.picture.description for step in slides.steps]


def test_each_line_is_shown_before_it_runs_and_the_call_is_real():
    cells = [(2, 0), (1, 0)]
    steps = step_through(shift, cells, head=(3, 0)).steps
    assert [step.text[:9] for step in steps] == [
        "for index",
        "cells[ind",
        "for index",
        "cells[0] ",
        "",
    ]
    assert "0: (2, 0); 1: (1, 0)" in steps[1].picture.description
    assert "0: (2, 0); 1: (2, 0)" in steps[2].picture.description
    assert [CHANGED.fill in step.picture.svg for step in steps] == [False, False, True, False, True]
    assert ">index</text>" in steps[1].picture.svg
    assert steps[-1].caption == "Finished. It returned None."
    assert cells == [(3, 0), (2, 0)]


def test_a_dropped_node_is_lost():
    slides = step_through(LinkedBody([(2, 0), (1, 0)]).pop)
    assert "(1, 0) [tail]" in words(slides)[0]
    assert "(1, 0) [lost]" in words(slides)[-1]
    assert slides.steps[-1].caption == "Finished. It returned (1, 0)."


def test_walking_past_a_node_does_not_lose_it():
    def walk(node):
        while node is not None:
            node = node.next

    told = " ".join(words(step_through(walk, Node((1, 0), Node((2, 0))))))
    assert "(2, 0) [node]" in told and "lost" not in told


def test_a_node_that_only_a_calling_function_holds_is_not_lost():
    def helper():
        return 1

    def outer():
        spare = Node((1, 0))
        helper()
        return spare

    slides = step_through(outer)
    assert slides.steps[2].text == "return 1"
    assert "(1, 0) [spare]" in words(slides)[2]


def test_printed_lines_appear_as_they_are_printed():
    def chatter():
        print("one")
        print("two")

    assert [step.printed for step in step_through(chatter).steps] == ["", "one", "one\ntwo"]


def test_rebinding_shows_two_lists():
    def rebind(cells):
        cells = [(9, 9)]
        return cells

    assert words(step_through(rebind, [(1, 0)]))[1] == (
        "given → list. Slots: 0: (1, 0). cells → list. Slots: 0: (9, 9)."
    )


def test_faults_are_named_only_once_the_call_is_over():
    class Forgetful(LinkedBody):
        def appendleft(self, cell):
            self.head.next = Node(cell)
            self.head = self.head.next

    told = words(step_through(Forgetful([(1, 0)]).appendleft, (2, 0)))
    assert ["a walk from tail finds 2" in text for text in told] == [False, False, True]


def test_it_follows_the_learners_helpers_but_not_the_kits():
    class Mine(RingBody):
        def grow(self):
            self.note = "grown"

    lines = [step.text for step in step_through(Mine([(1, 0)], 1).appendleft, (2, 0)).steps]
    assert 'self.note = "grown"' in lines
    assert "self.writes += 1" not in lines


def test_a_stub_is_not_written_yet():
    class Mine(ArrayBase):
        def pop(self):
            """Remove the tail."""
            ...

    assert [step.caption for step in step_through(Mine([(1, 0)]).pop).steps] == [NOT_WRITTEN]


def test_an_exception_ends_on_its_line():
    def overrun(cells):
        index = 5
        return cells[index]

    slides = step_through(overrun, [(1, 0)])
    assert "IndexError" in slides.notice
    assert slides.steps[-1].text == "return cells[index]"
    assert "index = 5" in words(slides)[-1]


def test_an_endless_loop_is_stopped_and_its_steps_capped():
    def spin(node):
        while node is not None:
            node.next = node

    slides = step_through(spin, Node((1, 0)))
    assert len(slides.steps) == MAX_STEPS + 1
    assert "did not finish" in slides.notice
    assert f"Only the first {MAX_STEPS} steps" in slides.steps[-1].caption


def test_a_function_with_no_lines_shows_its_result():
    assert words(step_through(deque([(1, 0)]).appendleft, (2, 0))) == [
        "deque. Slots: 0: (2, 0); 1: (1, 0)."
    ]


def test_wrong_arguments_are_told_calmly():
    assert "missing 1 required" in step_through(shift, [(1, 0)]).notice


def test_a_call_in_place_of_a_function_is_refused():
    with pytest.raises(TypeError, match="Leave out the brackets"):
        step_through(LinkedBody([(1, 0)]).pop())


def test_code_and_output_stay_text():
    def shout():
        print("<script>")

    page = step_through(shout)._repr_html_()
    assert "<script>" not in page and "Printed:\n&lt;script&gt;" in page


def test_the_last_picture_leaves_each_variable_where_it_was():
    def drop_last(node):
        while node.next.next is not None:
            node = node.next
        node.next = None

    assert words(step_through(drop_last, Node(1, Node(2, Node(3)))))[-1] == (
        "Nodes: 1 [given], whose next is the node 2; 2 [node], whose next is None; "
        "3 [lost], whose next is None."
    )


@pytest.mark.parametrize("keeps", [False, True])
def test_a_node_is_lost_only_if_nothing_at_all_refers_to_it(keeps):
    body = LinkedBody([(2, 0), (1, 0)])
    elsewhere = {"node": body.tail if keeps else None}
    assert ("lost" in words(step_through(body.pop))[-1]) is not keeps
    assert bool(elsewhere["node"]) is keeps


def test_nodes_behind_a_plain_holder_are_not_lost():
    told = words(step_through(Pile([1, 2]).push, 3))
    assert "lost" not in " ".join(told) and "3 [top]" in told[-1]


def test_nodes_that_only_refer_to_each_other_are_lost():
    def forget(pile):
        pile.top.next.next = pile.top
        pile.top = None

    assert words(step_through(forget, Pile([1, 2])))[-1].count("[lost]") == 2


def test_recursion_shows_its_call_stack_on_the_way_down_and_up():
    def total(numbers, count):
        return count and numbers[count - 1] + total(numbers, count - 1)

    steps = step_through(total, [5, 6], 2).steps
    assert [len(step.calls) for step in steps] == [0, 2, 3, 3, 2, 0]
    assert steps[4].caption == "This call of total returns 5."
    assert [call.partition(", line")[0] for call in steps[2].calls] == [
        f"total(numbers, count={count})" for count in (0, 1, 2)
    ]
    assert "total(numbers, count=0)" in step_through(total, [5, 6], 2)._repr_html_()
    assert "… 21 more calls" in step_through(total, [1] * 30, 30).steps[30].calls


def test_a_variable_deep_in_a_big_tree_is_drawn():
    def largest(node):
        while node.right:
            node = node.right
        return node

    slides = step_through(largest, search_tree(range(30)))
    assert all("[node" in text for text in words(slides)) and not slides.notice
    assert "29 (size 1) [node, returned]" in words(slides)[-1]


def test_every_step_on_a_long_body_is_shown_and_only_the_last_reads_it_all():
    told = words(step_through(LinkedBody([(x, 0) for x in range(10_000)]).pop))
    assert len(told) == 7 and "+ more" in told[0]
    assert "9,996 more" in told[-1] and "a walk" not in told[-1]


def test_a_comprehension_keeps_its_variables_in_a_function_and_in_a_class():
    def build(size):
        class Table:
            rows = [row * 2 for row in range(3)]

        return [cell + 1 for cell in range(size)] + Table.rows

    assert step_through(build, 2).steps[-1].caption == "Finished. It returned [1, 2, 0, 2, 4]."


def test_the_time_that_drawing_takes_is_not_the_learners(monkeypatch):
    spent, shoot, real_clock = [0], Camera.shoot, time.process_time

    def slow_shoot(camera, stack):
        spent[0] += 1
        return shoot(camera, stack)

    def count(limit):
        for _ in range(limit):
            sum(range(20_000))

    monkeypatch.setattr(Camera, "shoot", slow_shoot)
    monkeypatch.setattr(time, "process_time", lambda: real_clock() + spent[0])
    assert step_through(count, 80).notice == ""


def test_a_bound_after_the_last_record_has_its_arrow():
    def search(table, low, high):
        return table[low]

    svg = step_through(search, [(27, "Racer"), (34, "Mamba")], 0, 2).steps[0].picture.svg
    assert ">low</text>" in svg and ">high</text>" in svg and ">2</text>" in svg


def test_a_tree_node_is_told_by_its_first_value_alone():
    slides = step_through(lambda: TreeNode(40, TreeNode(20), count=3))
    assert slides.steps[-1].caption == "Finished. It returned TreeNode(40, …)."


def scores(node):
    if node:
        yield from scores(node.left)
        yield node.score


def test_a_generator_is_run_and_each_value_has_a_step():
    steps = step_through(scores, TreeNode(2, TreeNode(1))).steps
    yields = [step.caption[:11] for step in steps if "yields" in step.caption]
    assert yields == ["It yields 1", "It yields 2"]
    assert steps[0].text == "if node:" and steps[-1].caption == "Finished. It yielded 1, 2."
    assert step_through(scores, None).steps[-1].caption == "Finished. It yielded nothing."


def test_a_value_is_told_as_it_was_when_it_was_yielded():
    def growing(cells):
        yield cells
        cells.append(1)
        yield cells
        return "done"

    caption = step_through(growing, []).steps[-1].caption
    assert caption == "Finished. It yielded [], [1], and returned 'done'."


def test_a_generator_with_no_end_is_no_fault():
    def ones():
        while True:
            yield 1

    slides = step_through(ones)
    assert not slides.notice and slides.steps[-1].caption.endswith("We asked for no more.")


def test_an_error_in_a_generator_ends_on_its_line():
    def broken():
        yield 1
        yield 1 / 0

    slides = step_through(broken)
    assert "ZeroDivisionError" in slides.notice and slides.steps[-1].text == "yield 1 / 0"
    assert repr(slides).count("It yields") == 1


def test_a_generator_that_a_function_returns_is_left_alone():
    assert step_through(lambda: scores(None)).steps[-1].caption == NOT_STARTED


@pytest.mark.filterwarnings("error")
def test_an_async_function_is_said_not_to_have_run():
    async def add(cells):
        cells.append(1)

    async def each(cells):
        yield cells.pop()

    for function in (add, each):
        cells = [0]
        assert [step.caption for step in step_through(function, cells).steps] == [NOT_AWAITED]
        assert cells == [0]
