"""Estimate the second player's share of any two-player match."""

from collections.abc import Callable

import numpy as np

from lastmover.core.sampling import Estimate, share, tally
from lastmover.games.yahtzee.matches.players import BATCH
from lastmover.games.yahtzee.simulate import Numbers

#: Plays a number of games, and returns the second player's final lead in each.
Games = Callable[[np.random.Generator, int], Numbers]


def second_share(leads: Games, trials: int, seed: int) -> Estimate:
    """The second player's share, from their final `leads` in `trials` games from `seed`."""

    def batch(generator: np.random.Generator, games: int) -> list[int]:
        halves = np.sign(leads(generator, games)) + 1
        return [halves.sum(), (halves * halves).sum()]

    total, squares = tally(batch, trials, seed, BATCH)
    return share(total, squares, trials, seed, per=2)
