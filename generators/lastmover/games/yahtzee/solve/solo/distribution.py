"""What play for the best mean leads to: the chance of every final score, and each box's mean."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from lastmover.games.yahtzee.solve.targets.rows import Rows, aim, pad, source
from lastmover.games.yahtzee.solve.targets.scores import against_each_score, follow, state_of
from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.dice import N_KEEPS
from lastmover.games.yahtzee.solve.turn.lanes import WIDTH, add, load, repeated, store, times
from lastmover.games.yahtzee.solve.turn.moves import BOX, IS_JOKER, N_MOVES, POINTS, after
from lastmover.games.yahtzee.solve.turn.plans import BY_SET, move_chances, plan
from lastmover.games.yahtzee.solve.turn.rules import ARMED, BOXES, JOKER_BONUS, UPPER, Joker
from lastmover.games.yahtzee.solve.turn.states import FIRST, N_SOLVED, N_STATES, SOLVED, Whole
from lastmover.runtime.kernels import helper, kernel

PARTS = (*BOXES, "upper_bonus", "joker_bonus")
UPPER_PART, JOKER_PART = PARTS.index("upper_bonus"), PARTS.index("joker_bonus")


@helper
def _value_moves(card: int, totals: Whole, joker: int, means: Doubles, worth: Doubles) -> None:
    """Fill `worth`, by move and lane, for `card` with each of the upper `totals`."""
    for move in range(N_MOVES):
        if card >> BOX[move] & 1:
            store(worth, move * WIDTH, repeated(-np.inf))
            continue
        for lane, total in enumerate(totals):
            following, upper, gain = after(card, total, joker, move)
            worth[move, lane] = gain + means[following, upper]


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
    worth, chances = np.zeros((N_MOVES, WIDTH)), np.zeros(N_MOVES)
    values, picks = np.zeros(BY_SET), np.zeros(BY_SET)
    sources = np.zeros((N_MOVES, 3), np.int64)
    for card in cards:
        for place in range(N_SOLVED[card & UPPER]):
            if place % WIDTH == 0:  # the lanes are upper totals
                _value_moves(card, SOLVED[card & UPPER, place : place + WIDTH], joker, means, worth)
                plan(np.full(WIDTH, card), joker, worth, values, picks)
            state, total = FIRST[card] + place, SOLVED[card & UPPER, place]
            if not rows.start[state]:
                continue
            move_chances(picks[:, N_KEEPS:, place % WIDTH], chances)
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
                mixed = repeated(0.0)
                for move in taken:
                    row_part = load(later, source(sources, move, score))
                    mixed = add(mixed, times(row_part, repeated(chances[move])))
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
