"""The exercises of the course, a module for each topic. Each lists its own in `EXERCISES`."""
