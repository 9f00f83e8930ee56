"""What the results file holds about the pub game."""
