"""Lesson 17: searching and sorting a table of best games."""

EXERCISES = [
    "binary_search",
    "insertion_sort",
    "merge",
    "merge_sort",
    "my_sort",
    "partition",
    "quicksort",
]
STRETCH = ["my_sort", "partition", "quicksort"]
