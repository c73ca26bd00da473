"""A unittest or pytest file as an exercise. The answer is a whole module, and each test is a case.

    at `assign`       reading.py, with hiding.py and stubs.py; keys.py
    beside an answer  running.py, with given.py, collecting.py and fixtures.py;
                      reporting.py, with assertions.py
    afterwards        judging.py and result.py; advice.py, with showing.py, excerpt.py and sides.py

Only `suite.py` is loaded for any other exercise.
"""
