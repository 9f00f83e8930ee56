"""Seat any valuation at the simulator's score sheets, and estimate what it achieves."""

from dataclasses import dataclass

import numpy as np

from lastmover.core.sampling import Estimate, average, proportion, tally
from lastmover.games.yahtzee.simulate import Numbers, Sheets
from lastmover.games.yahtzee.solve.turn import plans
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.dice import COUNTS, SETS
from lastmover.games.yahtzee.solve.turn.moves import BOX
from lastmover.games.yahtzee.solve.turn.rules import ARMED, BOXES, FULL, GOAL, Joker
from lastmover.games.yahtzee.solve.turn.valuation import Positions, Valuation

BATCH = 1024
SCORES = 1600  # more than any card can hold

_PLACES = 6 ** np.arange(6)
_SET_OF = np.zeros(6**6, np.int64)
_SET_OF[COUNTS @ _PLACES] = np.arange(len(SETS))


def fresh_sheets(card: Card, games: int) -> Sheets:
    """Sheets for so many `games`, on which the filled boxes of `card` count for nothing."""
    sheets = Sheets.start(card.joker.label, games, card.number)
    sheets.upper += card.upper
    return sheets


def card_numbers(sheets: Sheets) -> Numbers:
    """The solver's number for the card on each of `sheets`."""
    return np.asarray(sheets.filled @ (1 << np.arange(len(BOXES))) + ARMED * sheets.armed)


def _positions_on(sheets: Sheets, opponent: Sheets | None) -> Positions:
    """Where each of `sheets` stands, against those of `opponent` if there is one."""
    other = opponent or Sheets.start(sheets.joker, len(sheets.score), FULL)
    return Positions(
        cards=card_numbers(sheets),
        uppers=np.minimum(sheets.upper, GOAL),
        leads=sheets.score - other.score,
        opponents=card_numbers(other),
        opponent_uppers=np.minimum(other.upper, GOAL),
        games=np.arange(len(sheets.score)),
    )


def sets_of(dice: Numbers) -> Numbers:
    """The solver's number for each row of face counts in `dice`."""
    return np.asarray(_SET_OF[dice @ _PLACES])


class Player:
    """The best choices in one turn of many games. Dice are counts of each face."""

    def __init__(self, valuation: Valuation, sheets: Sheets, opponent: Sheets | None) -> None:
        """Plays `sheets` by `valuation`, against the sheets of `opponent` if there is one."""
        joker = Joker[sheets.joker.upper()]
        self.plans = plans.plan_turns(joker, _positions_on(sheets, opponent), valuation)

    def pick(self, dice: Numbers, rolls_left: int) -> Numbers:
        """The best set to keep of each game's `dice`, or with no `rolls_left` the best move."""
        return self.plans.pick(sets_of(dice), rolls_left)

    def keep(self, dice: Numbers, rolls_left: int) -> Numbers:
        """What to keep of each game's `dice`, with so many `rolls_left`."""
        return COUNTS[self.pick(dice, rolls_left)]

    def box(self, dice: Numbers) -> Numbers:
        """Where to score each game's `dice`."""
        return BOX[self.pick(dice, 0)]


def play_out(
    valuation: Valuation, sheets: Sheets, opponent: Sheets | None, generator: np.random.Generator
) -> Sheets:
    """Fill `sheets` by `valuation`, with dice from `generator`, while any `opponent` waits."""
    while not sheets.finished:
        sheets.take_turn(Player(valuation, sheets, opponent), generator)
    return sheets


@dataclass(frozen=True)
class FinalScores:
    """How many games of one lone player ended on each score."""

    counts: Numbers
    trials: int
    seed: int

    @classmethod
    def play(cls, valuation: Valuation, card: Card, trials: int, seed: int) -> "FinalScores":
        """Fill `card` by `valuation`, in `trials` games from `seed`."""

        def batch(generator: np.random.Generator, games: int) -> Numbers:
            sheets = play_out(valuation, fresh_sheets(card, games), None, generator)
            return np.bincount(sheets.score, minlength=SCORES)

        return cls(np.array(tally(batch, trials, seed, BATCH)), trials, seed)

    def mean(self) -> Estimate:
        """The mean score."""
        scores = np.arange(len(self.counts))
        total, squares = int(self.counts @ scores), int(self.counts @ scores**2)
        return average(total, squares, self.trials, self.seed)

    def at_least(self, target: int) -> Estimate:
        """The chance of `target` or more."""
        return proportion(int(self.counts[target:].sum()), self.trials, self.seed)
