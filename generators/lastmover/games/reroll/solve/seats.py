"""Exact best play with any number of sides, rethrows and seats, by working back from the last.

Players go in order and see all earlier scores. Those tied for the top share the prize equally,
and a player who is indifferent keeps. All that matters of the past is the standing: the top score
so far and how many hold it.

Everything is a whole number over a denominator that is known in advance: each seat's throws
contribute `sides ** (rethrows + 1)`, and the prize is a number that any tie divides.
"""

import math
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

#: The top score so far, and the number of players who hold it.
Standing = tuple[int, int]
START = (0, 0)


@dataclass(frozen=True)
class Turn:
    #: The highest value to rethrow with 1, 2, ... rethrows left.
    thresholds: tuple[int, ...]
    value: int


@dataclass(frozen=True)
class Solution:
    sides: int
    rethrows: int
    shares: tuple[Fraction, ...]
    #: For each seat, its best turn in every standing.
    turns: tuple[dict[Standing, Turn], ...]


def _best_turn(top: int, level: int, lead: list[int], above: list[int], rethrows: int) -> Turn:
    """`level` is the worth of equalling the top score and `lead[s]` that of passing it with `s`;
    `above[s]` is the sum of `lead` beyond `s`."""
    sides = len(lead) - 1
    value, thresholds = level + above[top], []
    for left in range(1, rethrows + 1):
        scale = sides**left
        enough = -(-value // scale)
        if top and level >= enough:
            threshold, kept = top - 1, level + above[top]
        else:
            threshold = bisect_left(lead, enough, top + 1) - 1
            kept = above[threshold]
        value = threshold * value + scale * kept
        thresholds.append(threshold)
    return Turn(tuple(thresholds), value)


def _steps(turn: Turn, sides: int) -> list[tuple[int, int]]:
    """For each throw of a turn: its threshold, and the ways to end on any one score above it."""
    steps, reached = [], 1
    for left, threshold in reversed(list(enumerate((0, *turn.thresholds)))):
        steps.append((threshold, reached * sides**left))
        reached *= threshold
    return steps


def _short_and_level(top: int, steps: list[tuple[int, int]]) -> tuple[int, int]:
    """The ways to end below the top score, and on it."""
    short = sum(ways * max(0, top - 1 - threshold) for threshold, ways in steps)
    return short, sum(ways for threshold, ways in steps if threshold < top)


def _plan(sides: int, rethrows: int, players: int, prize: int) -> list[dict[Standing, Turn]]:
    scores = range(1, sides + 1)
    # What a standing is worth to each of its leaders, with the seats solved so far still to play.
    worth = {(top, tied): prize // tied for top in scores for tied in range(1, players + 1)}
    plan: list[dict[Standing, Turn]] = []
    for seat in reversed(range(players)):
        lead = [0, *(worth[score, 1] for score in scores)]
        above = list(accumulate(reversed(lead[1:]), initial=0))[::-1]
        standings = [(top, tied) for top, tied in worth if tied <= seat] or [START]
        level = {(top, tied): worth.get((top, tied + 1), 0) for top, tied in standings}
        # Thresholds are best only if a higher score is never worth less.
        if lead != sorted(lead) or any(level[p] > lead[p[0]] for p in standings):
            raise ArithmeticError(f"no threshold is best for {sides} sides, {rethrows} rethrows")
        turns = {p: _best_turn(p[0], level[p], lead, above, rethrows) for p in standings}
        plan.insert(0, turns)
        later, worth = worth, {}
        for standing in standings if seat else ():
            short, equal = _short_and_level(standing[0], _steps(turns[standing], sides))
            worth[standing] = short * later[standing] + equal * level[standing]
    return plan


def _advance(
    reach: Counter[Standing], turns: dict[Standing, Turn], sides: int
) -> Counter[Standing]:
    """The ways to reach each standing, one seat later."""
    after: Counter[Standing] = Counter()
    rises = [0] * (sides + 2)
    for (top, tied), count in reach.items():
        steps = _steps(turns[top, tied], sides)
        if top:
            short, equal = _short_and_level(top, steps)
            after[top, tied] += count * short
            after[top, tied + 1] += count * equal
        for threshold, ways in steps:
            rises[max(top, threshold) + 1] += count * ways
    for score, count in enumerate(accumulate(rises[1:-1]), 1):
        after[score, 1] += count
    return after


def solve(sides: int, rethrows: int, players: int) -> Solution:
    """Best play for so many `players`, each with so many `rethrows` of a die with so many `sides`."""
    prize = math.lcm(*range(1, players + 1))
    plan = _plan(sides, rethrows, players, prize)
    shares, reach = [], Counter({START: 1})
    for turns in plan:
        total = sum(count * turns[standing].value for standing, count in reach.items())
        shares.append(Fraction(total, prize * sides ** ((rethrows + 1) * players)))
        reach = _advance(reach, turns, sides)
    return Solution(sides, rethrows, tuple(shares), tuple(plan))
