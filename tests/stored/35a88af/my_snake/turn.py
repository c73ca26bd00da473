from snakekit import DOWN, LEFT, RIGHT, UP


OPPOSITE = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}


def turn(current, wanted):
    return current if OPPOSITE[current] == wanted else wanted
