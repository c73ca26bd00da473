"""The tournament's rules, as its handout states them."""

from snakekit.language import gettext, ngettext
from snakekit.tournament.referee import MAX_HUNGRY_LAPS
from snakekit.tournament.score import CELLS, FOR_FOOD, GAMES, MAX_LINES, QUICK, SIDE


def tournament_rules() -> str:
    """The English is part of the pilot's fingerprint, so to reword it has every class run again."""
    pilot = gettext(
        "A pilot is a function. Before each tick it gets the game, and it returns `UP`, `DOWN`, "
        "`LEFT` or `RIGHT`. It may look at `game.cells` (head first), `game.food`, "
        "`game.direction`, `game.width` and `game.height`, but it may not change the game. "
        "Lesson 12 (Autopilot) teaches this."
    )
    ranking = gettext(
        "**The ranking.** Full boards count most, then the snake's length, and then fewer steps. "
        "It shows a nickname in place of your name, and your feedback tells you yours. The kit's "
        "autopilot is the one to beat. Your place does not change your mark."
    )
    your_own = gettext(
        "**Write your own.** A pilot that calls the kit's `autopilot`, or any part of it, earns "
        "nothing. You may use `direction_to`, and lesson 12's three exercises. At grading, "
        "`recall` gives our version of those, so copy yours into this notebook if it matters."
    )
    return "\n\n".join([pilot, on_the_mark(), ranking, on_limits(), your_own])


def on_the_mark() -> str:
    games = ngettext(
        "**Your mark.** Your pilot plays {count} classic game on a board of {side}×{side}.",
        "**Your mark.** Your pilot plays {count} classic games on a board of {side}×{side}, and "
        "each is worth the same.",
        GAMES,
    ).format(count=GAMES, side=SIDE)
    food = ngettext(
        "{share:.0%} of a game's points are for food: {count} meal earns it all.",
        "{share:.0%} of a game's points are for food: each of the {count} meals earns an equal "
        "share.",
        CELLS - 1,
    ).format(count=CELLS - 1, share=FOR_FOOD)
    speed = ngettext(
        "The other {share:.0%} are for filling the board in {count} step or fewer.",
        "The other {share:.0%} are for filling the board in {count} steps or fewer.",
        QUICK,
    ).format(count=QUICK, share=1 - FOR_FOOD)
    seeds = ngettext(
        "`check` plays seeds 0 to {last}. Grading plays {count} secret seed, the same for all.",
        "`check` plays seeds 0 to {last}. Grading plays {count} secret seeds, the same for all.",
        GAMES,
    ).format(count=GAMES, last=GAMES - 1)
    return " ".join([games, food, speed, seeds])


def on_limits() -> str:
    hungry = MAX_HUNGRY_LAPS * CELLS
    steps = ngettext("{count} step", "{count} steps", hungry).format(count=hungry)
    lines = ngettext("{count:,} line", "{count:,} lines", MAX_LINES).format(count=MAX_LINES)
    # Translators: {steps} is such as "640 steps", and {lines} "2,000,000 lines".
    return gettext(
        "**Limits.** A game ends at a crash, at an error, after {steps} without food, or after "
        "{lines} of your code. You keep what you earned until then. At grading, a game that takes "
        "more than 10 seconds of processor time is your last."
    ).format(steps=steps, lines=lines)
