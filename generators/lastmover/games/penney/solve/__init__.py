"""The mathematics of Penney's game."""
