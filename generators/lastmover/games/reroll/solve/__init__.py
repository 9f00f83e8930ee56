"""The mathematics of the dice duel."""
