"""Steps to fill the board: the autopilot beside a plain Hamiltonian cycle, on the same seeds."""

import time
from statistics import mean

from snakekit.engine.autopilot import autopilot, direction_to, is_following, plain_cycles
from snakekit.engine.game import Game


def plain_pilot(game):
    """Return a pilot that follows one fixed cycle through `game`."""
    cycle = next(cycle for cycle in plain_cycles(game) if is_following(game, cycle))
    ways = {cycle[i - 1]: direction_to(cycle[i - 1], cell) for i, cell in enumerate(cycle)}
    return lambda game: ways[game.body[0]]


def fly(pilot, game):
    """Play `game` to its end. Return the CPU seconds of each step."""
    seconds = []
    while game.status == "playing":
        started = time.process_time()
        game.turn(pilot(game))
        game.step()
        seconds.append(time.process_time() - started)
    return seconds


def measure(name, pilot_for, side, seeds):
    """Print how a pilot did, and return its mean number of steps."""
    games = [Game(width=side, height=side, seed=seed) for seed in seeds]
    seconds = [step for game in games for step in fly(pilot_for(game), game)]
    steps = [game.ticks for game in games]
    wins = sum(game.status == "won" for game in games)
    print(
        f"{name:12} won {wins} of {len(games)}, mean {mean(steps):,.0f} steps "
        f"({min(steps):,} to {max(steps):,}), {mean(seconds) * 1e6:.0f} µs a step, "
        f"slowest {max(seconds) * 1e3:.1f} ms"
    )
    return mean(steps)


def main(quick=False):
    side, seeds = (10, range(3)) if quick else (30, range(1000, 1020))
    print(f"Filling a {side}×{side} board")
    ours = measure("autopilot", lambda game: autopilot, side, seeds)
    plain = measure("plain cycle", plain_pilot, side, seeds)
    print(f"ratio {ours / plain:.2f} (target on 30×30: under 47,309 steps, and 50 ms for any one)")


if __name__ == "__main__":
    main()
