"""Best play on the big wheel, the simulations that check it, and the record on television."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from lastmover.core.sampling import proportion
from lastmover.games.showdown import television
from lastmover.games.showdown.matches import best_contestants
from lastmover.games.showdown.solve import solve
from lastmover.results.comments import spanned
from lastmover.results.experiments import Case, experiment
from lastmover.results.last_movers import LastMover, last_movers
from lastmover.results.records import Source, from_shares, records_of
from lastmover.results.schema import (
    Row,
    boolean,
    integer,
    key,
    rational,
    real,
    table,
    text,
)

WHEELS, TABLES = range(2, 101), range(2, 7)
ON_TELEVISION = television.SIDES, television.PLAYERS

SIDES = key(integer("sides", "Number of values on the wheel, numbered from 1."))
PLAYERS = key(integer("players", "Number of players."))
SEAT = key(integer("seat", "Place in the order of play, from 1."))


@table(
    "showdown_seats",
    "The big wheel (Showcase Showdown) under best play. Each player in turn spins, and may spin "
    "once more and add; a total over sides is out; the highest wins; a tie is shared equally. A "
    f"player who is behind spins again. Exact, for {spanned(WHEELS)} sides and {spanned(TABLES)} "
    f"players. Television has {television.SIDES} sides, worth {television.POINTS} points each, and "
    f"{television.PLAYERS} players.",
    SIDES,
    PLAYERS,
    SEAT,
    rational("share", "The seat's mean share of the prize."),
    integer("threshold", "Highest first spin that it adds to when ahead; 0 if it always stops."),
    integer("level_threshold", "The same when level with one earlier player; NULL for seat 1."),
)
def shares() -> Iterator[Row]:
    for sides, players in product(WHEELS, TABLES):
        solution = solve(sides, players)
        for seat, (share, rule) in enumerate(zip(solution.shares, solution.rules, strict=True), 1):
            yield Row(
                sides=sides,
                players=players,
                seat=seat,
                share=share,
                threshold=rule.ahead,
                level_threshold=rule.level[0] if rule.level else None,
            )


@table(
    "showdown_spins",
    "The big wheel as on television, with three players: what stopping and spinning again are worth "
    "after each first spin that is not behind, when later players play their best. Exact.",
    SEAT,
    key(integer("leaders", "Earlier players with whom the spin is level; 0 if it is ahead.")),
    key(integer("points", "The first spin as it is painted on the wheel, from 5 to 100.")),
    rational("stop", "The player's share of the prize after stopping."),
    rational("again", "The player's share of the prize after choosing to spin again."),
)
def spins() -> Iterator[Row]:
    for earlier, seat in enumerate(solve(*ON_TELEVISION).seats):
        for leaders in range(earlier + 1):
            for spin, choice in enumerate(seat.choices(leaders), 1):
                points = television.POINTS * spin
                yield Row(choice._asdict(), seat=earlier + 1, leaders=leaders, points=points)


@table(
    "showdown_records",
    "Who won the Showcase Showdown on The Price Is Right, as published by two fans. The records "
    "overlap in time, so they cannot be added together. Observed, not computed.",
    key(text("record", "The programmes that were counted.")),
    SEAT,
    real("observed", "The seat's part of the wins, as published."),
    real("low", "Lower end of Wilson's 95% interval for it."),
    real("high", "Upper end of that interval."),
    integer("contests", "Number of contests in the record; an estimate, unless counted."),
    boolean(
        "counted",
        "True if the source gives the count. If not, it is estimated from two whole seasons of "
        f"the other record, which have {' and '.join(map(str, television.WHOLE_SEASONS))} contests.",
    ),
    real("fits_best_play", "Chance of a record this far from showdown_seats by luck: a p-value."),
    real("fits_even", "Chance of a record this far from equal shares by luck: a p-value."),
    text("source", "Where the record was published."),
)
def records() -> Iterator[Row]:
    best = [float(share) for share in solve(*ON_TELEVISION).shares]
    for record in television.RECORDS:
        for seat, observed in enumerate(record.shares, 1):
            interval = proportion(round(observed * record.contests), record.contests, seed=0)
            yield Row(
                record=record.name,
                seat=seat,
                observed=observed,
                low=interval.low,
                high=interval.high,
                contests=record.contests,
                counted=record.counted,
                fits_best_play=record.fit(best),
                fits_even=record.fit([1 / len(best)] * len(best)),
                source=record.source,
            )


def _on_television() -> Iterator[Row]:
    tallied = "It is one fan's tally, and gives only percentages."
    other = "In a shorter tally by another fan, the second spinner won most."
    newcomer = "The first bidder is usually the newcomer, and the others have just watched a round."
    for contest, title, record, confounds in (
        (
            "showdown",
            "The big wheel",
            television.LONGER,
            f"The top prize-winner so far spins last. {other}",
        ),
        ("contestants_row", "Contestants' Row", television.BIDDING, newcomer),
    ):
        source = Source(
            contest,
            title,
            unit="contests",
            covers=f"The Price Is Right, {record.name.lower()}",
            credit=record.credit,
            address=record.source,
            version="June 2019",
            licence="None seen; we quote its totals",
            confounds=f"{confounds} {tallied}",
        )
        yield from from_shares(source, record.shares, record.contests)


TELEVISION = records_of("showdown", _on_television)


@last_movers
def last_spinner() -> Iterator[LastMover]:
    yield LastMover(
        id="showdown.television",
        variant=f"{television.PLAYERS} players",
        rules="The wheel of The Price Is Right. All play their best.",
        players=television.PLAYERS,
        share=solve(*ON_TELEVISION).shares[-1],
        first_share=solve(*ON_TELEVISION).shares[0],
    )


@experiment(
    "showdown.seat_share",
    SIDES,
    PLAYERS,
    SEAT,
    wording="seats: sides {sides}, players {players}: {seat}",
)
def seats_played() -> Iterator[Case]:
    for sides, players in (ON_TELEVISION, (20, 2), (2, 4), (100, 6)):
        solution = solve(sides, players)
        for seat, share in enumerate(solution.shares):
            play = partial(best_contestants(solution).share, seat)
            yield Case(Row(sides=sides, players=players, seat=seat + 1), share, play, 10**6)
