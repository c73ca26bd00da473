"""Nicknames for the ranking. Without the assignment's secret, one tells nothing of its owner."""

from collections.abc import Collection
from itertools import count
from random import Random

from snakekit.classroom.record.entries import Student

KINDS = """
    Agile Arctic Bold Brave Breezy Bright Calm Cheerful Cosmic Curious Daring Dashing Dazzling Eager
    Electric Fearless Gentle Gleaming Golden Jolly Keen Lively Lunar Mighty Nimble Noble Patient
    Plucky Polar Quiet Radiant Silent Solar Spotted Steady Stellar Striped Tidal Tropical Velvet
"""
SNAKES = """
    Adder Anaconda Asp Basilisk Boa Boomslang Bushmaster Cobra Copperhead Cottonmouth Garter Hognose
    Hydra Keelback Kingsnake Krait Lancehead Mamba Moccasin Python Racer Rattler Serpent Sidewinder
    Taipan Viper Whipsnake Wyvern
"""
MAX_PLAIN_TRIES = 20  # after that a number is added, so no class is too large


def give_nicknames(students: Collection[Student], secret: str) -> None:
    """Give one to each student who has none. Nobody's changes when others come or go."""
    taken = {student.nickname for student in students}
    for student in students:
        if not student.nickname:
            student.nickname = free_nickname(Random(f"{secret} {student.key}"), taken)
            taken.add(student.nickname)


def free_nickname(rng: Random, taken: set[str]) -> str:
    def drawn(tries: int) -> str:
        name = f"{rng.choice(KINDS.split())} {rng.choice(SNAKES.split())}"
        return name if tries < MAX_PLAIN_TRIES else f"{name} {tries}"

    return next(name for name in map(drawn, count()) if name not in taken)
