"""One interface for what a position is worth, whatever the player is after.

| playing for | a value is | implemented by |
| --- | --- | --- |
| the mean | points | `ForTheMean` |
| a target | the chance of reaching it | `chase.OneTarget`, `curves.Curves` |
| the win, with whole cards in turn | a share | `pass_on_disk.PassOnDisk` |
| the win, with alternating turns | a share | `alternating.ToWinAlternating` |
| the same, on cards of any length | an estimate of it | `estimate.ByCurves` |
| the win, at a table of two to six | a share, or an estimate of it | `player.judge` |
"""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.position import Position
from lastmover.games.yahtzee.solve.turn.states import Whole, numbered


class Positions(NamedTuple):
    """Many positions at once, all in the same turn, as flat arrays. Cards are numbers."""

    cards: Whole
    #: Upper totals, which stop at the goal.
    uppers: Whole
    leads: Whole
    opponents: Whole
    opponent_uppers: Whole
    #: Which of a turn's games each is from, for a valuation that knows more about those.
    games: Whole

    @classmethod
    def of(cls, position: Position) -> "Positions":
        """One `position` alone."""
        card, opponent = position.card, position.opponent
        return cls(
            cards=np.array([card.number]),
            uppers=np.array([card.toward_bonus]),
            leads=np.array([position.lead]),
            opponents=np.array([opponent.number]),
            opponent_uppers=np.array([opponent.toward_bonus]),
            games=np.array([0]),
        )

    @property
    def states(self) -> Whole:
        """The player's own."""
        return numbered(self.cards, self.uppers)

    @property
    def opponent_states(self) -> Whole:
        """The other player's."""
        return numbered(self.opponents, self.opponent_uppers)


class Valuation(Protocol):
    def after_moving(self, positions: Positions) -> Doubles:
        """What each of `positions` is worth to a player who has just filled a box to reach it."""


@dataclass(frozen=True)
class ForTheMean:
    """The lead, plus the points still to come."""

    #: From `best_mean.solve`.
    means: Doubles

    def after_moving(self, positions: Positions) -> Doubles:
        """The mean final lead from each of `positions`, if the opponent scores no more."""
        return np.asarray(positions.leads + self.means[positions.cards, positions.uppers])
