"""What the results file holds about Yahtzee."""
