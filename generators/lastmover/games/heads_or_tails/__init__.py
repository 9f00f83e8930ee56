"""The pub game: everyone calls a coin, and those who are wrong sit down."""
