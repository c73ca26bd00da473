"""Lesson 14: a stack, and recursion."""

EXERCISES = ["Stack", "steps_ahead", "flood_fill", "flood_fill_with_stack", "roomiest_way"]
STRETCH = ["roomiest_way"]
