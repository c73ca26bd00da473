"""Lesson 08: the board as text, and on a canvas."""

EXERCISES = ["board_text", "fill_cell", "draw", "draw_changes"]
