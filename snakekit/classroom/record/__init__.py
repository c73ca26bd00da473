"""What was marked, and what the instructor changed."""
