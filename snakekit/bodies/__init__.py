"""Four ways to store a snake. All have the head at index 0 and use the words of `deque`."""

from snakekit.bodies.array import ArrayBase, ArrayBody, shift
from snakekit.bodies.base import Body, Cell
from snakekit.bodies.counted import CountedDeque
from snakekit.bodies.linked import LinkedBase, LinkedBody, Node
from snakekit.bodies.ring import RingBase, RingBody
from snakekit.bodies.slots import Slots

__all__ = [
    "ArrayBase",
    "ArrayBody",
    "Body",
    "Cell",
    "CountedDeque",
    "LinkedBase",
    "LinkedBody",
    "Node",
    "RingBase",
    "RingBody",
    "Slots",
    "shift",
]
