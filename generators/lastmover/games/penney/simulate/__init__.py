"""Penney's game played by its rules, with nothing taken from the solvers."""
