"""Lesson 01: a body in a row of slots, where every cell moves to let a new head in."""

EXERCISES = ["shift", "ArrayBody"]
