"""Hold the election, and count it both ways."""

import numpy as np

from lastmover.core.sampling import Estimate, proportion, tally


def upset(districts: int, voters: int, trials: int, seed: int) -> Estimate:
    """The chance of an upset in `districts` of so many `voters`, in `trials` elections from `seed`."""

    def play(generator: np.random.Generator, elections: int) -> list[int]:
        votes = generator.binomial(voters, 0.5, (elections, districts))
        most_districts = 2 * (2 * votes > voters).sum(axis=1) > districts
        most_votes = 2 * votes.sum(axis=1) > districts * voters
        return [np.sum(most_districts != most_votes)]

    return proportion(tally(play, trials, seed, batch=2**12)[0], trials, seed)
