"""Play Yahtzee by its rules, many games at a time, with scoring code of its own.

A strategy only says what to keep and which box to fill; an illegal choice is an error.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

PIPS = np.arange(1, 7)
HOUSE, SMALL, LARGE, FIVE = 8, 9, 10, 11


class Choices(Protocol):
    def keep(self, dice: Numbers, rolls_left: int) -> Numbers:
        """What to keep of `dice`, with so many `rolls_left`. Both are face counts, by game."""

    def box(self, dice: Numbers) -> Numbers:
        """The box in which to score each game's `dice`."""


def box_scores(dice: Numbers) -> Numbers:
    """Each row of face counts in `dice`, scored in all 13 boxes with no joker."""
    total, most, shown = dice @ PIPS, dice.max(axis=1), dice > 0

    def straight(length: int) -> Flags:
        return np.asarray(
            np.any([shown[:, i : i + length].all(axis=1) for i in range(7 - length)], 0)
        )

    house = (most == 3) & (shown.sum(axis=1) == 2)
    lower = [
        total * (most >= 3),
        total * (most >= 4),
        25 * house,
        30 * straight(4),
        40 * straight(5),
    ]
    return np.column_stack([dice * PIPS, *lower, 50 * (most == 5), total])


@dataclass
class Sheets:
    """One player's score sheet in each of many games."""

    joker: str
    filled: Flags
    upper: Numbers
    score: Numbers
    #: The Yahtzee box holds 50, and jokers earn a bonus.
    armed: Flags

    @classmethod
    def start(cls, joker: str, games: int, filled: int = 0) -> "Sheets":
        """Sheets for so many `games`, under the rule named `joker`.

        `filled` has a bit for each box that starts filled, with a zero.
        """
        boxes = np.tile([bool(filled >> box & 1) for box in range(13)], (games, 1))
        return cls(
            joker,
            boxes,
            np.zeros(games, np.int64),
            np.zeros(games, np.int64),
            np.zeros(games, bool),
        )

    def write(self, dice: Numbers, box: Numbers) -> None:
        """Score each game's `dice` in its `box`."""
        game, points, allowed = np.arange(len(box)), box_scores(dice), ~self.filled
        jokers = (dice.max(axis=1) == 5) & self.filled[:, FIVE] & (self.joker != "none")
        for row in np.flatnonzero(jokers):
            face = dice[row].argmax()
            if self.filled[row, face]:
                points[row, [HOUSE, SMALL, LARGE]] = 25, 30, 40
                if self.joker == "forced" and allowed[row, 6:].any():
                    allowed[row, :6] = False
            elif self.joker == "forced":
                allowed[row] = np.arange(13) == face
        if not allowed[game, box].all():
            raise RuntimeError("the strategy chose a box that the rules forbid")
        scored = points[game, box]
        upper = self.upper + scored * (box < 6)
        self.score += (
            scored + 100 * (jokers & self.armed) + 35 * ((self.upper < 63) & (upper >= 63))
        )
        self.armed |= (box == FIVE) & (scored == 50) & (self.joker != "none")
        self.filled[game, box], self.upper = True, upper

    def take_turn(self, choices: Choices, generator: np.random.Generator) -> None:
        """Throw by `generator`, and keep and score as `choices` says."""
        kept = np.zeros((len(self.score), 6), np.int64)
        for rolls_left in (2, 1, 0):
            dice = kept + generator.multinomial(5 - kept.sum(axis=1), [1 / 6] * 6)
            kept = choices.keep(dice, rolls_left) if rolls_left else dice
            if (kept > dice).any():
                raise RuntimeError("the strategy kept dice that it did not have")
        self.write(dice, choices.box(dice))

    @property
    def finished(self) -> bool:
        """Every box is filled."""
        return bool(self.filled.all())
