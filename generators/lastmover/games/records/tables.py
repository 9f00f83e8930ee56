"""The sporting records, and published studies of the two that are argued over."""

from collections.abc import Iterator

from lastmover.core.sampling import proportion
from lastmover.games.records.counts import COUNTS
from lastmover.results.records import Source, from_counts, records_of
from lastmover.results.schema import Row, integer, key, real, table, text

SOURCES = [
    Source(
        "darts",
        "Darts",
        unit="legs",
        covers="Legs of professional (PDC) matches in 2017",
        credit="Dan Morgan, dartsviz",
        address="https://github.com/dmorgan26/dartsviz",
        version="f7bfcfae388e961198dc94f5d37fd7129234aa75",
        licence="CC0",
        confounds="Players take turns to start a leg, so skill nearly cancels. The legs of one match "
        "are not independent. A whole match has many legs, and so a smaller edge.",
    ),
    Source(
        "chess",
        "Chess",
        unit="games",
        covers="Games with a result in the GNU Chess opening book, nearly all from before 1999",
        credit="Stuart Cracraft and Simon Waters, GNU Chess book",
        address="https://packages.debian.org/source/bookworm/gnuchess-book",
        version="1.02",
        licence="Public domain",
        confounds="The games were chosen for a book, not at random, and a few appear twice. That "
        "may matter more than luck does.",
    ),
    Source(
        "cricket",
        "Twenty20 cricket",
        unit="matches",
        covers="Indian Premier League matches from 2008 to May 2026, less those tied or abandoned",
        credit="Cricsheet, by way of Ritesh Ojha's IPL-DATASET",
        address="https://github.com/ritesh-ojha/IPL-DATASET",
        version="d676f2aac608614dcaaa386ddc09ee981dceed47",
        licence="MIT",
        confounds="Evening dew can make bowling last harder. Whoever wins the toss looks at the pitch, "
        "and then chooses the order.",
    ),
    Source(
        "penalties",
        "Penalties",
        unit="shoot-outs",
        covers="Shoot-outs in men's international football from 1976 to July 2026, where the order "
        "is known",
        credit="martj42, international_results",
        address="https://github.com/martj42/international_results",
        version="65d212aac5deec5157071dcf6e9b05fce0223c84",
        licence="CC0",
        confounds="The file gives the order for fewer than half of its shoot-outs, and those may not "
        "be typical.",
    ),
]
#: Its author gives these counts, and not the games, so we cannot count them again.
OVERTIME_COUNTS = (88, 0, 93)
OVERTIME = Source(
    "college_overtime",
    "College overtime",
    unit="games",
    covers="Games of American college football (FBS) that went to overtime, in five seasons to 2017",
    credit="The blog ourtakeonstatsandsports",
    address="https://ourtakeonstatsandsports.blogspot.com/2018/07/we-have-overtime-ncaa-football.html",
    version="July 2018",
    licence="None seen; we quote its totals",
    confounds="It is one fan's tally, and that fan reads it as a small edge. The seat is that of the "
    "first overtime: if the teams are still level, they swap.",
)


def _sport() -> Iterator[Row]:
    for source in SOURCES:
        yield from from_counts(source, *COUNTS[source.contest])
    yield from from_counts(OVERTIME, *OVERTIME_COUNTS)


SPORT = records_of("records", _sport)


def _study(contest: str, study: str, share: float, contests: int, source: str) -> Row:
    interval = proportion(round(share * contests), contests, seed=0)
    found = Row(first_share=share, low=interval.low, high=interval.high)
    return Row(found, contest=contest, study=study, contests=contests, source=source)


@table(
    "record_studies",
    "What published studies found, for the contests of records that are argued over. Their samples "
    "overlap, so they cannot be added together.",
    key(text("contest", "As in records.")),
    key(text("study", "Its authors and year.")),
    integer("contests", "Number of contests that it counted; Pipke's is to the nearest thousand."),
    real(
        "first_share",
        "The part of them won by the side that went first; NULL if we have not seen it.",
    ),
    real(
        "low",
        "Lower end of Wilson's 95% interval for that; for Pipke, of the range that he allows.",
    ),
    real("high", "Upper end of the same."),
    text("source", "Where we read these figures."),
)
def studies() -> Iterator[Row]:
    replication = "https://ideas.repec.org/p/uea/aepppr/2010_15.html"
    yield _study("penalties", "Apesteguia and Palacios-Huerta 2010", 0.605, 129, replication)
    yield _study("penalties", "Kocher, Lenz and Sutter 2010", 0.534, 470, replication)
    yield Row(
        contest="penalties",
        study="Pipke 2025",
        contests=7000,
        first_share=None,
        low=0.482,
        high=0.518,
        source="https://doi.org/10.1016/j.joep.2025.102816",
    )
    review = "http://blog.philbirnbaum.com/2007/04/defense-first-strategy-in-college.html"
    yield _study("college_overtime", "Rosen and Wilson 2007", 0.451, 328, review)
