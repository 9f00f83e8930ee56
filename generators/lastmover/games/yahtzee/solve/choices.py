"""One turn in detail: what every keep is worth and which is best, given the worth of each move."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lastmover.games.yahtzee.solve.dice import (
    LARGER,
    N_KEEPS,
    N_ROLLS,
    N_SETS,
    N_SMALLER,
    SMALLER,
    WAYS,
)
from lastmover.games.yahtzee.solve.moves import N_MOVES, after, move_for
from lastmover.games.yahtzee.solve.rules import Joker
from lastmover.games.yahtzee.solve.states import Whole
from lastmover.games.yahtzee.solve.turn import Doubles
from lastmover.games.yahtzee.solve.valuation import Positions, Valuation
from lastmover.runtime.kernels import helper, kernel

Picks = NDArray[np.int16]


# Both arrays go by rolls left, then by set of dice. `values` is the worth of keeping exactly that
# set. `picks` is the best set to keep out of it, or with no rolls left the best move.
@helper
def plan(card: int, joker: int, worth: Doubles, values: Doubles, picks: Picks) -> None:
    """Fill `values` and `picks` for a turn on `card` under `joker`, from the `worth` of each move."""
    for roll in range(N_ROLLS):
        best, pick = -np.inf, -1
        for box in range(13):
            move = move_for(card, joker, roll, box)
            if move >= 0 and worth[move] > best:
                best, pick = worth[move], move
        values[0, N_KEEPS + roll], picks[0, N_KEEPS + roll] = best, pick
    for left in (1, 2):
        value, pick_of = values[left], picks[left]
        for held in range(N_KEEPS, N_SETS):
            value[held] = values[0, held] if left == 1 else values[1, picks[1, held]]
        for held in range(N_KEEPS - 1, -1, -1):
            total = 0.0
            for face in range(6):
                total += value[LARGER[held, face]]
            value[held] = total / 6
        for held in range(N_SETS):
            best, pick = value[held], held
            for index in range(N_SMALLER[held]):
                rival = np.uint16(pick_of[SMALLER[held, index]])
                if value[rival] > best:
                    best, pick = value[rival], int(rival)
            pick_of[held] = pick


@helper
def move_chances(picks: Picks, chances: Doubles) -> None:
    """Fill `chances` with the chance that a turn played by `picks` ends in each move."""
    flow = np.zeros(N_SETS)
    for roll in range(N_ROLLS):
        flow[N_KEEPS + roll] = WAYS[roll] / 7776
    for left in (2, 1):
        for held in range(N_KEEPS, N_SETS):
            chance, flow[held] = flow[held], 0.0
            flow[picks[left, held]] += chance
        for held in range(N_KEEPS):
            chance, flow[held] = flow[held] / 6, 0.0
            for face in range(6 * (chance > 0)):
                flow[LARGER[held, face]] += chance
    chances.fill(0.0)
    for held in range(N_KEEPS, N_SETS):
        chances[picks[0, held]] += flow[held]


@kernel
def _after_each_move(joker: int, cards: Whole, totals: Whole) -> Whole:
    """The next card, next upper total and gain, each by position and move, legal or not.

    The positions are `cards` with their upper `totals`, under the rule `joker`.
    """
    found = np.empty((3, len(cards), N_MOVES), np.int64)
    for row in range(len(cards)):
        for move in range(N_MOVES):
            card, total, gain = after(cards[row], totals[row], joker, move)
            found[0, row, move], found[1, row, move], found[2, row, move] = card, total, gain
    return found


@kernel
def _plans(joker: int, cards: Whole, worth: Doubles) -> tuple[Doubles, Picks]:
    """What `plan` finds for each of `cards` under `joker`, from its row of each move's `worth`."""
    values = np.empty((len(cards), 3, N_SETS))
    picks = np.empty((len(cards), 3, N_SETS), np.int16)
    for row in range(len(cards)):
        plan(cards[row], joker, worth[row], values[row], picks[row])
    return values, picks


@kernel
def legal(card: int, joker: int, roll: int) -> list[int]:
    """For each box of `card`: the move that puts `roll` there under `joker`, or -1."""
    return [move_for(card, joker, roll, box) for box in range(13)]


class Plans(NamedTuple):
    """One turn from each of many positions. The first index is the position."""

    #: The worth of each move.
    moves: Doubles
    #: By rolls left and set of dice: the worth of keeping it, and the best choice out of it.
    keeps: Doubles
    picks: Picks


def plan_turns(joker: Joker, positions: Positions, valuation: Valuation) -> Plans:
    """The best turn from each of `positions` under the rule `joker`, judged by `valuation`."""
    cards, uppers, gains = _after_each_move(joker.value, positions.cards, positions.uppers)
    leads, opponents = positions.leads[:, np.newaxis], positions.opponents[:, np.newaxis]
    moves = valuation.after_moving(Positions(cards, uppers, leads + gains, opponents))
    keeps, picks = _plans(joker.value, positions.cards, moves)
    return Plans(moves, keeps, picks)
