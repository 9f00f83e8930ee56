"""How a game adds who won in real contests to `records`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass

from lastmover.core.sampling import Estimate, proportion, share
from lastmover.results.schema import Contents, Row
from lastmover.results.shared import RECORDS


@dataclass(frozen=True)
class Source:
    """Where a record comes from. Each field is a column of `records`, and `address` is `source`."""

    contest: str
    title: str
    unit: str
    covers: str
    credit: str
    address: str
    version: str
    licence: str
    confounds: str


def _row(source: Source, wins: float, interval: Estimate, **more: object) -> Row:
    row = Row(asdict(source), wins=wins, contests=interval.trials, share=wins / interval.trials)
    return Row(source=row.pop("address"), low=interval.low, high=interval.high, **row, **more)


def from_counts(source: Source, first: int, drawn: int, last: int) -> Iterator[Row]:
    """The rows of a contest for two, from how many the `first` won, were `drawn`, or the `last` won."""
    for seat, won in enumerate((first, last), 1):
        # In half points: two for a win, and one for a draw.
        interval = share(2 * won + drawn, 4 * won + drawn, first + drawn + last, seed=0, per=2)
        yield _row(source, won + drawn / 2, interval, seat=seat, players=2, counted=True)


def from_shares(source: Source, shares: Sequence[float], contests: int) -> Iterator[Row]:
    """The rows of a record that gives each seat's `shares`, with our estimate of its `contests`."""
    for seat, part in enumerate(shares, 1):
        interval = proportion(round(part * contests), contests, seed=0)
        yield _row(source, part * contests, interval, seat=seat, players=len(shares), counted=False)


def records_of(game: str, rows: Callable[[], Iterator[Row]]) -> Contents:
    """The `rows` that the game whose id is `game` adds to the shared table."""
    return Contents(RECORDS, lambda: (Row(row, game=game) for row in rows()))
