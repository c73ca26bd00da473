"""Lesson 00: three small functions on cells, to learn how checks work."""

EXERCISES = ["cell_below", "same_row", "straight_snake"]
