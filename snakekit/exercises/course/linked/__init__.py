"""Lesson 02: functions on a chain of nodes, and then `LinkedBody`."""
