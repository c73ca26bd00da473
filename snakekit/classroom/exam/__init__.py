"""An exam on paper: make each student's, print them, and mark what is typed from them."""
