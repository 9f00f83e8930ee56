"""Read the cards of a whole table, and refuse a card or a seating that cannot arise in a game."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice, pairwise
from typing import Any, NamedTuple

from lastmover.core.errors import InputError
from lastmover.core.inputs import whole
from lastmover.core.typed import quoted
from lastmover.games.yahtzee.parsing import read_card
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.two_cards import MOST_POINTS, holding, possible_totals

Cards = Iterable[Mapping[str, Any]]

FEWEST, MOST = 2, 6
KEYS = ("open_boxes", "filled", "upper", "yahtzee_scored", "total")


class Seat(NamedTuple):
    card: Card
    #: Bonuses already earned included.
    total: int


def _read_seat(given: object) -> Seat:
    if not isinstance(given, Mapping):
        raise InputError(f"a card must be a dictionary of {', '.join(KEYS)}, not {quoted(given)}")
    for name in given:
        if name not in KEYS:
            raise InputError(f"a card has no {quoted(name)}; it can have {', '.join(KEYS)}")
    filled, open_boxes = given.get("filled"), given.get("open_boxes")
    if filled is None and open_boxes is None:
        raise InputError("name its open_boxes, or its filled ones (which can be none)")
    if given.get("total") is None:
        raise InputError("give its total, bonuses already earned included")
    fifty = given.get("yahtzee_scored", False)
    card = read_card(filled, given.get("upper"), fifty, "forced", open_boxes)
    total, possible = whole(given["total"], "the total", 0, MOST_POINTS), possible_totals(card)
    if total not in possible:
        nearest = min(possible, key=lambda other: (abs(other - total), other))
        advice = f"the nearest is {nearest}"
        if "yahtzee" in card.filled and total in possible_totals(
            replace(card, yahtzee_scored=True)
        ):
            advice = "if its yahtzee box holds 50, set yahtzee_scored"
        raise InputError(
            f"the total cannot be {total}: this card {holding(card, possible)}, bonuses already "
            f"earned included; {advice}"
        )
    return Seat(card, total)


def _check_turns(seats: list[Seat]) -> None:
    counts = [len(seat.card.open_boxes) for seat in seats]
    listed = f"the seats have {', '.join(map(str, counts))} boxes open"
    if max(counts) - min(counts) > 1:
        raise InputError(
            f"{listed}, so two cards are {max(counts) - min(counts)} turns apart; "
            "nobody can be more than one turn ahead"
        )
    for seat, (earlier, later) in enumerate(pairwise(counts), 1):
        if earlier > later:
            raise InputError(
                f"{listed}, so seat {seat + 1} has played before seat {seat}; check their boxes, "
                "and give the cards in seating order from whoever began the game"
            )


def read_table(cards: Cards) -> list[Seat]:
    """From `cards` in seating order."""
    if not isinstance(cards, Iterable) or isinstance(cards, str | Mapping):
        raise InputError(f"the cards must be a list, one for each seat, not {quoted(cards)}")
    given, seats = list(islice(cards, MOST + 1)), []
    if not FEWEST <= len(given) <= MOST:
        count = "more" if len(given) > MOST else len(given)
        raise InputError(f"a table has {FEWEST} to {MOST} cards, not {count}")
    for number, card in enumerate(given, 1):
        try:
            seats.append(_read_seat(card))
        except InputError as error:
            raise InputError(f"in seat {number}, {error}") from None
    _check_turns(seats)
    return seats
