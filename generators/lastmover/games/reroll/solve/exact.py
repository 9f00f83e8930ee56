"""The duel of McLoone (2019): two players, one die, one rethrow each.

A threshold is the highest value that a player rethrows. The first player must fix one blind; the
second sees the first's score, and so can have a different threshold for each.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

#: The second player's threshold, given the first player's score.
Response = Callable[[int], int]
HALF = Fraction(1, 2)


@cache
def weights(sides: int, threshold: int) -> dict[int, int]:
    """Of all pairs of throws of a die with so many `sides`, how many `threshold` ends on each score."""
    return {score: threshold + sides * (score > threshold) for score in range(1, sides + 1)}


def mean(sides: int, threshold: int) -> Fraction:
    """The mean score with `threshold`, on a die with so many `sides`."""
    return Fraction(sum(score * n for score, n in weights(sides, threshold).items()), sides**2)


def unless_ahead(score: int) -> int:
    """The threshold that rethrows anything that does not beat `score`."""
    return score


def level_rethrow(sides: int, score: int, draw: Fraction = HALF) -> Fraction:
    """What rethrowing a level `score` is worth, with so many `sides` and a draw worth `draw`."""
    return (sides - score + draw) / sides


def best_response(sides: int, draw: Fraction = HALF) -> Response:
    """Rethrow when behind, and when level if that is worth more than `draw`, with so many `sides`."""
    return lambda score: score - (level_rethrow(sides, score, draw) <= draw)


@dataclass(frozen=True)
class Duel:
    """Every way that the duel can end, as chances: the first player's point of view."""

    first: dict[int, Fraction]
    second: dict[int, Fraction]
    #: The first player's score minus the second's.
    margin: dict[int, Fraction]

    @property
    def win(self) -> Fraction:
        """The first player scores more."""
        return sum((chance for lead, chance in self.margin.items() if lead > 0), Fraction(0))

    @property
    def draw(self) -> Fraction:
        """The scores are equal."""
        return self.margin[0]

    @property
    def share(self) -> Fraction:
        """Wins plus half the draws."""
        return self.win + self.draw / 2

    @property
    def second_mean(self) -> Fraction:
        """The second player's mean score."""
        return sum((score * chance for score, chance in self.second.items()), Fraction(0))


def duel(sides: int, threshold: int, response: Response) -> Duel:
    """The first player's `threshold` against the second's `response`, with so many `sides`."""
    second: dict[int, int] = defaultdict(int)
    margin: dict[int, int] = defaultdict(int)
    for score, ways in weights(sides, threshold).items():
        for reply, reply_ways in weights(sides, response(score)).items():
            second[reply] += ways * reply_ways
            margin[score - reply] += ways * reply_ways

    def chances(counts: dict[int, int], throws: int) -> dict[int, Fraction]:
        return {value: Fraction(n, sides**throws) for value, n in sorted(counts.items())}

    return Duel(chances(weights(sides, threshold), 2), chances(second, 4), chances(margin, 4))
