"""The long run: `python -m tests.matrix`. Options go to pytest, as in `-k binder`.

It installs and hosts the last commit in each supported way, and plays on it. It also runs, on the
working tree, every test elsewhere that is marked `matrix`.
"""
