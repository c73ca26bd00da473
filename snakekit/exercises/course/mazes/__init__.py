"""Lesson 20: graphs, union-find and Kruskal's maze, and a topological order of keys."""

EXERCISES = ["make_graph", "DisjointSets", "kruskal", "key_order", "steps_from"]
STRETCH = ["steps_from"]
