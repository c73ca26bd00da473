"""Several marks folders, weighted, as one gradebook and a page of who is falling behind."""
