"""From what an answer did, and the key, to findings. It runs none of a learner's code."""
