"""Games for pilots: the referee, the seat that a pilot steers from, and the score."""
