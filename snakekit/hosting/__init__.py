"""Getting the course in front of a learner: on their machine, on a hub or as a static site."""
