"""Lesson 05: the rules that steer the snake and move it."""

EXERCISES = ["next_head", "turn", "move", "turn_left"]
STRETCH = ["turn_left"]
