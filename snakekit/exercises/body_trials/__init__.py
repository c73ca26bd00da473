"""Trials for a class that stores a body: what it does, what it costs and what it is made of."""
