"""Estimate every seat's share from the cards' curves, as `rivals.estimate` does for two.

The cards are taken to be independent. Once in a turn, the rivals' curves are multiplied into a prize:
the mover's share for ending on each score. Each move is then one sum, however many rivals there are.

To split a tie evenly, let everyone draw a number from 0 to 1 and the highest win it. Given one's own
number, the chance of beating all the rivals is a product. That is a polynomial in the number, so a few
of Gauss's points give its average exactly.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from lastmover.games.yahtzee.solve.rivals.estimate import AHEAD, FETCHED, LONGEST, NEGLIGIBLE
from lastmover.games.yahtzee.solve.seats.seating import Tables
from lastmover.games.yahtzee.solve.targets.curves import Curves, Singles
from lastmover.games.yahtzee.solve.targets.rows import Rows
from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.lanes import (
    WIDTH,
    add,
    load,
    load_singles,
    prefetch,
    repeated,
    store,
    times,
    total,
)
from lastmover.games.yahtzee.solve.turn.plans import moves_from
from lastmover.games.yahtzee.solve.turn.rules import Joker
from lastmover.games.yahtzee.solve.turn.states import Whole, numbered
from lastmover.games.yahtzee.solve.turn.valuation import Positions
from lastmover.runtime.kernels import helper, kernel

# Scores count from the game's best total so far, since nobody wins with less. Like a curve, a row of
# them runs from high to low: the place of `score` is `ZERO - score`, and a spare vector follows.
ZERO = LONGEST - 1
ROW = LONGEST + WIDTH


class _Seats(NamedTuple):
    """One turn's games, for the kernels."""

    rows: Rows
    #: The curves of those who have had their turn in this round, and of those who have not.
    moved: Singles
    waiting: Singles
    #: By game and seat.
    states: Whole
    leads: Whole
    mover: int
    #: Gauss's points between 0 and 1, and under them their weights.
    draws: Doubles
    #: A rival's scores with less chance than this are left out.
    negligible: float


