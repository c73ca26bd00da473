"""Lesson 13: for each of ten bugs, a test that catches it and then its fix."""

EXERCISES = [
    "test_bug_1",
    "fix_bug_1",
    "test_bug_2",
    "fix_bug_2",
    "test_bug_3",
    "fix_bug_3",
    "test_bug_4",
    "fix_bug_4",
    "test_bug_5",
    "fix_bug_5",
    "test_bug_6",
    "fix_bug_6",
    "test_bug_7",
    "fix_bug_7",
    "test_bug_8",
    "fix_bug_8",
    "test_bug_9",
    "fix_bug_9",
    "test_bug_10",
    "fix_bug_10",
]
STRETCH = EXERCISES[10:]  # from the sixth bug on
