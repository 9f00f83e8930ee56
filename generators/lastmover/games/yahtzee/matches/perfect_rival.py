"""The long solve that measures the player to win at a table: short cards, against perfect play."""

from typing import NamedTuple

import numpy as np

from lastmover.games.yahtzee.solve import cached
from lastmover.games.yahtzee.solve.seats import player
from lastmover.games.yahtzee.solve.seats.estimate import Estimated
from lastmover.games.yahtzee.solve.seats.exact import Tree, Turn
from lastmover.games.yahtzee.solve.seats.seating import Tables
from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.plans import moves_from
from lastmover.games.yahtzee.solve.turn.rules import Joker
from lastmover.runtime.threads import in_threads


class ShortGame(NamedTuple):
    """Exact shares, by seat."""

    #: When all play perfectly.
    perfect: Doubles
    #: When all are the player to win.
    ours: Doubles
    #: Of a perfect player in that seat, who knows that the others are the player to win.
    rival: Doubles


def _habit(turn: Turn) -> Doubles:
    """The chance that the player to win makes each move in `turn`, which is before the last round."""
    to_win = player.ToWin(Estimated(turn.tables, cached.curves()))
    _, moved = moves_from(Joker.FORCED, turn.tables.positions())
    return turn.chances(to_win.after_moving(moved))


def solve(boxes: tuple[str, ...], upper: int, players: int) -> ShortGame:
    """For so many `players`, who each start level with these `boxes` open and this `upper` total."""
    tree = Tree.grown_from(Tables.of([Card.with_open(boxes, upper)] * players, [0] * players))
    # All play the last round perfectly, so it is solved once.
    tree = tree.solved_after(len(tree.turns) - players)
    habits = dict(enumerate(in_threads(_habit, tree.turns)))

    def rival(seat: int) -> float:
        others = {place: habit for place, habit in habits.items() if place % players != seat}
        return float(tree.shares(others)[0, seat])

    return ShortGame(
        perfect=tree.shares({})[0],
        ours=tree.shares(habits)[0],
        rival=np.array(list(in_threads(rival, range(players)))),
    )
