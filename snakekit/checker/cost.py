"""How an answer's work may grow with its input. Work is counted, and never timed."""

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from snakekit.checker.calls import Calls, Case

GROWTH: dict[str, Callable[[int], float]] = {
    "O(1)": lambda n: 1,
    "O(log n)": math.log2,
    "O(n)": lambda n: n,
    "O(n log n)": lambda n: n * math.log2(n),
    "O(n²)": lambda n: n * n,
}
SPELLINGS = {order.replace(" ", "").lower(): order for order in GROWTH}
SPELLINGS |= dict.fromkeys(["o(n^2)", "o(n**2)", "o(n2)", "o(n*n)"], "O(n²)")

SIZES = (10, 100, 1000)
QUADRATIC_SIZES = (10, 30, 90)
# Right answers differ in their constant factors, and an average moves as a table doubles.
SLACK = 1.5
AVERAGED_SLACK = 2.0
SPARE_STEPS = 5


@dataclass(frozen=True)
class Cost:
    """The work on `case(n)` must grow no faster than `order`, such as "O(log n)".

    For a class it is the work of the last call, or with `averaged` the mean over all the calls.
    `advice` is added for an answer that is too slow. `count`, if given, is measured in place of
    work: it gets the arguments, or the object, as the call left them, and returns a number.
    """

    order: str
    case: Callable[[int], object]
    _: KW_ONLY
    averaged: bool = False
    advice: str = ""
    sizes: tuple[int, ...] = ()
    count: Callable[..., float] | None = None

    def __post_init__(self) -> None:
        order = SPELLINGS.get(str(self.order).replace(" ", "").lower())
        if order is None:
            raise ValueError(f"A Cost is one of {', '.join(GROWTH)}, not {self.order!r}.")
        if not callable(self.case):
            raise TypeError("A Cost needs a function that takes n and returns a case of that size.")
        sizes = tuple(sorted(self.sizes)) or (QUADRATIC_SIZES if order == "O(n²)" else SIZES)
        if len(set(sizes)) < 2 or sizes[0] < 2:
            raise ValueError("A Cost needs at least two different sizes, each 2 or more.")
        vars(self).update(order=order, sizes=sizes)  # past the freezing

    def case_of(self, size: int) -> Case:
        """Return a case in full. For one argument, an author need not write the tuple."""
        case = self.case(size)
        if isinstance(case, Calls) or type(case) is tuple:
            return case
        return (case,)

    def allowed(self, first: float, size: int) -> float:
        """Return the most work at `size` for an answer that did `first` at the smallest size."""
        slack = AVERAGED_SLACK if self.averaged else SLACK
        return slack * (first + SPARE_STEPS) * self.growth_to(size)

    def growth_to(self, size: int) -> float:
        """Return how many times the work may grow, from the smallest size."""
        grows = GROWTH[self.order]
        return grows(size) / grows(self.sizes[0])

    def is_met_by(self, counts: list[float]) -> bool:
        pairs = zip(counts, self.sizes, strict=False)
        return all(count <= self.allowed(counts[0], size) for count, size in pairs)
