"""Charts of Penney's game: SQL in, Altair chart out."""
