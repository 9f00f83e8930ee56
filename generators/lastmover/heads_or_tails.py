"""The pub game: everyone calls a coin, and those who are wrong sit down.

The limit is 20,000 players. Past it a function raises `ValueError`.
"""

from fractions import Fraction

from lastmover.core.inputs import Probability
from lastmover.core.sampling import Estimate
from lastmover.core.trials import Run
from lastmover.games.heads_or_tails.questions import Pub
from lastmover.games.heads_or_tails.solve.exact import HALF

__all__ = ["simulate_win", "win_chance"]


def win_chance(*, players: int = 45, bias: Probability = HALF) -> Fraction | float:
    """Your chance to be the last one standing if you always join the minority.

    `players` counts you, and `bias` is each opponent's chance of calling heads. The answer is a
    fraction up to 300 players, and a float beyond.

    >>> win_chance(players=3)
    Fraction(3, 8)
    """
    return Pub.read(players, bias).win_chance()


def simulate_win(
    *, players: int = 45, bias: Probability = HALF, trials: int = 10_000, seed: int = 0
) -> Estimate:
    """Estimate `win_chance` from `trials` games, up to a billion, which `seed` replays.

    `players` and `bias` are as for that function.
    """
    return Pub.read(players, bias).simulate_win(Run.read(trials, seed))
