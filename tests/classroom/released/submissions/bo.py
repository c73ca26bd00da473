def wrap(cell, width, height):
    return (cell[0] % width, cell[1] % height)
