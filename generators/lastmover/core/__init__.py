"""What every game shares: errors, typed input, fractions, sampling, and the `Game` type."""
