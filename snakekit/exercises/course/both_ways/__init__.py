"""Lesson 15: a doubly linked body."""

EXERCISES = ["link_between", "unlink", "TwoWayBody"]
