"""What can be asked about Penney's game, checked once for the exports and the command."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING

from lastmover.core.errors import InputError
from lastmover.core.inputs import Probability, whole
from lastmover.core.trials import Run
from lastmover.games.penney.alphabet import Alphabet, Race, Wait, all_sequences
from lastmover.games.penney.parsing import Letters, read_alphabet, read_sequences
from lastmover.games.penney.solve import chain, exact, replies

if TYPE_CHECKING:
    from lastmover.core.sampling import Estimate

MAX_FLIPS = 2 * 10**10
MAX_WORK = 2 * 10**7


def sequences_of(length: int | str) -> list[str]:
    """Every sequence of heads and tails of this `length`, if there are not too many."""
    return all_sequences(whole(length, "the length", 1, 20))


@dataclass(frozen=True)
class Contest:
    """One or more sequences, and the alphabet that they watch."""

    sequences: list[str]
    alphabet: Alphabet

    @classmethod
    def read(
        cls, texts: Sequence[str], p_heads: Probability | None, alphabet: Letters | None
    ) -> "Contest":
        """From sequences typed as `texts`, and `p_heads` or `alphabet` if the coin is not fair."""
        letters = read_alphabet(p_heads, alphabet)
        return cls(read_sequences(texts, letters), letters)

    def wait(self) -> Wait:
        """The wait for the first sequence."""
        return exact.wait(self.sequences[0], self.alphabet)

    def best_replies(self) -> replies.Replies | None:
        """The best replies to the first sequence, if they can be found."""
        return replies.best_replies(self.sequences[0], self.alphabet)

    @cached_property
    def race(self) -> Race:
        """Which sequence appears first, and when."""
        return exact.race(self.sequences, self.alphabet)

    def distribution(self, flips: int | str) -> list[Fraction]:
        """The chance of ending on each flip from 1 to `flips`."""
        most, first = whole(flips, "the number of flips", 1, 1000), self.sequences[0]
        # Roughly: steps, times the cost of adding numbers as long as these will grow.
        faces = math.lcm(*(chance.denominator for chance in self.alphabet.values()))
        bits = most * faces.bit_length()
        if len(self.sequences) == 1:
            work = len(exact.overlaps(first, first)) * most * (1 + bits / 100)
        else:
            work = sum(map(len, self.sequences)) * len(self.alphabet) * most * (1 + bits / 1000)
        if work > MAX_WORK:
            raise InputError("that distribution is past the limit: ask for fewer flips")
        if len(self.sequences) == 1:
            return exact.wait_chances(first, self.alphabet, most)
        return chain.length_chances(self.sequences, self.alphabet, most)

    def _check_playable(self, run: Run) -> None:
        if self.race.mean_flips == math.inf:
            raise InputError("no sequence can ever appear, so a simulated game would never end")
        cost = self.race.mean_flips * max(1, len(self.sequences) // 2)
        run.check_effort(float(min(cost, 1e300)), MAX_FLIPS, "flips")

    def simulate_wait(self, run: Run) -> "Estimate":
        """The mean length of the games in `run`."""
        self._check_playable(run)
        from lastmover.games.penney.simulate import races

        return races.mean_flips(self.sequences, self.alphabet, run.trials, run.seed)

    def simulate_race(self, run: Run) -> "Estimate":
        """How often the first sequence wins the games in `run`."""
        self._check_playable(run)
        from lastmover.games.penney.simulate import races

        return races.first_wins(self.sequences, self.alphabet, run.trials, run.seed)
