"""The course: a folder for each lesson, named as its notebook is, without the number.

    __init__.py      EXERCISES, the names of the lesson's exercises in order; STRETCH, those to skip
    tree_insert.py   one file for each exercise: its mistakes, and then its EXERCISE
    solutions.py     what a learner may read, unless that is the engine's own code
    cases.py         builders that its exercises share
    game.py          its Mode, if it has one; races.py has its races
    drills.py        DRILLS, its kinds of question to work by hand, if it is on a structure
    questions.toml

The files beside these folders serve several lessons, or are imported by released notebooks.
"""
