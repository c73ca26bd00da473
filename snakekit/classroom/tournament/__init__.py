"""The tournament: fly each pilot in confinement, and rank them under nicknames."""
