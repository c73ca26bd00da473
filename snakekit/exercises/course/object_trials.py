"""How lesson 10's classes are tried. Each works with our other three, so it is judged alone."""

from collections import deque
from typing import Any

from snakekit.bodies import Cell
from snakekit.engine.directions import Direction
from snakekit.exercises.course.four_objects import Coordinate, Judge, Snake
from snakekit.exercises.plain import Opaque
from snakekit.visuals.board import Board

WIDTH, HEIGHT = 5, 3


def places(cells: list[Cell]) -> list[Coordinate]:
    return [Coordinate(x, y) for x, y in cells]


def as_cell(place: Any) -> Any:
    """Return a coordinate as plain data. Anything else is named, so that it cannot pass for one."""
    if hasattr(place, "x") and hasattr(place, "y"):
        return (place.x, place.y)
    return None if place is None else Opaque(f"a {type(place).__name__}, not a Coordinate")


def cells_of(snake: Any) -> list[Any]:
    return [as_cell(place) for place in snake.body]


def new_coordinate(kind: Any, cell: Cell) -> Any:
    place = kind(*cell)
    kind(9, 9)  # a second one must not change the first
    return {"x": place.x, "y": place.y}


def compare(kind: Any, cell: Cell, other: Any) -> Any:
    return kind(*cell) == (kind(*other) if isinstance(other, tuple) else other)


def tell_compare(cell: Cell, other: Any) -> str:
    return f"Coordinate{cell} == {'Coordinate' * isinstance(other, tuple)}{other!r}"


def move_coordinate(kind: Any, cell: Cell, direction: Direction) -> Any:
    place = kind(*cell)
    return {"returned": as_cell(place.moved(direction)), "place is then": as_cell(place)}


def new_snake(kind: Any, cells: list[Cell], direction: Direction) -> Any:
    snake = kind(places(cells), direction)
    kind(places([(4, 2)]), (0, 1))  # a second one must not change the first
    seen = {"body": cells_of(snake), "direction": snake.direction}
    return seen | {"body is a deque": isinstance(snake.body, deque)}


def look_ahead(kind: Any, cells: list[Cell], direction: Direction) -> Any:
    snake = kind(places(cells), direction)
    return {"returned": as_cell(snake.ahead()), "body": cells_of(snake)}


def advance(kind: Any, cells: list[Cell], direction: Direction, grows: list[bool]) -> Any:
    snake = kind(places(cells), direction)
    for grow in grows:
        snake.advance(grow)
    return {"body": cells_of(snake)}


def tell_snake(cells: list[Cell], direction: Direction = (1, 0), *calls: str) -> str:
    listed = ", ".join(f"Coordinate{cell}" for cell in cells)
    return "\n".join([f"snake = Snake([{listed}], {direction})", *calls])


def draw_snake(seen: Any, cells: list[Cell], direction: Direction, *_: Any) -> Board:
    marks = [seen["returned"]] if seen and "returned" in seen else []
    return Board(seen["body"] if seen else cells, WIDTH, HEIGHT, direction=direction, marks=marks)


def new_judge(kind: Any, width: int, height: int) -> Any:
    judge = kind(width, height)
    kind(9, 9)  # a second one must not change the first
    return {"width": judge.width, "height": judge.height}


def judge_snake(kind: Any, cells: list[Cell], width: int, height: int) -> Any:
    snake = Snake(places(cells), (1, 0))
    returned = kind(width, height).is_dead(snake)
    return {"returned": returned, "changed the snake": cells_of(snake) != cells}


def manage(kind: Any, cells: list[Cell], direction: Direction, food: Any, steps: int) -> Any:
    snake = Snake(places(cells), direction)
    manager = kind(snake, Judge(WIDTH, HEIGHT), food and Coordinate(*food))
    kind(Snake(places([(0, 0)]), (1, 0)), Judge(9, 9), None)  # must not change the first
    for _ in range(steps):
        manager.step()
    return {
        "snake": cells_of(manager.snake),
        "food": as_cell(manager.food),
        "score": manager.score,
        "status": manager.status,
    }


def tell_manager(cells: list[Cell], direction: Direction, food: Any, steps: int) -> str:
    made = f"manager = Manager(snake, Judge({WIDTH}, {HEIGHT}), {food and f'Coordinate{food}'})"
    return tell_snake(cells, direction, made, *["manager.step()"] * steps)


def draw_manager(seen: Any, cells: list[Cell], direction: Direction, food: Any, _: int) -> Board:
    cells, food = (seen["snake"], seen["food"]) if seen else (cells, food)
    return Board(cells, WIDTH, HEIGHT, food, direction)
