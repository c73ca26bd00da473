"""Lesson 04: making sense of measurements."""

EXERCISES = ["growth", "crossing", "copies_to_reach"]
STRETCH = ["copies_to_reach"]
