"""How far a loop has fallen behind. It is also the solution to an exercise."""


def drift(times: list[float], period: float) -> float:
    """Return how many seconds late the last tick was. `times` says when each tick happened."""
    planned = times[0] + (len(times) - 1) * period  # n ticks have n - 1 gaps between them
    return times[-1] - planned
