"""The parts of a picture of a data structure. `structures.py` puts them together."""
