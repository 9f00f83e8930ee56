import math

import pytest

from lastmover import heads_or_tails, penney, reroll
from lastmover.core import sampling
from lastmover.core.binomial import binomial, outscores
from lastmover.runtime import threads


@pytest.mark.parametrize(
    ("simulate", "exact"),
    [
        (lambda seed: penney.simulate_wait("HTH", trials=1000, seed=seed), 10),
        (lambda seed: penney.simulate_race("THH", "HHT", trials=1000, seed=seed), 3 / 4),
        (lambda seed: reroll.simulate_share(sides=6, trials=1000, seed=seed), 103 / 216),
        (lambda seed: heads_or_tails.simulate_win(players=4, trials=1000, seed=seed), 5 / 16),
    ],
)
def test_intervals_cover_the_exact_value_nineteen_times_in_twenty(simulate, exact):
    covered = sum(found.low <= exact <= found.high for found in map(simulate, range(1500)))
    assert abs(covered - 1425) < 4 * math.sqrt(1500 * 0.95 * 0.05)


@pytest.mark.parametrize("chance", [0.02, 0.3, 0.5])
def test_the_exact_coverage_of_wilsons_interval(chance):
    intervals = [sampling.proportion(k, 2000, 0) for k in range(2001)]
    covers = [found.low <= chance <= found.high for found in intervals]
    assert binomial(2000, chance) @ covers == pytest.approx(0.95, abs=0.006)


def test_a_share_without_draws_has_wilsons_interval():
    share, plain = sampling.share(2 * 7, 4 * 7, 20, 0, per=2), sampling.proportion(7, 20, 0)
    assert (share.low, share.high) == pytest.approx((plain.low, plain.high))


def test_the_number_of_cores_changes_nothing(monkeypatch):
    found = set()
    for cores in (1, 2, 5):
        monkeypatch.setattr(threads, "cores", lambda cores=cores: cores)
        race = penney.simulate_race("HHT", "HTT", trials=9_000_001)
        found.add((race, reroll.simulate_share(trials=200_001)))
    assert len(found) == 1


def test_binomial_against_its_definition():
    exact = [math.comb(40, k) * 0.3**k * 0.7 ** (40 - k) for k in range(41)]
    assert binomial(40, 0.3) == pytest.approx(exact, rel=1e-12)
    assert outscores(2, 0.5, 0.5) == pytest.approx(5 / 16)
