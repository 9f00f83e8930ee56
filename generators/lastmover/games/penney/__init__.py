"""Penney's game: sequences of coin flips race to appear first."""
