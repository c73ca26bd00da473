"""Lesson 19: a binary heap in a list, and two searches that run on it."""

EXERCISES = ["heap_push", "heap_pop", "dijkstra", "a_star", "hasty"]
STRETCH = ["hasty"]
