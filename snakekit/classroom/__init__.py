"""For instructors: hand out an assignment, then grade what comes back."""
