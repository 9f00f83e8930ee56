"""Where playing Yahtzee to win differs from playing for the mean, and what a person can copy."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lastmover.games.yahtzee.matches.styles import MEAN, WIN
from lastmover.games.yahtzee.solve import cached
from lastmover.games.yahtzee.solve.rivals import alternating, pairs
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.position import Position
from lastmover.games.yahtzee.solve.turn.ranking import Adviser
from lastmover.games.yahtzee.solve.turn.rules import BOXES, Joker
from lastmover.games.yahtzee.solve.turn.valuation import ForTheMean
from lastmover.games.yahtzee.tables import long_solves
from lastmover.games.yahtzee.tables.common import HIGH, LOW
from lastmover.games.yahtzee.tables.measures import (
    ALLOWANCE,
    LEAD,
    banded,
    fair_leads,
    mean_by_games,
)
from lastmover.results.schema import Row, integer, key, real, table, text

#: A smaller difference in an estimated share could be rounding.
NOTICEABLE = 1e-6
SECOND_HALF = 7


class Rule(NamedTuple):
    name: str
    advice: str
    #: A field of `rules_of_thumb.Trial`.
    dilemma: str
    bold: bool
    from_turn: int
    #: It holds from this lead outwards.
    lead: int


# The turns and leads were chosen on other games than those in which the rules are scored.
RULES = [
    Rule("spare", "Do not cross out the Yahtzee box.", "zeros", True, SECOND_HALF, -60),
    Rule("chase", "With three or four alike, keep just those.", "chases", True, 10, -60),
    Rule("cross", "If you must take a zero, take it in Yahtzee.", "zeros", False, SECOND_HALF, 20),
]


@table(
    "yahtzee_departures",
    "Where playing to win matters: the turns of the player for the mean, in the 13-box games of "
    "yahtzee_matches against the player to win, who judges each choice. Estimated by simulation.",
    key(integer("seat", "1 if the mover went first, 2 if second. Each has half of the games.")),
    key(integer("turn", "The mover's turn, from 1 to 13.")),
    LEAD,
    integer("played", "Number of such turns."),
    integer(
        "departures",
        "Those in which the player to win would have chosen otherwise at least once, for a gain in "
        f"share of over {NOTICEABLE:f}.",
    ),
    real(
        "gain",
        "Share given up in these turns, per game. The column adds up to a little more than the gain "
        "in yahtzee_matches, since the judge is an estimate and favours its own choices.",
    ),
)
def departures() -> Iterator[Row]:
    records = {1: long_solves.match(BOXES, MEAN, WIN)[0], 2: long_solves.match(BOXES, WIN, MEAN)[0]}
    games = sum(len(record.results) for record in records.values())
    for seat, record in records.items():
        bands = banded(fair_leads(record.leads, np.arange(2 * len(BOXES))))
        for turn, half in enumerate(range(seat - 1, 2 * len(BOXES), 2), 1):
            for lead in np.unique(bands[:, half]):
                costs = record.costs[bands[:, half] == lead, half]
                yield Row(
                    seat=seat,
                    turn=turn,
                    lead=lead,
                    played=len(costs),
                    departures=np.sum(costs > NOTICEABLE),
                    gain=costs.sum() / games,
                )


@table(
    "yahtzee_zeros",
    f"Which box to cross out. From turn {SECOND_HALF} of simulated games between two players for the "
    "mean: the turns in which one takes a zero, with the Yahtzee box and another open.",
    LEAD,
    integer("occasions", "Number of such turns."),
    real("mean_crosses", "Part of them in which play for the mean crosses out the Yahtzee box."),
    real(
        "win_crosses",
        "Part in which the player to win prefers that to the other box that is best for the mean. "
        "Where it sees no difference, it follows the mean.",
    ),
)
def zeros() -> Iterator[Row]:
    met = long_solves.dilemmas().zeros
    bands, late = banded(fair_leads(met.leads, met.halves)), met.halves // 2 + 1 >= SECOND_HALF
    matters = abs(met.boldness_gains) > NOTICEABLE
    win_is_bold = np.where(matters, met.boldness_gains > 0, met.mean_is_bold)
    for lead in np.unique(bands[late]):
        here = late & (bands == lead)
        yield Row(
            lead=lead,
            occasions=here.sum(),
            mean_crosses=np.mean(~met.mean_is_bold[here]),
            win_crosses=np.mean(~win_is_bold[here]),
        )


@table(
    "yahtzee_rules_of_thumb",
    "Rules of thumb for Yahtzee for two, scored by the player to win in simulated games between two "
    "players for the mean. Only the occasions on which a rule changes the play are counted.",
    key(text("rule", "A short name.")),
    text("advice", "What to do."),
    integer("from_turn", "The rule holds from this turn of the 13 onwards."),
    integer("lead", f"It holds from this lead outwards: behind, if negative. {ALLOWANCE}"),
    integer("trials", "Number of games played."),
    integer("changes", "Occasions in them, for either player, on which it changes the play."),
    real("helps", "Part of those in which the change raises the estimated share."),
    real("hurts", "Part in which it lowers it. In the rest the game is as good as over."),
    real("gain", "Mean rise in the estimated share from one such change."),
    LOW,
    HIGH,
)
def rules_of_thumb() -> Iterator[Row]:
    for rule in RULES:
        met = getattr(long_solves.dilemmas(), rule.dilemma)
        leads = fair_leads(met.leads, met.halves)
        far = leads >= rule.lead if rule.lead > 0 else leads <= rule.lead
        changed = far & (met.halves // 2 + 1 >= rule.from_turn) & (met.mean_is_bold != rule.bold)
        gains = met.boldness_gains[changed] * (1 if rule.bold else -1)
        gain, low, high = mean_by_games(gains, met.games[changed])
        yield Row(
            rule=rule.name,
            advice=rule.advice,
            from_turn=rule.from_turn,
            lead=rule.lead,
            trials=long_solves.TRIED,
            changes=len(gains),
            helps=np.mean(gains > NOTICEABLE),
            hurts=np.mean(gains < -NOTICEABLE),
            gain=gain,
            low=low,
            high=high,
        )


@table(
    "yahtzee_last_zero",
    "One Yahtzee ending, solved in double precision. Both players have ones and Yahtzee open, and no "
    "bonus in reach. You go first, and your last throw scores in neither box.",
    key(integer("lead", "Your score minus your opponent's.")),
    key(text("box", "The box that you cross out: 'ones' or 'yahtzee'.")),
    real("expected", "Your mean points to come after that, if you then play for the mean."),
    real("share", "Your wins plus half the draws after that, if both then play to win."),
)
def last_zero() -> Iterator[Row]:
    card, dice, widest = Card.with_open(["ones", "yahtzee"]), (2, 3, 4, 6, 6), 60
    points = dict(Adviser(Position(card), ForTheMean(cached.means(Joker.FORCED))).options(dice, 0))
    to_win = alternating.solve(pairs.halves(Position(card, 0, card), spread=widest))
    for lead in range(-widest, widest + 1):
        for choice, share in Adviser(Position(card, lead, card), to_win).options(dice, 0):
            yield Row(lead=lead, box=choice.box, expected=points[choice], share=share)