@cache
def _draws(players: int) -> Doubles:
    points, weights = np.polynomial.legendre.leggauss((players + 1) // 2)
    return np.array([(points + 1) / 2, weights / 2])


@helper
def _add_curve(
    rows: Rows, curves: Singles, state: int, lead: int, weight: float, top: int, row: Doubles
) -> None:
    """Add `weight` times the chance of each score or more to `row`, from its place `top`.

    That is for a `state` with its `lead`, whose curve `rows` places in `curves`.
    """
    first, last = rows.start[state] - WIDTH, rows.start[state] - rows.low[state]
    for place in range(top, LONGEST, WIDTH):
        chances = load_singles(curves, min(max(last + lead + place - ZERO, first), last))
        store(row, place, add(load(row, place), times(repeated(weight), chances)))


@helper
def _lay_out(seats: _Seats, game: int, at_least: Doubles) -> int:
    """Fill the rivals' rows of `at_least`, for one `game` of `seats`, and empty the mover's.

    The rows begin at the place that is returned, whose score no rival can be expected to reach.
    """
    top = LONGEST - WIDTH
    for seat in range(len(at_least)):
        curves, state = (
            seats.moved if seat < seats.mover else seats.waiting,
            seats.states[game, seat],
        )
        first = seats.rows.start[state]
        at_zero = first - seats.rows.low[state] + seats.leads[game, seat] - ZERO
        while seat != seats.mover and top and curves[max(first, at_zero + top)] > seats.negligible:
            top -= WIDTH
    for seat in range(len(at_least)):
        curves, state = (
            seats.moved if seat < seats.mover else seats.waiting,
            seats.states[game, seat],
        )
        for place in range(top, LONGEST, WIDTH):
            store(at_least, seat * ROW + place, repeated(0.0))
        if seat != seats.mover:
            _add_curve(seats.rows, curves, state, seats.leads[game, seat], 1.0, top, at_least[seat])
    return top


@helper
def _prize(
    at_least: Doubles, wholes: Doubles, draws: Doubles, seat: int, top: int, prize: Doubles
) -> None:
    """Fill `prize`, from just after the place `top`, with the share of `seat` for ending on each score.

    `at_least` has a row for each seat, whose chances add up to its entry in `wholes`. `draws` split ties.
    """
    for place in range(top + 1, LONGEST, WIDTH):
        sums = repeated(0.0)
        for draw in range(draws.shape[1]):
            beats_all, number = repeated(draws[1, draw]), draws[0, draw]
            for rival in range(len(wholes)):
                if rival != seat:
                    passes = times(repeated(-number), load(at_least, rival * ROW + place - 1))
                    reaches = times(repeated(number - 1), load(at_least, rival * ROW + place))
                    beats_all = times(beats_all, add(repeated(wholes[rival]), add(passes, reaches)))
            sums = add(sums, beats_all)
        store(prize, place, sums)
    prize[top], prize[LONGEST] = 1.0, 0.0


@kernel
def _worths(seats: _Seats, games: Whole, states: Whole, leads: Whole) -> Doubles:
    """The mover's share from each of `states` with its `leads`, in its own of the `games` of `seats`."""
    players, rows, mine = seats.states.shape[1], seats.rows, seats.moved
    at_least, prize, rises = np.zeros((players, ROW)), np.zeros(ROW), np.zeros(ROW)
    shares, wholes, game, top = np.zeros(len(states)), np.ones(players), -1, 0
    firsts, lasts = np.empty_like(states), np.empty_like(states)
    for index, state in enumerate(states):
        firsts[index], lasts[index] = rows.start[state] - WIDTH, rows.start[state] - rows.low[state]
    for index in range(len(states)):
        soon = index + AHEAD
        if soon < len(states) and states[soon] != states[soon - 1]:
            for vector in range(FETCHED):
                prefetch(mine, lasts[soon] + leads[soon] - WIDTH * vector)
        if games[index] != game:
            game = games[index]
            top = _lay_out(seats, game, at_least)
            _prize(at_least, wholes, seats.draws, seats.mover, top, prize)
            for place in range(top, LONGEST, WIDTH):
                lower = times(repeated(-1.0), load(prize, place + 1))
                store(rises, place, add(load(prize, place), lower))
        first, last, sums = firsts[index], lasts[index], repeated(0.0)
        for place in range(LONGEST - WIDTH, top - 1, -WIDTH):
            source = min(max(last + leads[index] + place - ZERO, first), last)
            sums = add(sums, times(load_singles(mine, source), load(rises, place)))
            if mine[np.uint64(source)] * (1 - prize[np.uint64(place)]) < NEGLIGIBLE:
                break
        shares[index] = total(sums)
    return shares


@kernel
def _shares(seats: _Seats, ends: Whole, states: Whole, leads: Whole, weights: Doubles) -> Doubles:
    """By game of `seats`, and seat: the sum of its shares after some moves, by their `weights`.

    The moves reach `states` with `leads`, and those of each game stop at its entry in `ends`. A share
    is linear in the mover's curve, so the curves are mixed first.
    """
    players, mover = seats.states.shape[1], seats.mover
    at_least, prize, wholes = np.zeros((players, ROW)), np.zeros(ROW), np.ones(players)
    shares, move = np.zeros((len(ends), players)), 0
    for game in range(len(ends)):
        top, wholes[mover], mixed = _lay_out(seats, game, at_least), 0.0, at_least[mover]
        while move < ends[game]:
            _add_curve(
                seats.rows, seats.moved, states[move], leads[move], weights[move], top, mixed
            )
            wholes[mover] += weights[move]
            move += 1
        shares[game, mover] = mixed[top]
        for seat in range(players):
            _prize(at_least, wholes, seats.draws, seat, top, prize)
            sums = repeated(0.0)
            for place in range(top + 1, LONGEST, WIDTH):
                more = times(repeated(-1.0), load(at_least, seat * ROW + place - 1))
                exactly = add(load(at_least, seat * ROW + place), more)
                sums = add(sums, times(exactly, load(prize, place)))
            shares[game, seat] += total(sums)
    return shares


class Estimated:
    """A `Judge` for cards of any length."""

    def __init__(self, tables: Tables, curves: Curves) -> None:
        """For the next turn of `tables`, by their cards' `curves`."""
        self._tables, self._curves = tables, curves
        self._best = tables.totals.max(axis=1)

    def _seats(self, moved: Positions, negligible: float) -> _Seats:
        cards, uppers, totals = self._tables
        return _Seats(
            rows=self._curves.rows,
            moved=self._curves.in_turn_of(moved.cards),
            waiting=self._curves.in_turn_of(cards[:, -1]),
            states=numbered(cards, uppers),
            leads=totals - self._best[:, np.newaxis],
            mover=self._tables.mover,
            draws=_draws(cards.shape[1]),
            negligible=negligible,
        )

    def after_moving(self, positions: Positions) -> Doubles:
        """The mover's share from each of `positions`."""
        leads = positions.leads - self._best[positions.games]
        return _worths(self._seats(positions, NEGLIGIBLE), positions.games, positions.states, leads)

    def shares(self, weights: Doubles, negligible: float = NEGLIGIBLE) -> Doubles:
        """By game and seat: the sum of the shares after each move, by its place in `weights`.

        Chances below `negligible` are left out.
        """
        moves, moved = moves_from(Joker.FORCED, self._tables.positions())
        weights = weights[moved.games, moves]
        counted = np.flatnonzero(weights)
        games, states = moved.games[counted], numbered(moved.cards[counted], moved.uppers[counted])
        ends = np.searchsorted(games, np.arange(len(self._best)), side="right")
        leads = moved.leads[counted] - self._best[games]
        return _shares(self._seats(moved, negligible), ends, states, leads, weights[counted])
