"""Lesson 07: `eats` and `place_food`."""
