"""Lesson 11: measuring drift, and a loop that has none."""

EXERCISES = ["drift", "steady_loop", "next_deadline"]
STRETCH = ["next_deadline"]
