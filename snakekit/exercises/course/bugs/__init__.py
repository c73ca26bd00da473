"""Lesson 13: for each of ten bugs, a test that catches it and then its fix."""
