from fractions import Fraction as F
from itertools import product

import pytest

from lastmover.games.voting import solve


@pytest.mark.parametrize(("districts", "voters"), [(1, 5), (5, 1), (3, 3), (3, 5), (5, 3)])
def test_against_listing_every_election(districts, voters):
    total, winning = districts * voters, []
    for ballots in product((0, 1), repeat=total):
        taken = sum(2 * sum(ballots[d::districts]) > voters for d in range(districts))
        if 2 * taken > districts:
            winning.append(sum(ballots))
    assert solve.upset(districts, voters) == F(2 * sum(2 * v < total for v in winning), 2**total)
    assert solve.smallest_share(districts, voters) == F(min(winning), total)


def test_the_exact_chance_approaches_the_limit():
    assert solve.upset(3, 3) == F(27, 256)
    assert solve.limit(solve.LARGE) == pytest.approx(0.206, abs=0.0005)
    assert solve.correlation(10_001) == pytest.approx(solve.LARGE, abs=1e-4)
    assert solve.upset(201, 5) == pytest.approx(solve.limit(solve.correlation(5)), abs=0.001)
