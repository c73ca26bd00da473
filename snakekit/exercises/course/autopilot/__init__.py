"""Lesson 12: breadth-first search on a board, and a round trip."""

EXERCISES = ["neighbours", "shortest_path", "make_cycle"]
