"""Charts of Yahtzee: SQL in, Altair chart out."""
