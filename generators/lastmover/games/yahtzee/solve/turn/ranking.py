"""Rank what can be done in one turn of one game, by any valuation."""

from typing import NamedTuple

import numpy as np

from lastmover.games.yahtzee.solve.turn import plans
from lastmover.games.yahtzee.solve.turn.dice import COUNTS, N_KEEPS, NUMBER, SETS
from lastmover.games.yahtzee.solve.turn.moves import BOX, IS_JOKER, POINTS
from lastmover.games.yahtzee.solve.turn.position import Choice, Position
from lastmover.games.yahtzee.solve.turn.rules import BOXES, JOKER_BONUS
from lastmover.games.yahtzee.solve.turn.valuation import Positions, Valuation


class RatedChoice(NamedTuple):
    choice: Choice
    #: In the valuation's own terms: points, a chance or a share.
    value: float


class Adviser:
    def __init__(self, position: Position, valuation: Valuation) -> None:
        """For the turn that starts from `position`, judged by `valuation`."""
        self._card = card = position.card
        self.plans = turn = plans.plan_turns(card.joker, Positions.of(position), valuation)
        self._moves, self._keeps = turn.moves[0], turn.keeps[0, :, :, 0]
        #: What the turn is worth before its first throw.
        self.value = float(turn.values[0])

    def _boxes(self, held: int) -> list[RatedChoice]:
        found = []
        for move in plans.legal(self._card.number, self._card.joker.value, held - N_KEEPS):
            if move >= 0:
                points = int(POINTS[move])
                if IS_JOKER[move] and self._card.yahtzee_scored:
                    points += JOKER_BONUS
                choice = Choice(keep=None, box=BOXES[BOX[move]], points=points)
                found.append(RatedChoice(choice, float(self._moves[move])))
        return found

    def _rethrows(self, held: int, rolls_left: int) -> list[RatedChoice]:
        inside = np.flatnonzero((COUNTS[:N_KEEPS] <= COUNTS[held]).all(axis=1))
        return [
            RatedChoice(
                Choice(SETS[keep], box=None, points=None), float(self._keeps[rolls_left, keep])
            )
            for keep in reversed(inside)
        ]

    def options(self, dice: tuple[int, ...], rolls_left: int) -> list[RatedChoice]:
        """Everything that can be done with five `dice` and so many `rolls_left`, best first.

        Among equals, a box comes before a rethrow, and more dice before fewer.
        """
        held = NUMBER[tuple(sorted(dice))]
        found = self._boxes(held)
        if rolls_left:
            found += self._rethrows(held, rolls_left)
        return sorted(found, key=lambda advice: -round(advice.value, 11))
