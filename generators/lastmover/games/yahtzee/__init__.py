"""Yahtzee, solved for the best mean, for a target, and for two players."""
