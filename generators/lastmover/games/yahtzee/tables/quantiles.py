"""What the player in the page knows, a few points on every state's curve, and how well that serves."""

from collections.abc import Iterator

import numpy as np

from lastmover.games.yahtzee.solve.rivals import quantiles
from lastmover.games.yahtzee.solve.turn import states
from lastmover.games.yahtzee.solve.turn.rules import ARMED, BOXES, UPPER, Joker
from lastmover.games.yahtzee.tables import long_solves
from lastmover.games.yahtzee.tables.common import HIGH, LOW, YAHTZEE_SCORED
from lastmover.games.yahtzee.tables.measures import mean_by_games
from lastmover.results.schema import Row, boolean, integer, key, real, small_integers, table, text


@table(
    "yahtzee_quantile_levels",
    "The chances at which yahtzee_quantiles is stored. They crowd together towards 0 and 1.",
    key(integer("level", "The place in yahtzee_quantiles.points, from 1.")),
    real("chance", "The chance of reaching those points."),
    real("weight", "The part of all games that this level stands for. The weights sum to 1."),
)
def levels() -> Iterator[Row]:
    for index in range(quantiles.COUNT):
        yield Row(level=index + 1, chance=quantiles.CHANCES[index], weight=quantiles.WEIGHTS[index])


@table(
    "yahtzee_quantiles",
    "Solo Yahtzee with the forced joker, played for a target: how many more points each state can "
    "reach, at each chance in yahtzee_quantile_levels. The playable game and the adviser run on it.",
    key(text("open_boxes", "The open boxes, as in yahtzee_states.")),
    key(
        integer(
            "upper",
            "The total of the filled upper boxes; 63 stands for 63 or more. Totals with the same "
            "future share a row: for any other total, take the next one up that is stored.",
        )
    ),
    YAHTZEE_SCORED,
    small_integers(
        "points",
        "By level: the most points still to come, bonuses included, that can be reached with at "
        "least that level's chance by a player who aims for them. Solved in floating point.",
    ),
)
def every_quantile() -> Iterator[Row]:
    points = quantiles.points()
    for card in np.concatenate(states.layers(Joker.FORCED)).tolist():
        names = [name for box, name in enumerate(BOXES) if not card >> box & 1]
        shared = Row(open_boxes=",".join(names), yahtzee_scored=card >= ARMED)
        uppers = np.flatnonzero(states.POSSIBLE[card & UPPER])
        numbers = states.numbered(np.array(card), uppers)
        for last in np.flatnonzero(np.diff(numbers, append=-1)):
            yield Row(**shared, upper=uppers[last], points=points[numbers[last]].tolist())


@table(
    "yahtzee_page_errors",
    "How far the chance that the playable game and the adviser show is from the exact share, in the "
    "last rounds of simulated games between two players to win. It is checked before each turn and "
    "after each of its three throws, as a whole percentage, which is how an estimate is shown.",
    key(integer("first_turn", "The row covers each player's turns from this one of the 13.")),
    key(integer("last_turn", "And up to this one.")),
    key(boolean("close_only", "It covers only the moments with an exact share from 15% to 85%.")),
    integer("trials", "Number of games played."),
    integer("moments", "Number of chances checked."),
    real("solved", "Part of those that the page solves, so that rounding is their only error."),
    real("within_a_point", "Part of them that are within 0.01 of the exact share."),
    LOW,
    HIGH,
    real("usual_error", "The error that 95 in 100 of them do not pass, as a share."),
    real("worst_error", "The largest error seen, as a share."),
)
def page_errors() -> Iterator[Row]:
    chances = long_solves.page_chances()
    errors = abs(np.round(chances.given, 2) - chances.exact)
    for first, last in [(10, 10), (10, 13)]:
        for close_only in (False, True):
            here = (first <= chances.turns) & (chances.turns <= last)
            if close_only:
                here &= abs(chances.exact - 0.5) <= 0.35
            within, low, high = mean_by_games(
                np.where(errors[here] <= 0.01, 1.0, 0.0), chances.games[here]
            )
            yield Row(
                first_turn=first,
                last_turn=last,
                close_only=close_only,
                trials=long_solves.CHECKED,
                moments=here.sum(),
                solved=chances.solved[here].mean(),
                within_a_point=within,
                low=low,
                high=min(1, high),
                usual_error=np.quantile(errors[here], 0.95),
                worst_error=errors[here].max(),
            )
