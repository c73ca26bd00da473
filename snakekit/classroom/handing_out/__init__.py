"""From exercises to a notebook for students."""
