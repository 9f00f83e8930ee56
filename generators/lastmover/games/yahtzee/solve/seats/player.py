"""The player to win at a table: it estimates until the last round, which it solves."""

from dataclasses import dataclass

import numpy as np

from lastmover.games.yahtzee.solve import cached
from lastmover.games.yahtzee.solve.seats.estimate import Estimated
from lastmover.games.yahtzee.solve.seats.exact import Solved, Tree
from lastmover.games.yahtzee.solve.seats.seating import Judge, Tables
from lastmover.games.yahtzee.solve.targets.curves import Curves
from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.rules import Joker
from lastmover.games.yahtzee.solve.turn.valuation import ForTheMean, Positions

#: This much of the mean breaks ties between shares.
TRACE = 1e-9


def judge(tables: Tables, curves: Curves) -> Judge:
    """For the next turn of `tables`, by `curves` if it has to estimate."""
    return Solved(Tree.grown_from(tables)) if tables.rounds_left == 1 else Estimated(tables, curves)


@dataclass(frozen=True)
class ToWin:
    """Where the win leaves a choice, because it is safe or hopeless, this plays for the mean."""

    judge: Judge

    def after_moving(self, positions: Positions) -> Doubles:
        """The share from each of `positions`, plus a trace of the mean."""
        means = ForTheMean(cached.means(Joker.FORCED)).after_moving(positions)
        return np.asarray(self.judge.after_moving(positions) + TRACE * means)
