"""What can be asked about the pub game, checked once for the exports and the command."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from lastmover.core.inputs import Probability, probability, whole
from lastmover.core.trials import Run
from lastmover.games.heads_or_tails.solve import exact

if TYPE_CHECKING:
    from lastmover.core.sampling import Estimate

MAX_EXACT = 300
MAX_PLAYERS = 20_000


@dataclass(frozen=True)
class Pub:
    """The number of players, counting you, and each opponent's chance of calling heads."""

    players: int
    bias: Fraction

    @classmethod
    def read(cls, players: int | str, bias: Probability) -> "Pub":
        """From `players` and `bias` as they were given, within their limits."""
        return cls(
            players=whole(players, "the number of players", 1, MAX_PLAYERS),
            bias=probability(bias, "the bias"),
        )

    def win_chance(self) -> Fraction | float:
        """Your chance if you join the minority: a fraction, unless the room is large."""
        if self.players <= MAX_EXACT:
            return exact.minority(self.players - 1, self.bias)[-1]
        from lastmover.games.heads_or_tails.solve import floating

        return floating.minority(self.players - 1, float(min(self.bias, 1 - self.bias)))

    def simulate_win(self, run: Run) -> "Estimate":
        """How often you win the games in `run`."""
        from lastmover.games.heads_or_tails.simulate import Room

        return Room(self.players, float(self.bias)).win(run.trials, run.seed)
