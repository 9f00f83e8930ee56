"""Charts of the dice duel: SQL in, Altair chart out."""
