"""Games at a table of two to six, with every seat's luck measured as `luck` measures it for two.

The luck of a turn is the judge's shares after the move that was made, less their average over every
way that the turn could have ended. That is zero on average, for every seat and whoever is moving.
"""

from typing import NamedTuple

import numpy as np

from lastmover.core.sampling import batches
from lastmover.games.yahtzee.matches import styles
from lastmover.games.yahtzee.matches.players import Player, card_numbers, fresh_sheets
from lastmover.games.yahtzee.simulate import Numbers, Sheets
from lastmover.games.yahtzee.solve import cached
from lastmover.games.yahtzee.solve.seats import player
from lastmover.games.yahtzee.solve.seats.seating import Tables
from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.moves import BOX
from lastmover.games.yahtzee.solve.turn.rules import BOXES, GOAL
from lastmover.runtime.progress import Meter
from lastmover.runtime.threads import in_threads

BATCH = 384
#: Luck need only be judged roughly, which halves its cost.
NEGLIGIBLE = 1e-3


class Games(NamedTuple):
    """By game and seat."""

    #: The part of the win: 1, or 0, or less than 1 for a tie.
    results: Doubles
    luck: Doubles
    #: By turn too: the move that was made, and the total after it.
    moves: Numbers
    totals: Numbers


class _Noted(Player):
    """Remembers each game's move."""

    def box(self, dice: Numbers) -> Numbers:
        self.moves = self.pick(dice, 0)
        return BOX[self.moves]


def tables_of(sheets: list[Sheets]) -> Tables:
    """Where the games stand, from the `sheets` of each seat."""
    return Tables(
        cards=np.column_stack([card_numbers(own) for own in sheets]),
        uppers=np.column_stack([np.minimum(own.upper, GOAL) for own in sheets]),
        totals=np.column_stack([own.score for own in sheets]),
    )


def _take_turn(
    sheets: list[Sheets], style: str, generator: np.random.Generator
) -> tuple[Numbers, Doubles]:
    """Play the next turn on `sheets` in this `style`, by `generator`. Return its moves and luck."""
    tables = tables_of(sheets)
    judge, own = player.judge(tables, cached.curves()), sheets[tables.mover]
    mover = _Noted(player.ToWin(judge) if style == styles.WIN else styles.player(style), own, None)
    own.take_turn(mover, generator)
    surprise = -mover.plans.chances()
    surprise[np.arange(len(surprise)), mover.moves] += 1
    return mover.moves, judge.shares(surprise, NEGLIGIBLE)


def played(
    boxes: tuple[str, ...], upper: int, seats: tuple[str, ...], trials: int, seed: int
) -> Games:
    """`trials` games from `seed`, on cards with these `boxes` open and this `upper` total.

    `seats` has the style of each: `MEAN` or `WIN`.
    """

    def play(generator: np.random.Generator, games: int, meter: Meter) -> Games:
        sheets = [fresh_sheets(Card.with_open(boxes, upper), games) for _ in seats]
        luck = np.zeros((games, len(seats)))
        moves, totals = np.zeros((2, games, len(seats), len(boxes)), np.int64)
        for turn in range(len(boxes)):
            for seat, style in enumerate(seats):
                moves[:, seat, turn], turns_luck = _take_turn(sheets, style, generator)
                totals[:, seat, turn] = sheets[seat].score
                luck += turns_luck
        luck -= luck.mean(axis=1, keepdims=True)  # a rough judge leaves a crumb with nobody
        meter.advance(games)
        return Games(tables_of(sheets).results(), luck, moves, totals)

    return Games(*map(np.concatenate, zip(*batches(play, trials, seed, BATCH), strict=True)))


def one_to_win(trials: int, seeds: tuple[int, ...]) -> list[Games]:
    """For each seat, from its entry in `seeds`: `trials` whole games in which it alone plays to win."""
    seats = range(len(seeds))

    def with_winner(seat: int) -> Games:
        ways = tuple(styles.WIN if other == seat else styles.MEAN for other in seats)
        return played(BOXES, 0, ways, trials, seeds[seat])

    return list(in_threads(with_winner, seats))
