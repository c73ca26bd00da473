"""Lesson 00: small functions on cells, to learn how checks work."""

EXERCISES = ["cell_below", "same_row", "straight_snake", "way_to_food"]
STRETCH = ["way_to_food"]
