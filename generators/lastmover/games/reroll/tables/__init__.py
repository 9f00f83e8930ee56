"""What the results file holds about the dice duel."""
