"""How often a district election goes to the candidate with fewer votes."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from lastmover.games.voting import simulate, solve
from lastmover.results.experiments import Case, experiment
from lastmover.results.schema import Row, integer, key, rational, real, table

SIZES = (1, 3, 5, 7, 9, 15, 25, 51)

DISTRICTS = key(integer("districts", "Number of districts, which is odd."))
VOTERS = key(integer("voters", "Number of voters in each district, which is odd."))


@table(
    "voting",
    "A model election: two candidates, equal districts, and voters who flip a fair coin. Whoever "
    "takes most districts wins. Not a forecast.",
    DISTRICTS,
    VOTERS,
    rational("upset", "Chance that the winner has fewer votes than the loser."),
    rational("smallest_share", "Smallest share of all votes with which a candidate can win."),
    real("many_districts", "The limit of upset as districts grows, with this many voters in each."),
    real("many_large_districts", "The limit as both grow; the same in every row."),
)
def elections() -> Iterator[Row]:
    for districts, voters in product(SIZES, SIZES):
        yield Row(
            districts=districts,
            voters=voters,
            upset=solve.upset(districts, voters),
            smallest_share=solve.smallest_share(districts, voters),
            many_districts=solve.limit(solve.correlation(voters)),
            many_large_districts=solve.limit(solve.LARGE),
        )


@experiment(
    "voting.upset",
    DISTRICTS,
    VOTERS,
    wording="districts of {voters}: {districts}",
    seed_name="districts of {voters}: {districts}",
)
def elections_held() -> Iterator[Case]:
    for districts, voters in product((3, 9, 25, 51), (3, 51)):
        play = partial(simulate.upset, districts, voters)
        yield Case(Row(districts=districts, voters=voters), solve.upset(districts, voters), play)


@experiment(
    "voting.limit",
    DISTRICTS,
    VOTERS,
    wording="limit: {districts} districts of {voters:,}",
    seed_name="limit: {districts} districts of {voters:,}",
)
def large_election_held() -> Iterator[Case]:
    districts, voters = 301, 100_001
    play = partial(simulate.upset, districts, voters)
    yield Case(Row(districts=districts, voters=voters), solve.limit(solve.LARGE), play, 50_000)
