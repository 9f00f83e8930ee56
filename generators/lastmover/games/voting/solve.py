"""Two candidates, an odd number of equal districts, and an odd number of voters in each.

Every voter flips a fair coin. Whoever takes most districts wins; in an upset, the winner has
fewer votes.
"""

import math
from fractions import Fraction

from flint import fmpz_poly

#: The correlation between a large district's margin and its result.
LARGE = math.sqrt(2 / math.pi)


def upset(districts: int, voters: int) -> Fraction:
    """The chance of an upset in so many `districts`, each of so many `voters`.

    The ways to vote are counted by polynomials, in which the power of x is one candidate's votes.

    >>> upset(3, 3)
    Fraction(27, 256)
    """
    ways = [math.comb(voters, votes) for votes in range(voters + 1)]
    lost = fmpz_poly(ways[: voters // 2 + 1])
    won, minority = fmpz_poly(ways) - lost, districts * voters // 2 + 1
    winning = fmpz_poly()
    for taken in range(districts // 2 + 1, districts + 1):
        split = won.pow_trunc(taken, minority).mul_low(lost ** (districts - taken), minority)
        winning += math.comb(districts, taken) * split
    return Fraction(2 * int(winning(1)), 2 ** (districts * voters))


def correlation(voters: int) -> float:
    """Between the margin and the result of a district of so many `voters`."""
    return math.sqrt(voters) * float(
        Fraction(math.comb(voters - 1, voters // 2), 2 ** (voters - 1))
    )


def limit(link: float) -> float:
    """With many districts the two national margins are jointly normal, with correlation `link`."""
    return math.acos(link) / math.pi


def smallest_share(districts: int, voters: int) -> Fraction:
    """The least that wins in so many `districts` of so many `voters`.

    That is bare majorities in a bare majority of districts, and no other votes.
    """
    return Fraction((districts // 2 + 1) * (voters // 2 + 1), districts * voters)
