"""Play to win at a table of two to six, with the forced joker. Those who tie share the win."""
