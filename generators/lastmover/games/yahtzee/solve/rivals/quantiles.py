"""The player in the page: the curves cut down until they fit in a download.

Each curve is kept only where it passes a few chances, which crowd together towards 0 and 1, since
long shots decide games. A card's points to come are then read as one of those few scores, and a share
is a sum over pairs of them. The last two rounds are solved outright.

`web/model/judge.js` is the same player, and is tested against this one. It also solves the two rounds
before those where `page_solves` says so, which can only make it harder to beat.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from lastmover.games.yahtzee.solve import cached
from lastmover.games.yahtzee.solve.rivals import alternating, pairs
from lastmover.games.yahtzee.solve.targets.curves import Singles
from lastmover.games.yahtzee.solve.targets.rows import Rows
from lastmover.games.yahtzee.solve.turn import states
from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.position import Position
from lastmover.games.yahtzee.solve.turn.rules import Joker
from lastmover.games.yahtzee.solve.turn.states import N_STATES, Whole, open_count
from lastmover.games.yahtzee.solve.turn.valuation import Positions
from lastmover.runtime.kernels import kernel

Shorts = NDArray[np.int16]

#: About as many as fit in a download of 4 MB.
COUNT = 28
_EDGES = (1 + np.cos(np.linspace(0, np.pi, COUNT + 1))) / 2
#: The chances at which a curve is cut, from high to low, and the weight that each stands for.
CHANCES = np.round((_EDGES[:-1] + _EDGES[1:]) / 2, 6)
WEIGHTS = _EDGES[:-1] - _EDGES[1:]
#: A move is solved if it leaves at most this many boxes open on the two cards together.
SOLVED_BOXES = 3
#: The page solves a game with so many boxes open; and with up to so many, if it has so few leads.
ALWAYS, SOMETIMES, MOST_LEADS = 2, 4, 40_000
#: Means are rounded to so many parts of a point. This much of the mean breaks ties between shares.
PARTS, TRACE = 50, 1e-9


@kernel
def _cut(rows: Rows, curves: Singles, chosen: Whole, points: Shorts) -> None:
    """Fill the `chosen` states' rows of `points` from their `curves`, which `rows` places."""
    for state in chosen:
        zero, need = rows.start[state] - rows.low[state], 0
        for level in range(COUNT):
            while curves[zero - need - 1] >= CHANCES[level]:
                need += 1
            points[state, level] = need


@cache
def points() -> Shorts:
    """By state: the most points that can be reached with at least each of `CHANCES`."""
    curves, found = cached.curves(), np.zeros((N_STATES, COUNT), np.int16)
    for cards in states.layers(Joker.FORCED):
        _cut(curves.rows, curves.in_turn_of(cards), states.numbers(cards), found)
    return found


@kernel
def _shares(points: Shorts, mine: Whole, leads: Whole, theirs: Whole) -> Doubles:
    """By `points`: the share of each state in `mine`, with `leads`, against that in `theirs`."""
    shares, below = np.zeros(len(mine)), np.zeros(COUNT + 1)
    below[1:] = np.cumsum(WEIGHTS)
    for index in range(len(mine)):
        beaten = matched = 0
        for level in range(COUNT):
            score = points[mine[index], level] + leads[index]
            while beaten < COUNT and points[theirs[index], beaten] < score:
                beaten += 1
            while matched < COUNT and points[theirs[index], matched] <= score:
                matched += 1
            shares[index] += WEIGHTS[level] * (below[beaten] + below[matched]) / 2
    return shares


def page_solves(position: Position) -> bool:
    """Whether the rest of the game from `position` is small enough for a phone."""
    boxes = len(position.card.open_boxes)
    if not ALWAYS < boxes <= SOMETIMES:
        return boxes <= ALWAYS
    rows = (half.in_doubt() for half in pairs.halves(position)[1:-1])
    return sum(int(np.sum(high - low + 1)) for low, high in rows) <= MOST_LEADS


@dataclass(frozen=True)
class ByQuantiles:
    #: Perfect play in the last two rounds.
    ending: alternating.ToWinAlternating

    @classmethod
    def starting(cls, start: Position) -> "ByQuantiles":
        """The player, for every position that can follow `start`."""
        return cls(alternating.solve(pairs.halves(start)[-SOLVED_BOXES - 1 :]))

    def after_moving(self, positions: Positions) -> Doubles:
        """The share from each of `positions` with the opponent to move, and a trace of the mean."""
        if open_count(positions.cards[0]) + open_count(positions.opponents[0]) <= SOLVED_BOXES:
            shares = self.ending.after_moving(positions)
        else:
            shares = _shares(points(), positions.states, positions.leads, positions.opponent_states)
        to_come = cached.means(Joker.FORCED)[positions.cards, positions.uppers]
        return np.asarray(shares + TRACE * (positions.leads + np.round(PARTS * to_come) / PARTS))
