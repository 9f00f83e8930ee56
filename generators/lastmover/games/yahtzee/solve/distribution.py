"""What play for the best mean leads to: the chance of every final score, and each box's mean."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from lastmover.games.yahtzee.solve.card import Card
from lastmover.games.yahtzee.solve.choices import move_chances, plan
from lastmover.games.yahtzee.solve.dice import N_SETS
from lastmover.games.yahtzee.solve.lanes import WIDTH, add, load, scaled, store
from lastmover.games.yahtzee.solve.moves import BOX, IS_JOKER, N_MOVES, POINTS, after
from lastmover.games.yahtzee.solve.rows import Rows, aim, pad, source
from lastmover.games.yahtzee.solve.rules import ARMED, BOXES, JOKER_BONUS, UPPER, Joker
from lastmover.games.yahtzee.solve.scores import against_each_score, follow, state_of
from lastmover.games.yahtzee.solve.states import FIRST, N_SOLVED, N_STATES, SOLVED, Whole
from lastmover.games.yahtzee.solve.turn import Doubles
from lastmover.runtime.kernels import kernel

PARTS = (*BOXES, "upper_bonus", "joker_bonus")
UPPER_PART, JOKER_PART = PARTS.index("upper_bonus"), PARTS.index("joker_bonus")


@kernel
def _average(
    joker: int,
    means: Doubles,
    parts: Doubles,
    rows: Rows,
    later: Doubles,
    later_base: int,
    now: Doubles,
    base: int,
    cards: Whole,
) -> None:
    """A `Step` that plays by `means` under `joker`, and adds each state's means to `parts`.

    It fills the `rows` of `cards` in `now`, which begins at the place `base`, from the next turn's
    in `later`, which begins at `later_base`.
    """
    worth, chances = np.zeros(N_MOVES), np.zeros(N_MOVES)
    values, picks = np.empty((3, N_SETS)), np.empty((3, N_SETS), np.int16)
    sources = np.zeros((N_MOVES, 3), np.int64)
    for card in cards:
        for place in range(N_SOLVED[card & UPPER]):
            state, total = FIRST[card] + place, SOLVED[card & UPPER, place]
            if not rows.start[state]:
                continue
            for move in range(N_MOVES):
                if not card >> BOX[move] & 1:
                    following, upper, gain = after(card, total, joker, move)
                    worth[move] = gain + means[following, upper]
            plan(card, joker, worth, values, picks)
            move_chances(picks, chances)
            taken = [move for move in range(N_MOVES) if chances[move]]
            for move in taken:
                row, gain = follow(card, total, joker, move)
                aim(sources, move, rows, row, gain, later_base)
                extra = JOKER_BONUS * IS_JOKER[move] * (card >= ARMED)
                for part in range(len(PARTS)):
                    parts[state, part] += chances[move] * parts[row, part]
                parts[state, BOX[move]] += chances[move] * POINTS[move]
                parts[state, UPPER_PART] += chances[move] * (gain - POINTS[move] - extra)
                parts[state, JOKER_PART] += chances[move] * extra
            first, low, high = rows.start[state] - base, rows.low[state], rows.high[state]
            for score in range(low, high + 1, WIDTH):
                mixed = scaled(load(later, 0), 0.0)
                for move in taken:
                    row_part = load(later, source(sources, move, score))
                    mixed = add(mixed, scaled(row_part, chances[move]))
                store(now, first + score - low, mixed)
            pad(now, first, first + high - low)


@dataclass(frozen=True)
class MeanPlay:
    #: The chance of scoring exactly 0, 1, 2, ...
    chances: Doubles
    #: The mean of each of `PARTS`.
    parts: dict[str, float]


def of_mean_play(card: Card, means: Doubles) -> MeanPlay:
    """What `card` still scores when played by `means`, from the solo solve.

    This is a pass whose prize is for hitting a score exactly, with the choices already made.
    """
    exactly = against_each_score(card, short=0, level=1, past=0)
    parts = np.zeros((N_STATES, len(PARTS)))
    chances = exactly.solve(partial(_average, card.joker.value, means, parts))
    return MeanPlay(chances[::-1], dict(zip(PARTS, parts[state_of(card)].tolist(), strict=True)))


def of_empty_card(joker: Joker, means: Doubles) -> MeanPlay:
    """A whole game under the rule `joker`, played by `means`."""
    return of_mean_play(Card(joker=joker), means)
