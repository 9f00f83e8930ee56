"""Where a game stands between two turns, for a whole table."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.rules import FULL, GOAL
from lastmover.games.yahtzee.solve.turn.states import Whole, open_count
from lastmover.games.yahtzee.solve.turn.valuation import Positions, Valuation


class Tables(NamedTuple):
    """Many games, all in the same turn. Arrays go by game and then by seat, from 0."""

    cards: Whole
    #: Upper totals, which stop at the goal.
    uppers: Whole
    totals: Whole

    @classmethod
    def of(cls, cards: Sequence[Card], totals: Sequence[int]) -> "Tables":
        """One game alone, from its `cards` and their `totals` in seating order."""
        return cls(
            cards=np.array([[card.number for card in cards]]),
            uppers=np.array([[card.toward_bonus for card in cards]]),
            totals=np.array([totals]),
        )

    @property
    def mover(self) -> int:
        """The first seat with the most boxes open."""
        return int(open_count(self.cards[0]).argmax())

    @property
    def rounds_left(self) -> int:
        """This one included."""
        return int(open_count(self.cards[0]).max())

    def some(self, games: Whole | slice) -> "Tables":
        """A copy of just these `games`."""
        return Tables(*(np.array(column[games]) for column in self))

    def positions(self) -> Positions:
        """The mover's, as a lone player sees them: the lead is their total."""
        games = len(self.cards)
        return Positions(
            cards=self.cards[:, self.mover].copy(),
            uppers=self.uppers[:, self.mover].copy(),
            leads=self.totals[:, self.mover],
            opponents=np.full(games, FULL),
            opponent_uppers=np.full(games, GOAL),
            games=np.arange(games),
        )

    def after(self, moved: Positions) -> "Tables":
        """The table once the mover has reached each of `moved`."""
        tables = self.some(moved.games)
        tables.cards[:, self.mover] = moved.cards
        tables.uppers[:, self.mover] = moved.uppers
        tables.totals[:, self.mover] = moved.leads
        return tables

    def results(self) -> Doubles:
        """By game and seat: the part of the win, if the game ends on these totals."""
        winners = self.totals == self.totals.max(axis=1, keepdims=True)
        return np.asarray(winners / winners.sum(axis=1, keepdims=True))


class Judge(Valuation, Protocol):
    """Values one turn of some `Tables`, from their `positions`: for the mover, or for every seat."""

    def shares(self, weights: Doubles, negligible: float = ...) -> Doubles:
        """By game and seat: the sum of the shares after each move, by its place in `weights`.

        With the chance of each move as its weight, these are the shares before the turn. To save
        time, a judge may leave out chances below `negligible`.
        """
