"""Lesson 06: what happens when the snake meets a wall, or itself."""

EXERCISES = ["hits_wall", "hits_self", "wrap", "safe_move"]
STRETCH = ["safe_move"]
