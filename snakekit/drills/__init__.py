"""Questions in which a person is the computer, made from an `Exercise`.

drill.py       `Drill`, one kind of question, as an author declares it
deriving.py    the drills of an exercise that declares none, or why it has none
performing.py  runs the solution or a mistake on one case
figures.py     a structure as plain text in boxes
task.py        `Task`, one question with its answer, as plain data
asking.py      from a drill and a seed to a task
answers.py     an answer as text, and the reader of typed ones
spellings.py   what other keyboards and languages type for the same answer
layout.py      where a figure's boxes go; pictures.py draws them
walkthrough.py the solution's work in steps; changes.py says what differs between two
"""
