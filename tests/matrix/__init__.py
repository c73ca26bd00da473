"""Install and host the course in each supported way, and play on it: `python -m tests.matrix`.

It tests the last commit, not the working tree. Options go to pytest, as in `-k binder`.
"""
