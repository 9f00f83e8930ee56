"""District elections in which every voter flips a coin."""
