"""Running the code that a learner wrote, safely; saving it and loading it again."""
