"""The mathematics of Yahtzee."""
