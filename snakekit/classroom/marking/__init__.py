"""From one student's code to what the checker finds, with that code confined."""
