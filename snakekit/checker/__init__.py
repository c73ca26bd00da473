"""Exercises, and how an answer to one is checked. Nothing here is Snake.

    answer --observe--> evidence --judge--> findings --advice--> result
              ^                     ^
             plan                  key

`pipeline.py` joins the three steps, so start there.
"""
