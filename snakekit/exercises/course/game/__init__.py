"""Lesson 09: the tick, the keys and the game loop."""

EXERCISES = ["tick", "direction_for", "on_key", "next_direction", "game_loop"]
