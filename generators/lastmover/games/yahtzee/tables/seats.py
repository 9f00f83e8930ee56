"""Yahtzee for two to six: what each seat and playing to win are worth, and how good the player is."""

from collections.abc import Iterator

import numpy as np

from lastmover.games.yahtzee.matches.styles import MEAN, WIN
from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.rules import BOXES
from lastmover.games.yahtzee.tables import long_solves
from lastmover.games.yahtzee.tables.common import HIGH, LOW, OPEN_BOXES, PLAYERS, TABLE_SIZES
from lastmover.games.yahtzee.tables.measures import mean_by_games
from lastmover.results.schema import Row, integer, key, real, table

SEAT = key(integer("seat", "1 for the player who begins, and so on round the table."))
MEASURED = (
    LOW,
    HIGH,
    integer("trials", "Number of games played."),
    real("counted", "The share in the same games by a plain count, luck and all."),
    real("counted_low", "Lower end of the plain count's 95% interval."),
    real("counted_high", "Upper end of the plain count's 95% interval."),
)
#: Open boxes and upper totals that are small enough to solve for three.
SHORT_CARDS = [
    (("four_of_a_kind", "chance"), 0),
    (("sixes", "large_straight", "yahtzee"), 45),
    (("ones", "large_straight", "chance"), 0),
]


def _measured(results: Doubles, without_luck: Doubles) -> Row:
    """One player's `share` and the columns of `MEASURED`, from their `results` in some games."""
    trials = len(results)
    mean, low, high = mean_by_games(without_luck, np.arange(trials))
    counted, counted_low, counted_high = mean_by_games(results, np.arange(trials))
    return Row(
        share=mean,
        low=low,
        high=high,
        trials=trials,
        counted=counted,
        counted_low=counted_low,
        counted_high=counted_high,
    )


def _of_two(first: str, second: str, seat: int) -> tuple[Doubles, Doubles]:
    """The results of a `seat`, from 0, with and without luck, in the match of `first` and `second`."""
    record, _ = long_solves.match(BOXES, first, second)
    results, without_luck = record.results, record.without_luck()[:, 0]
    return (results, without_luck) if seat else (1 - results, 1 - without_luck)


@table(
    "yahtzee_seats",
    "Whole games of Yahtzee with the forced joker, in which all play to win: each seat's share. "
    "Estimated by simulation, with the luck of every turn subtracted. These are results between "
    "our players, not proofs about perfect play. The games for two are those of yahtzee_matches.",
    PLAYERS,
    SEAT,
    real("share", "Wins, with a tie split evenly. An even share is 1 / players."),
    *MEASURED,
    integer("seed", "Seed of the dice."),
)
def seats() -> Iterator[Row]:
    _, seed = long_solves.match(BOXES, WIN, WIN)
    for seat in range(2):
        yield Row(players=2, seat=seat + 1, **_measured(*_of_two(WIN, WIN, seat)), seed=seed)
    for players in TABLE_SIZES[1:]:
        games, seed = long_solves.all_to_win(players)
        for seat, (results, luck) in enumerate(zip(games.results.T, games.luck.T, strict=True), 1):
            yield Row(players=players, seat=seat, **_measured(results, results - luck), seed=seed)


def _alone(players: int, seat: int) -> tuple[Doubles, Doubles]:
    """The results, with and without luck, of the only one of `players` to win, in a `seat` from 0."""
    if players == 2:
        return _of_two(MEAN, WIN, seat) if seat else _of_two(WIN, MEAN, seat)
    games = long_solves.one_to_win(players)[seat]
    return games.results[:, seat], (games.results - games.luck)[:, seat]


@table(
    "yahtzee_win_gains",
    "What one player gains by playing to win, when the rest play for the best mean score. Estimated "
    "as in yahtzee_seats, from as many games in each seat. The games for two are those of "
    "yahtzee_matches.",
    PLAYERS,
    real("gain", "share less 1 / players, which is what playing for the mean too would get."),
    real("share", "The wins of the player to win, with a tie split evenly."),
    *MEASURED,
)
def win_gains() -> Iterator[Row]:
    for players in TABLE_SIZES:
        results, without_luck = np.hstack([_alone(players, seat) for seat in range(players)])
        measured = _measured(results, without_luck)
        yield Row(players=players, gain=measured["share"] - 1 / players, **measured)


@table(
    "yahtzee_three_players",
    "Yahtzee for three on short cards, from level scores: how much a perfect rival takes from the "
    "player of yahtzee_seats, and a rehearsal of that table's method. The columns up to taken are "
    "solved in double precision, and the rest are simulated.",
    key(OPEN_BOXES),
    key(integer("upper", "The total of the filled upper boxes, on every card.")),
    SEAT,
    real("perfect_share", "This seat's wins, with a tie split evenly, when all play perfectly."),
    real("solved_share", "The same when all three are our player to win."),
    real("rival_share", "The same for a perfect player here, who knows that the others are ours."),
    real("taken", "rival_share less solved_share: what that rival takes from the other two."),
    real("share", "solved_share as estimated from games, with luck subtracted."),
    *MEASURED,
)
def three_players() -> Iterator[Row]:
    for boxes, upper in SHORT_CARDS:
        solved, games = long_solves.three_on_short_cards(boxes, upper)
        for seat, (results, luck) in enumerate(zip(games.results.T, games.luck.T, strict=True)):
            yield Row(
                open_boxes=",".join(boxes),
                upper=upper,
                seat=seat + 1,
                perfect_share=solved.perfect[seat],
                solved_share=solved.ours[seat],
                rival_share=solved.rival[seat],
                taken=solved.rival[seat] - solved.ours[seat],
                **_measured(results, results - luck),
            )
