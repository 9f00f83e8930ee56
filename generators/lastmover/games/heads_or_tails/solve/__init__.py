"""The mathematics of the pub game."""
