"""What the results file holds about Penney's game."""
