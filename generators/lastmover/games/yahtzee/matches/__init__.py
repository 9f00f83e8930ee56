"""The solved strategies in the simulator's seats: the one place where the two meet."""
