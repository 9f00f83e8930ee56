import math
from fractions import Fraction as F
from functools import cache
from itertools import product

import pytest

from lastmover.games.heads_or_tails.solve import exact, floating
from lastmover.heads_or_tails import simulate_win, win_chance
from tests.support import agrees


@cache
def brute_force(opponents, bias):
    """List every way that the room can call, and both sides of the coin."""
    if not opponents:
        return F(1)
    total = 0
    for calls in product("HT", repeat=opponents):
        chance = math.prod(bias if call == "H" else 1 - bias for call in calls)
        mine = min("HT", key=calls.count)
        total += sum(chance / 2 * brute_force(calls.count(c), bias) for c in "HT" if c == mine)
    return total


@pytest.mark.parametrize("bias", [F(1, 2), F(3, 5), F(1, 7), F(0), F(1)])
def test_the_solver_matches_brute_force(bias):
    assert exact.minority(10, bias) == [brute_force(n, bias) for n in range(11)]


def test_known_values(command):
    answer = command.json("heads-or-tails")
    assert answer["win"] == pytest.approx(0.04254085512821894, rel=1e-15)
    assert answer["expected_return"] == pytest.approx(0.957169240384926, rel=1e-15)
    assert F(answer["advantage_exact"]) == 45 * F(answer["win_exact"])
    assert win_chance(bias="55%") * 45 / 2 == pytest.approx(1.0183222488, abs=1e-10)
    assert win_chance(players=100, bias=0.6) * 100 == pytest.approx(2.904014026, abs=1e-9)
    assert win_chance(players=67) * 67 / 2 == pytest.approx(0.99838, abs=1e-5)
    assert win_chance(players=68) * 68 / 2 == pytest.approx(1.000487, abs=1e-6)
    assert floating.break_even_bias(45, 0.5) == pytest.approx(0.54178517, abs=1e-8)


def test_a_random_caller_has_an_even_share_only_with_replays():
    assert exact.random_caller(44, exact.AllWrong.REPLAY) == [F(1, n) for n in range(1, 46)]
    assert exact.random_caller(44, exact.AllWrong.NO_WINNER)[-1] == pytest.approx(
        0.0160297, abs=1e-7
    )


@pytest.mark.parametrize("bias", [F(1, 2), F(11, 20), F(99, 100), F(0)])
def test_floating_point_matches_fractions(bias):
    wins = exact.minority(500, bias)
    for opponents in (0, 1, 2, 44, 299, 500):
        assert floating.minority(opponents, float(bias)) == pytest.approx(
            wins[opponents], rel=1e-13
        )


@pytest.mark.parametrize(("players", "bias"), [(1, 0.5), (2, 0.5), (45, 0.6), (41, 1), (400, 0.3)])
def test_the_simulator_agrees(players, bias):
    found = simulate_win(players=players, bias=bias, trials=200_000)
    assert agrees(found, win_chance(players=players, bias=bias))
