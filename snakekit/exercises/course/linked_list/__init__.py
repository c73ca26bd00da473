"""Lesson 02: functions on a chain of nodes, and then a body made of one."""

EXERCISES = ["count_nodes", "add_after", "reverse_links", "LinkedBody"]
STRETCH = ["reverse_links"]
