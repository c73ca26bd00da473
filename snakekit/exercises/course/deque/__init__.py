"""Lesson 03: a body in a ring of slots, where only the two ends move."""

EXERCISES = ["RingBody", "TwoWayRing"]
STRETCH = ["TwoWayRing"]
