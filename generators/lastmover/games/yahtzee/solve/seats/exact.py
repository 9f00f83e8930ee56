"""Solve the rest of a game at any table: list every position that can follow, then work back.

Each player does the best for their own share, knowing that the others will. In the last round the list
is short however many play, since those who have finished matter only if they hold the top total.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lastmover.games.yahtzee.solve.seats.seating import Tables
from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.moves import N_MOVES
from lastmover.games.yahtzee.solve.turn.plans import moves_from, plans_for
from lastmover.games.yahtzee.solve.turn.rules import FULL, GOAL, UPPER, Joker
from lastmover.games.yahtzee.solve.turn.states import STAND_IN, Whole
from lastmover.games.yahtzee.solve.turn.valuation import Positions

PIECE = 1024  # turns planned at a time


class Turn(NamedTuple):
    """One player's turn, in every position where it can be played."""

    tables: Tables
    #: For each move: the position that it is made in, its number, and its place in the next turn.
    origins: Whole
    moves: Whole
    leads_to: Whole

    def chances(self, worths: Doubles) -> Doubles:
        """For each move: the chance that it is made, by a mover who gives the moves these `worths`."""
        cards, found = self.tables.positions().cards, []
        for first in range(0, len(cards), PIECE):
            here = slice(*np.searchsorted(self.origins, [first, first + PIECE]))
            some, places = (
                cards[first : first + PIECE],
                (self.origins[here] - first, self.moves[here]),
            )
            worth = np.zeros((len(some), N_MOVES))
            worth[places] = worths[here]
            found.append(plans_for(Joker.FORCED, some, worth).chances()[places])
        return np.concatenate(found)

    def average(self, later: Doubles, weights: Doubles) -> Doubles:
        """By position and seat: the next turn's shares in `later`, summed by the moves' `weights`."""
        by_seat = [np.bincount(self.origins, weights * seat[self.leads_to]) for seat in later.T]
        return np.column_stack(by_seat)


def _distinct(tables: Tables) -> tuple[Tables, Whole]:
    """The different positions among `tables`, with all that cannot matter left out; and each one's place."""
    finished = tables.cards & FULL == FULL
    cards = np.where(finished, FULL, tables.cards)
    uppers = np.where(finished, GOAL, STAND_IN[cards & UPPER, tables.uppers])
    behind = tables.totals.max(axis=1, keepdims=True) - tables.totals
    behind = np.where(finished, behind > 0, behind)
    keys = (cards * (GOAL + 1) + uppers << 16 | behind).T
    order = np.lexsort(keys)
    is_new = np.diff(keys[:, order], prepend=-1).any(axis=0)
    places = np.empty_like(order)
    places[order] = np.cumsum(is_new) - 1
    return Tables(cards, uppers, -behind).some(order[is_new]), places


class TooLargeError(Exception):
    """There are more moves to list than were allowed."""


@dataclass(frozen=True)
class Tree:
    """The next turns of some games, of which none is over."""

    turns: list[Turn]
    #: By position and seat: the shares after the last of those turns.
    ends: Doubles

    @classmethod
    def grown_from(cls, tables: Tables, most_moves: float = math.inf) -> "Tree":
        """To the end of `tables`. It is `TooLargeError` if it would hold over `most_moves`."""
        turns = []
        while tables.rounds_left:
            moves, moved = moves_from(Joker.FORCED, tables.positions())
            if (most_moves := most_moves - len(moves)) < 0:
                raise TooLargeError
            following, places = _distinct(tables.after(moved))
            turns.append(Turn(tables, moved.games, moves, places))
            tables = following
        return cls(turns, tables.results())

    def shares(self, habits: Mapping[int, Doubles]) -> Doubles:
        """By position and seat: the shares before the first turn.

        Play is perfect, except in a turn for whose place `habits` has the chances of the moves.
        """
        shares = self.ends
        for place, turn in reversed(list(enumerate(self.turns))):
            if place in habits:
                chances = habits[place]
            else:
                chances = turn.chances(shares[turn.leads_to, turn.tables.mover])
            shares = turn.average(shares, chances)
        return shares

    def solved_after(self, count: int) -> "Tree":
        """Just the first `count` turns. They end in the shares of perfect play from there."""
        return Tree(self.turns[:count], Tree(self.turns[count:], self.ends).shares({}))


class Solved:
    """A `Judge` who is never wrong."""

    def __init__(self, tree: Tree) -> None:
        """For the first turn of `tree`."""
        self._turn, self._later = tree.turns[0], tree.solved_after(1).ends

    def after_moving(self, positions: Positions) -> Doubles:
        """The mover's share from each of `positions`, which are all that `moves_from` gives."""
        return np.asarray(self._later[self._turn.leads_to, self._turn.tables.mover])

    def shares(self, weights: Doubles, negligible: float = 0) -> Doubles:
        """By game and seat: the shares after each move, summed by `weights`. Nothing is `negligible`."""
        return self._turn.average(self._later, weights[self._turn.origins, self._turn.moves])
