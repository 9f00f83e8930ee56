"""The dice duel: throw a die, perhaps rethrow it, and the highest score wins."""
