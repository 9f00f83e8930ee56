"""The real two-player game, with alternating turns, on cards whose upper section is filled.

A state is both cards and the lead. Each row holds, by lead, the share of the player who has just
moved, so that a move reads its worth straight from the next row. The forced joker applies.
"""

from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from typing import NamedTuple

import numpy as np

from lastmover.games.yahtzee.solve import states
from lastmover.games.yahtzee.solve.card import Card
from lastmover.games.yahtzee.solve.lanes import WIDTH
from lastmover.games.yahtzee.solve.moves import FORCED, N_MOVES, after
from lastmover.games.yahtzee.solve.rows import Rows, aim, solve_row
from lastmover.games.yahtzee.solve.rules import N_CARDS, UPPER, Joker
from lastmover.games.yahtzee.solve.scores import most_to_come
from lastmover.games.yahtzee.solve.states import FIRST, Whole
from lastmover.games.yahtzee.solve.turn import MENU, WORK, Doubles, fill_menu
from lastmover.games.yahtzee.solve.valuation import Positions
from lastmover.runtime.kernels import kernel
from lastmover.runtime.threads import in_threads

SIDE = N_CARDS // 64
#: The row for a player with one card who has just moved, against another, is at these cards'
#: lower sections: `(moved >> 6) * SIDE + (waiting >> 6)`.
N_ROWS = SIDE * SIDE


@kernel
def _solve(rows: Rows, shares: Doubles, order: Whole) -> None:
    """Fill the rows listed in `order`, which `rows` places in `shares`, from the next half-turn's."""
    work, menu = np.zeros(WORK), np.zeros(MENU, np.uint16)
    sources, found = np.zeros((N_MOVES, 3), np.int64), np.empty(4096)
    for row in order:
        other, card = row // SIDE, (row % SIDE) << 6 | UPPER
        moves = fill_menu(card, FORCED, menu)
        for move in moves:
            following, _, gain = after(card, 0, FORCED, move)
            aim(sources, move, rows, (following >> 6) * SIDE + other, gain, 0)
        low, high = rows.low[row], rows.high[row]
        solve_row(work, menu, moves, sources, shares, found, WIDTH, -high, -low)
        for step in range(-WIDTH, high - low + WIDTH + 1):
            shares[rows.start[row] + step] = 1 - found[WIDTH + high - low - step]


class _Plan(NamedTuple):
    rows: Rows
    #: The rows of each half-turn, from the end of the game back.
    halves: list[Whole]
    size: int


@cache
def _plan() -> _Plan:
    layers = states.layers(Joker.FORCED, UPPER)[::-1]
    # With the upper section filled, a card has only one state.
    most = most_to_come(Joker.FORCED)[FIRST[:-1]]
    rows, halves, size = Rows(*np.zeros((3, N_ROWS), np.int64)), [], 0
    for half in range(2 * len(layers) - 1):
        group = []
        for moved, waiting in product(layers[half // 2], layers[(half + 1) // 2]):
            row = (moved >> 6) * SIDE + (waiting >> 6)
            rows.low[row], rows.high[row] = -most[moved] - 1, most[waiting] + 1
            group.append(row)
        halves.append(np.array(group))
        size = rows.place(halves[-1], size)
    return _Plan(rows, halves, size)


def solve() -> Doubles:
    """Every row, for `ToWinAlternating` to read."""
    rows, (finished, *halves), size = _plan()
    shares = np.empty(size)
    lost_drawn_won = [0] * (WIDTH + 1) + [0.5] + [1] * (WIDTH + 1)
    for row in finished:
        shares[rows.start[row] - WIDTH :][: len(lost_drawn_won)] = lost_drawn_won
    for half in halves:
        list(in_threads(partial(_solve, rows, shares), np.array_split(half, 16)))
    return shares


@dataclass(frozen=True)
class ToWinAlternating:
    shares: Doubles

    def after_moving(self, positions: Positions) -> Doubles:
        """The share from each of `positions`, with the opponent to move."""
        row = (positions.cards >> 6) * SIDE + (positions.opponents >> 6)
        return self.shares[_plan().rows.locate(row, positions.leads)]

    def second_share(self, card: Card) -> float:
        """When both start from `card`. The second player is placed like one who has just moved."""
        both, level = np.array(card.number), np.array(0)
        return float(self.after_moving(Positions(both, uppers=level, leads=level, opponents=both)))
