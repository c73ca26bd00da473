"""Lesson 16: a hash function, a hash table of cells, and free cells to draw from in O(1)."""

EXERCISES = ["hash_cell", "CellSet", "FreeCells", "enemies", "ProbingSet"]
STRETCH = ["enemies", "ProbingSet"]
