"""Run a learner's code safely, and see what it did: limits, console, problems, snapshots."""
