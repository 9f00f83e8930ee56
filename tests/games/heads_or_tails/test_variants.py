import math
from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest
from flint import arb, ctx

from lastmover.games.heads_or_tails.solve import exact, variants
from lastmover.heads_or_tails import win_chance

HALF = F(1, 2)


def wins_by_round(opponents, sees, copiers=0, lucky=False, rounds=90):
    """Follow the game forward through every call by everyone, and every fall of the coin."""
    playing, wins = {(opponents - copiers, copiers): 1.0}, []
    for _ in range(rounds):
        before, playing = playing, Counter()
        for (others, copying), chance in before.items():
            # Once the others are gone, the copiers call at random; -1 marks that play-off.
            others, copying, view = (others, copying, sees) if others else (copying, -1, 0)
            for *calls, whim, coin in product("HT", repeat=others + 2):
                seen = calls[:view]
                mine = whim if 2 * seen.count("H") == len(seen) else min("HT", key=seen.count)
                coin = mine if lucky else coin
                if mine == coin or coin not in calls:
                    left = calls.count(coin) if mine == coin else others
                    state = (0, left) if copying < 0 else (left, copying)
                    playing[state] += chance / 2 ** (others + 2)
        wins.append(playing.pop((0, 0), 0))
    return wins


@pytest.mark.parametrize("sees", range(7))
def test_a_partial_view_and_its_rounds(sees):
    played = wins_by_round(6, sees)
    assert variants.glimpse(6, sees) == pytest.approx(sum(played))
    assert variants.rounds(6, sees, 12, HALF) == pytest.approx(played[:12])
    assert variants.rounds(6, sees, 12, F(1)) == pytest.approx(
        wins_by_round(6, sees, lucky=True)[:12]
    )


@pytest.mark.parametrize("copiers", range(6))
def test_copiers(copiers):
    assert variants.copied(5, copiers) == pytest.approx(sum(wins_by_round(5, 5, copiers)))


def test_seeing_nobody_or_everybody():
    assert (variants.glimpse(44, 0), variants.glimpse(44, 44)) == (F(1, 45), win_chance())


@pytest.mark.parametrize("bias", [HALF, F(4, 5)])
def test_the_free_solver_matches_trying_every_strategy(bias):
    best = [F(1)]
    for n in range(1, 7):
        values = []
        for joins_heads in product([False, True], repeat=n + 1):
            company = Counter()
            for h, heads in enumerate(joins_heads):
                company[h if heads else n - h] += math.comb(n, h) * bias**h * (1 - bias) ** (n - h)
            stall = company.pop(n, 0)
            values.append(sum(c * best[k] / 2 for k, c in company.items()) / (1 - stall or 1))
        best.append(max(values))
    assert (
        [choice.win for choice in variants.free_choice(6, bias)] == best == exact.minority(6, bias)
    )


@pytest.mark.parametrize(("players", "bias"), [(10_000, HALF), (3000, F(3, 5)), (3000, F(1, 1000))])
def test_the_floating_point_error_in_large_rooms(players, bias):
    """Against ball arithmetic, which bounds its own error. Far tails are dropped, below 1e-30."""
    with ctx.workprec(128):
        p, known = arb(bias.numerator) / bias.denominator, {0: arb(1)}

        def win(n):
            if n not in known:
                reach = 6 * math.isqrt(n) + 12
                low, high = max(0, int(n * bias) - reach), min(n, int(n * bias) + reach)
                term, total = math.comb(n, low) * p**low * (1 - p) ** (n - low), arb(0)
                for h in range(low, high + 1):
                    total += term * win(min(h, n - h))
                    term *= p * (n - h) / ((1 - p) * (h + 1))
                known[n] = total / 2
            return known[n]

        truth = win(players - 1)
        assert abs(win_chance(players=players, bias=bias) / truth - 1) < 1e-12
