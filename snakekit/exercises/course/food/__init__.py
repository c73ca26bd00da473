"""Lesson 07: eating the food, and placing the next fairly."""

EXERCISES = ["eats", "place_food", "place_food_quickly"]
STRETCH = ["place_food_quickly"]
