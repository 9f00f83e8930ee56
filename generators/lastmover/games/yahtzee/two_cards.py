"""Read two cards and a lead, and refuse a pair that cannot arise in a game."""

from lastmover.core.errors import InputError
from lastmover.core.inputs import whole
from lastmover.games.yahtzee.parsing import Filled, Open, UntotalledCard, read_card, scores_in
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.position import Position
from lastmover.games.yahtzee.solve.turn.rules import (
    BOXES,
    GOAL,
    JOKER_BONUS,
    LOWER_BOXES,
    UPPER_BONUS,
    UPPER_BOXES,
    score,
)

MOST_POINTS = 9999  # in a lead or a target


def read_their_card(
    filled: Filled, upper: int | str | None, yahtzee_scored: bool, open_boxes: Open
) -> Card:
    """As `read_card`, from `filled` or `open_boxes`, `upper` and `yahtzee_scored`."""
    if filled is None and open_boxes is None:
        raise InputError("name the opponent's open boxes, or their filled ones (which can be none)")
    try:
        return read_card(filled, upper, yahtzee_scored, "forced", open_boxes, whose="their_")
    except InputError as error:
        raise InputError(f"on the opponent's card, {error}") from None


def _check_turns(card: Card, opponent: Card) -> None:
    mine, theirs = len(card.open_boxes), len(opponent.open_boxes)
    counts = f"you have {mine} {'box' if mine == 1 else 'boxes'} open and the opponent has {theirs}"
    if theirs == mine + 1:
        raise InputError(
            f"{counts}, so it is their turn: give the card of the player to move first"
        )
    if theirs not in (mine, mine - 1):
        raise InputError(
            f"{counts}, so the cards are {abs(mine - theirs)} turns apart; on your turn they have "
            "as many open as you, or one fewer"
        )


def _gains(card: Card, box: str) -> set[tuple[int, int]]:
    """What filling `box` of `card` can have added to its upper total, and to its score."""
    index, is_upper = BOXES.index(box), box in UPPER_BOXES
    jokers = {
        score((face,) * 5, index, wild=True)
        for face, matching in enumerate(UPPER_BOXES, 1)
        if card.yahtzee_scored
        and matching in card.filled
        and (box == matching or not is_upper or card.filled.issuperset(LOWER_BOXES))
    }
    return {(points * is_upper, points) for points in scores_in(box)} | {
        (points * is_upper, points + JOKER_BONUS) for points in jokers
    }


def possible_totals(card: Card) -> set[int]:
    """Every score that `card` can hold."""
    sums = {(0, 50 * card.yahtzee_scored)}
    for box in card.filled.intersection(UPPER_BOXES):
        gains = _gains(card, box)
        sums = {(upper + up, total + more) for upper, total in sums for up, more in gains}
    totals = {
        total + UPPER_BONUS * (upper >= GOAL)
        for upper, total in sums
        if upper == card.upper or isinstance(card, UntotalledCard)
    }
    for box in card.filled.intersection(LOWER_BOXES) - {"yahtzee"}:
        gains = _gains(card, box)
        totals = {total + more for total in totals for _, more in gains}
    return totals


def holding(card: Card, totals: set[int]) -> str:
    """Words for a refusal: that `card` can hold these `totals`."""
    few = " or ".join(map(str, sorted(totals)))
    points = few if len(totals) < 5 else f"some scores from {min(totals)} to {max(totals)}"
    box = f", yahtzee box {50 * card.yahtzee_scored}" if "yahtzee" in card.filled else ""
    upper = "not given" if isinstance(card, UntotalledCard) else card.upper
    return f"(upper total {upper}{box}) can hold {points}"


def read_position(card: Card, opponent: Card, lead: int | str) -> Position:
    """The player to move has `card`, and a `lead` over the holder of `opponent`."""
    _check_turns(card, opponent)
    lead = whole(lead, "the lead", -MOST_POINTS, MOST_POINTS)
    mine, theirs = possible_totals(card), possible_totals(opponent)
    if mine.isdisjoint(total + lead for total in theirs):
        leads = {own - other for own in mine for other in theirs}
        nearest = min(leads, key=lambda other: (abs(other - lead), other))
        raise InputError(
            f"these cards cannot give a lead of {lead}: yours {holding(card, mine)}, "
            f"and theirs {holding(opponent, theirs)}; "
            f"the nearest lead that they can give is {nearest}"
        )
    return Position(card, lead, opponent)
