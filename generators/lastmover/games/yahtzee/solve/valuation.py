"""One interface for what a position is worth, whatever the player is after.

| playing for | a value is | implemented by |
| --- | --- | --- |
| the mean | points | `ForTheMean` |
| a target | the chance of reaching it | `solved_pass.ForATarget` |
| the win, with whole cards in turn | a share | `solved_pass.SolvedPass` |
| the win, with alternating turns | a share | `alternating.ToWinAlternating` |
"""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from lastmover.games.yahtzee.solve.states import Whole
from lastmover.games.yahtzee.solve.turn import Doubles


class Positions(NamedTuple):
    """Many positions at once, as arrays that broadcast together. Cards are numbers."""

    cards: Whole
    #: Upper totals, which stop at the goal.
    uppers: Whole
    leads: Whole
    opponents: Whole


class Valuation(Protocol):
    def after_moving(self, positions: Positions) -> Doubles:
        """What each of `positions` is worth to a player who has just filled a box to reach it."""


@dataclass(frozen=True)
class ForTheMean:
    """The lead, plus the points still to come."""

    #: From `solo.solve`.
    means: Doubles

    def after_moving(self, positions: Positions) -> Doubles:
        """The mean final lead from each of `positions`, if the opponent scores no more."""
        return np.asarray(positions.leads + self.means[positions.cards, positions.uppers])
