import random
from fractions import Fraction

import pytest

from lastmover.core import sampling
from lastmover.core.binomial import binomial
from tests.node import in_node

STATISTICS = "site/web/model/statistics.js"


@pytest.fixture
def tallies():
    generator = random.Random(2)
    sizes = [generator.choice([1, 7, 12, 180, 5000]) for _ in range(300)]
    return [(generator.randint(0, games), games) for games in sizes]


def test_intervals_match_python(tallies):
    found = in_node("wilson", tallies, wilson=STATISTICS)
    for (wins, games), interval in zip(tallies, found, strict=True):
        ours = sampling.proportion(wins, games, 0)
        assert interval == pytest.approx({"low": ours.low, "high": ours.high}, abs=1e-12)


@pytest.mark.parametrize("chance", [Fraction(1, 12), Fraction(2, 3), Fraction(3, 4)], ids=str)
def test_surprise_matches_python(tallies, chance):
    found = in_node(
        f"(wins, games) => surprise(wins, games, {chance}).tail", tallies, surprise=STATISTICS
    )
    for (wins, games), tail in zip(tallies, found, strict=True):
        # Distances from the mean are scaled to whole numbers, so that ties are exact.
        gaps = [abs(k * chance.denominator - games * chance.numerator) for k in range(games + 1)]
        as_far = [gap >= gaps[wins] for gap in gaps]
        assert tail == pytest.approx(binomial(games, float(chance)) @ as_far, rel=1e-7, abs=1e-200)
