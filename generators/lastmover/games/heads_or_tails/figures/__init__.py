"""Charts of the pub game: SQL in, Altair chart out."""
