"""Lay out a game with alternating turns: each pair of states that can follow a position.

Between two half-turns one player has just moved, and the other is waiting to. A row holds, by lead,
the share of the one who has just moved, so that a move reads its worth straight from the next row.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lastmover.games.yahtzee.solve.targets.rows import Rows
from lastmover.games.yahtzee.solve.targets.scores import most_to_come, scores_to_reach
from lastmover.games.yahtzee.solve.turn import states
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.position import Position
from lastmover.games.yahtzee.solve.turn.states import CARD_OF, TOTAL_OF, Whole
from lastmover.games.yahtzee.solve.turn.valuation import Positions


class Side(NamedTuple):
    """The states that one player can be in after some turn, in order, and their scores there."""

    states: Whole
    cards: Whole
    totals: Whole
    low: Whole
    high: Whole
    to_come: Whole


def _sides(card: Card, starts: range) -> Iterator[Side]:
    low, high = scores_to_reach(card, starts)
    most = most_to_come(card)
    for live in map(states.numbers, states.layers(card.joker, card.number)):
        live = live[low[live] <= high[live]]
        yield Side(live, CARD_OF[live], TOTAL_OF[live], low[live], high[live], most[live])


class Half(NamedTuple):
    """A row for each state of `moved` and, within that, each of `waiting`."""

    moved: Side
    waiting: Side

    @property
    def pairs(self) -> int:
        """The number of rows."""
        return len(self.moved.states) * len(self.waiting.states)

    def reachable(self) -> tuple[Whole, Whole]:
        """By row: the lowest and highest lead that can occur."""
        low = np.subtract.outer(self.moved.low, self.waiting.high)
        return low.ravel(), np.subtract.outer(self.moved.high, self.waiting.low).ravel()

    def in_doubt(self) -> tuple[Whole, Whole]:
        """The same, but no further out than the first lead that cannot be made up."""
        lost = np.repeat(-self.moved.to_come - 1, len(self.waiting.states))
        won = np.tile(self.waiting.to_come + 1, len(self.moved.states))
        low, high = self.reachable()
        return low.clip(lost, won), high.clip(lost, won)

    def row_of(self, positions: Positions) -> Whole:
        """The row of each of `positions`; any row, for one that cannot occur."""
        moved = np.searchsorted(self.moved.states, positions.states)
        waiting = np.searchsorted(self.waiting.states, positions.opponent_states)
        return np.asarray(moved * len(self.waiting.states) + waiting).clip(0, self.pairs - 1)

    def positions(self, rows: Whole, leads: Whole) -> Positions:
        """What each of `rows` stands for, with its lead in `leads`."""
        moved, waiting = np.divmod(rows, len(self.waiting.states))
        return Positions(
            cards=self.moved.cards[moved],
            uppers=self.moved.totals[moved],
            leads=leads,
            opponents=self.waiting.cards[waiting],
            opponent_uppers=self.waiting.totals[waiting],
            games=rows,
        )


def laid_out(low: Whole, high: Whole) -> tuple[Rows, int]:
    """Rows from each lead in `low` to that in `high`, and the size of the array that holds them."""
    rows = Rows(low, high, np.zeros_like(low))
    return rows, rows.place(np.arange(len(low)))


def halves(start: Position, spread: int = 0) -> list[Half]:
    """From `start`, whose player is to move, to the end; and from any lead within `spread` of it."""
    mover = list(_sides(start.card, range(start.lead - spread, start.lead + spread + 1)))
    other = list(_sides(start.opponent, range(1)))
    return [
        Half(mover[(half + 1) // 2], other[half // 2])
        if half % 2
        else Half(other[half // 2], mover[half // 2])
        for half in range(len(mover) + len(other) - 1)
    ]
