"""Exercises, and how an answer to one is observed, judged and advised. Nothing here is Snake."""
