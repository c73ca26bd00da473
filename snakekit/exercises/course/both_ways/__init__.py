"""Lesson 15: a doubly linked body."""

EXERCISES = ["link_between", "unlink", "TwoWayBody", "move_to_front"]
STRETCH = ["move_to_front"]
