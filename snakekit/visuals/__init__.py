"""Still pictures of boards and data structures, and timing plots."""
