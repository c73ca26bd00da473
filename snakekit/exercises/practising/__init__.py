"""`practice()`: questions to work by hand, mixed with the lessons' quiz questions.

topics.py    what there is to ask about, for this learner
schedule.py  which topic comes next
rounds.py    one question, from being asked to being answered
steps.py     a walkthrough as slides
widget.py    `practice` itself, and the widget that shows one round after another
packing.py   an instructor's own tasks, as a handout carries them
"""
