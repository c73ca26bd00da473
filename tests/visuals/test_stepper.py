from collections import deque

import pytest

from snakekit.bodies import ArrayBase, LinkedBody, Node, RingBody, shift
from snakekit.visuals.diagrams.sketch import CHANGED
from snakekit.visuals.stepper import MOST_STEPS, NOT_WRITTEN, step_through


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
    assert len(slides.steps) == MOST_STEPS + 1
    assert "did not finish" in slides.notice
    assert f"Only the first {MOST_STEPS} steps" in slides.steps[-1].caption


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
