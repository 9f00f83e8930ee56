"""Check a request for a simulation."""

from typing import NamedTuple

from lastmover.core.errors import InputError
from lastmover.core.inputs import whole

MAX_TRIALS = 10**9
MAX_SEED = 2**63 - 1


class Run(NamedTuple):
    """How many games to play, and from which seed."""

    trials: int
    seed: int

    @classmethod
    def read(cls, trials: int | str, seed: int | str) -> "Run":
        """From `trials` and `seed` as they were given, within their limits."""
        return cls(
            trials=whole(trials, "the number of trials", 1, MAX_TRIALS),
            seed=whole(seed, "the seed", 0, MAX_SEED),
        )

    def check_effort(self, each: float, most: float, unit: str) -> None:
        """Refuse if games that cost `each` would cost more than `most` in all, both in `unit`."""
        if self.trials * each <= most:
            return
        advice = (
            f"ask for at most {int(most / each):,} trials" if each <= most else "it is too long"
        )
        raise InputError(f"that simulation would pass the limit of {most:,.0f} {unit}: {advice}")
