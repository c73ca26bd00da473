"""Explaining a failing case: its example, and the advice that `rules.py` chooses."""
