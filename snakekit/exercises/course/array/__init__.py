"""Lesson 01: a body in a row of slots, where every cell moves to let a new head in."""

EXERCISES = ["shift", "ArrayBody", "shift_from_front"]
STRETCH = ["shift_from_front"]
