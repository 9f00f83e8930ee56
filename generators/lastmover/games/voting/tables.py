"""How often a district election goes to the candidate with fewer votes."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from lastmover.games.voting import simulate
from lastmover.games.voting.solve import exact, floating, limits
from lastmover.results.comments import listed, spanned
from lastmover.results.experiments import Case, experiment
from lastmover.results.schema import Row, integer, key, rational, real, table, text

SIZES = (1, 3, 5, 7, 9, 15, 25, 51)
LARGE_COUNTRIES = range(1, 651)

DISTRICTS = key(integer("districts", "Number of districts."))
VOTERS = key(integer("voters", "Number of voters in each district."))


@table(
    "voting",
    "A model election: two candidates, equal districts, and voters who flip a fair coin. Whoever "
    f"takes most districts wins. Not a forecast. Each count is {listed(SIZES)}; see "
    "voting_large_districts for more.",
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
            upset=exact.upset(districts, voters),
            smallest_share=exact.smallest_share(districts, voters),
            many_districts=limits.limit(limits.correlation(voters)),
            many_large_districts=limits.limit(limits.LARGE),
        )


@table(
    "voting_large_districts",
    "The model election of the table voting, in the limit of very many voters in each district. A "
    "fair coin settles a tie between the counts of districts. Not a forecast. Floating point, for "
    f"{spanned(LARGE_COUNTRIES)} districts.",
    DISTRICTS,
    real("upset", "Chance that the winner has fewer votes than the loser."),
    rational("smallest_share", "The limit of the smallest share of all votes that can win."),
)
def large_districts() -> Iterator[Row]:
    for districts in LARGE_COUNTRIES:
        yield Row(
            districts=districts,
            upset=floating.large_districts(districts),
            smallest_share=exact.smallest_share(districts, None),
        )


@table(
    "voting_cases",
    "Real elections won with fewer votes, on a map that the winner drew. Published, not computed.",
    key(text("place", "Where the election was held.")),
    key(integer("year", "When.")),
    text("chamber", "What was elected."),
    text("party", "The party that drew the map."),
    real("vote_share", "Its share of the votes for the two main parties, from 0 to 1."),
    integer("seats_won", "The seats that it won."),
    integer("seats", "The seats in the chamber."),
    text("source", "Where the figures are published."),
)
def real_cases() -> Iterator[Row]:
    yield Row(
        place="Wisconsin",
        year=2012,
        chamber="State Assembly",
        party="Republican",
        vote_share=0.486,
        seats_won=60,
        seats=99,
        source="Gill v. Whitford, 138 S. Ct. 1916 (2018)",
    )


@experiment("voting.large_upset", DISTRICTS, wording="large districts: {districts}")
def large_districts_held() -> Iterator[Case]:
    for districts in (3, 4, 10, 51, LARGE_COUNTRIES[-1]):
        play = partial(simulate.upset, districts, None)
        yield Case(Row(districts=districts), floating.large_districts(districts), play)


@experiment("voting.upset", DISTRICTS, VOTERS, wording="districts of {voters}: {districts}")
def elections_held() -> Iterator[Case]:
    for districts, voters in product((3, 9, 25, 51), (3, 51)):
        play = partial(simulate.upset, districts, voters)
        yield Case(Row(districts=districts, voters=voters), exact.upset(districts, voters), play)


@experiment("voting.limit", DISTRICTS, VOTERS, wording="limit: {districts} districts of {voters:,}")
def large_election_held() -> Iterator[Case]:
    districts, voters = 301, 100_001
    play = partial(simulate.upset, districts, voters)
    yield Case(Row(districts=districts, voters=voters), limits.limit(limits.LARGE), play, 50_000)
