"""Keys to press, and the names of the directions."""

from snakekit import DOWN, LEFT, RIGHT, UP

WORDS = {UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT"}
ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
OTHER_KEYS = ["x", "Q", " ", "Enter", "Shift", "Alt", "Delete", "PageUp", "PageDown", "1", "wa", ""]
KEYS = [*ARROWS, *"wasdWASD", *OTHER_KEYS]
