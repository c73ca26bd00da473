"""Lesson 07: eating the food, and placing the next fairly."""

EXERCISES = ["eats", "place_food"]
