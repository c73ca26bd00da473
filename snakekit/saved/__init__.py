"""A learner's saved answers in `my_snake/`, and moving their work between machines."""
