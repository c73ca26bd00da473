"""What each exercise asks, and the checker that judges an answer."""
