"""A plain game that keeps its free cells, for a board so small that they can all be drawn."""

from typing import Any

from snakekit import Game, Mode, yours_or_ours


class FreeCellsMode(Mode):
    """Fill the board. The free cells say where the snake may go, and where the food goes."""

    def __init__(self, free_class: Any) -> None:
        self.free_class = yours_or_ours(free_class)

    def start(self, game: Game) -> None:
        self.free = self.free_class()
        for y in range(game.height):
            for x in range(game.width):
                if (x, y) not in game.body:
                    self.free.add((x, y))

    def tick(self, game: Game) -> str:
        head = game.rules.next_head(game.body[0], game.direction)
        head = game.rules.wrap(head, game.width, game.height)
        if head not in self.free.places and head != game.body[-1]:
            return "dead"
        if head != game.food:
            self.free.add(game.body.pop())
        game.body.appendleft(head)
        self.free.remove(head)
        if head == game.food:
            game.score += 1
            game.food = game.rng.choice(self.free.cells) if self.free.cells else None
        return "playing" if self.free.cells else "won"

    def status(self, game: Game) -> str:
        return f"Free cells: {len(self.free.cells)}"

    def structure(self, game: Game) -> object:
        return self.free
