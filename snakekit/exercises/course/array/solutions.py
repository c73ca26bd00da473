"""The solution to lesson 01's stretch. `shift` and `ArrayBody` are in `snakekit.bodies`."""

from snakekit.bodies import Cell


def shift_from_front(cells: list[Cell], head: Cell) -> None:
    """Move every cell one slot toward the tail and put `head` first. The length stays.

    Write the slots one at a time, from the front toward the tail.
    """
    carried = head
    for index in range(len(cells)):
        lifted = cells[index]  # pick it up, before its slot is written
        cells[index] = carried
        carried = lifted
