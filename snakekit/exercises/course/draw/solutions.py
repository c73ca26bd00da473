"""The board as text, and on a canvas."""

from typing import Any

from snakekit.bodies import Cell
from snakekit.engine.game import Game

GROUND = "#141c2b"
SNAKE = "#3ecf8e"
FOOD = "#ff6347"


def board_text(cells: list[Cell], food: Cell | None, width: int, height: int) -> str:
    """Return the board as one string of lines: # is snake, * is food, . is empty."""
    rows = []
    for y in range(height):
        row = ""
        for x in range(width):
            if (x, y) in cells:
                row += "#"
            elif (x, y) == food:
                row += "*"
            else:
                row += "."
        rows.append(row)
    return "\n".join(rows)


def fill_cell(canvas: Any, cell: Cell, size: int, colour: str) -> None:
    """Paint `cell` in `colour`. Each cell is `size` pixels wide and high."""
    x, y = cell
    canvas.fill_style = colour
    canvas.fill_rect(x * size, y * size, size, size)


def draw(canvas: Any, game: Game) -> None:
    """Paint the whole picture of `game`: the ground, the snake and the food."""
    size = canvas.width // game.width
    canvas.fill_style = GROUND
    canvas.fill_rect(0, 0, canvas.width, canvas.height)  # this covers the last picture
    for cell in game.body:
        fill_cell(canvas, cell, size, SNAKE)
    if game.food is not None:
        fill_cell(canvas, game.food, size, FOOD)


def draw_changes(canvas: Any, game: Game, old_tail: Cell) -> None:
    """Bring the last tick's picture up to date. `old_tail` is where the tail was in it."""
    size = canvas.width // game.width
    if old_tail != game.body[-1]:
        fill_cell(canvas, old_tail, size, GROUND)
    fill_cell(canvas, game.body[0], size, SNAKE)  # second: it may be on the old tail
    if game.food is not None:
        fill_cell(canvas, game.food, size, FOOD)
