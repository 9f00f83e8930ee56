"""How Yahtzee changes as rivals are added: the score that wins, and how much to gamble for it."""

from collections.abc import Iterator
from math import comb

import numpy as np

from lastmover.games.yahtzee.matches.at_a_table import Games
from lastmover.games.yahtzee.simulate import Numbers
from lastmover.games.yahtzee.solve.seats.exact import Solved, Tree
from lastmover.games.yahtzee.solve.seats.seating import Tables
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.moves import BOX, POINTS
from lastmover.games.yahtzee.solve.turn.position import Position
from lastmover.games.yahtzee.solve.turn.ranking import Adviser
from lastmover.games.yahtzee.solve.turn.rules import YAHTZEE, Joker
from lastmover.games.yahtzee.tables import long_solves
from lastmover.games.yahtzee.tables.common import CHOICE, HIGH, LOW, PLAYERS, TABLE_SIZES
from lastmover.games.yahtzee.tables.measures import a_turns_score, mean_by_games
from lastmover.games.yahtzee.tables.tactics import SECOND_HALF
from lastmover.results.schema import Row, integer, key, real, table

#: The turns, from 0, in which a zero can go in Yahtzee or elsewhere, and the score is worth watching.
LATE = slice(SECOND_HALF - 1, -1)
BAND = 10
LEADS = range(-60, 21, BAND)
HIGHEST = 600


@table(
    "yahtzee_winning_scores",
    "The score that wins at Yahtzee, when the players play for the best mean with the forced joker. "
    "Computed in floating point from yahtzee_scores, not simulated.",
    PLAYERS,
    key(integer("score", f"A final score, up to {HIGHEST}.")),
    real("share", "How often a card with this score beats the others, with a tie split evenly."),
    real("winner_at_most", "Chance that the best score at the whole table is this or less."),
)
def winning_scores() -> Iterator[Row]:
    level = long_solves.mean_play(Joker.FORCED).chances[: HIGHEST + 1]
    below = np.cumsum(level) - level
    for players in TABLE_SIZES:
        rivals = players - 1
        for score in range(HIGHEST + 1):
            ties = [
                comb(rivals, tied) * level[score] ** tied * below[score] ** (rivals - tied)
                for tied in range(players)
            ]
            yield Row(
                players=players,
                score=score,
                share=sum(chance / (tied + 1) for tied, chance in enumerate(ties)),
                winner_at_most=sum(ties) * (below[score] + level[score]),
            )


def _leads(games: Games) -> Numbers:
    """By game, seat and turn: the mover's points less the best rival's, as if all had had as many turns."""
    before = np.insert(games.totals[:, :, :-1], 0, 0, axis=2)
    leads = np.empty_like(before)
    for seat in range(leads.shape[1]):
        rivals = np.hstack([games.totals[:, :seat] - a_turns_score(), before[:, seat + 1 :]])
        leads[:, seat] = before[:, seat] - rivals.max(axis=1)
    return leads


@table(
    "yahtzee_gambles",
    f"When to keep the Yahtzee box at a larger table. From turn {SECOND_HALF} to 12 of simulated games "
    "in which all play to win: the turns that end in a zero while that box is open. For three or "
    "more players the games are those of yahtzee_seats.",
    PLAYERS,
    key(
        integer(
            "lead",
            f"The mover's points less the best rival's before the turn, to the nearest {BAND}, from "
            f"{LEADS[0]} to {LEADS[-1]}. An average turn's score is taken off a rival who has had a "
            "turn more.",
        )
    ),
    integer("zeros", "Number of such turns."),
    real("spared", "Part of those zeros that go in another box, which keeps a Yahtzee possible."),
    LOW,
    HIGH,
)
def gambles() -> Iterator[Row]:
    for players in TABLE_SIZES:
        games, _ = long_solves.all_to_win(players)
        in_yahtzee = BOX[games.moves] == YAHTZEE
        was_open = np.cumsum(in_yahtzee, axis=2) == in_yahtzee
        zeros = (was_open & (POINTS[games.moves] == 0))[:, :, LATE]
        bands = (_leads(games)[:, :, LATE] + BAND // 2) // BAND * BAND
        for lead in LEADS:
            here = np.nonzero(zeros & (bands == lead))
            spared, low, high = mean_by_games(1.0 - in_yahtzee[:, :, LATE][here], here[0])
            yield Row(
                players=players, lead=lead, zeros=len(here[0]), spared=spared, low=low, high=high
            )


@table(
    "yahtzee_last_round",
    "One Yahtzee ending at tables of every size, solved in double precision. All are level, with "
    "only Chance open. You go first, and have 4 4 5 5 5 with one rethrow left.",
    PLAYERS,
    CHOICE,
    real("share", "Your wins after that, with a tie split evenly, if all then play to win."),
)
def last_round() -> Iterator[Row]:
    card = Card.with_open(["chance"])
    for players in TABLE_SIZES:
        judge = Solved(Tree.grown_from(Tables.of([card] * players, [0] * players)))
        for choice, share in Adviser(Position(card), judge).options((4, 4, 5, 5, 5), 1):
            yield Row(players=players, choice=str(choice), share=share)
