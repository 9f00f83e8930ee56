"""Yahtzee: advice for any position that can arise, for the best mean, a target or the win.

An impossible position raises `ValueError`, before any solving.
"""

from collections.abc import Iterable

from lastmover.games.yahtzee.contests import (
    Chase,
    Duel,
    Share,
    Table,
    TableShares,
    TargetOption,
    WinOption,
)
from lastmover.games.yahtzee.many_cards import Cards, read_table
from lastmover.games.yahtzee.parsing import Filled, Open, read_card
from lastmover.games.yahtzee.questions import Option, Roll, Solo
from lastmover.games.yahtzee.two_cards import read_their_card

__all__ = [
    "chance",
    "expected",
    "options",
    "options_at_table",
    "options_for_target",
    "options_to_win",
    "share",
    "table_shares",
]


def expected(
    *,
    filled: Filled = (),
    upper: int | None = None,
    yahtzee_scored: bool = False,
    joker: str = "forced",
    open_boxes: Open = None,
) -> float:
    """Points still to come before a turn's first roll, with the upper bonus if it is not yet earned.

    `filled` names the filled boxes, or `open_boxes` the others. `upper` is the total of the upper
    ones, which is needed while some are filled and some open, unless `filled` gives their points.
    `yahtzee_scored` says that the Yahtzee box holds 50, and `joker` is the rule: "forced", "free" or
    "none".

    >>> round(expected(), 4)
    254.5877
    """
    return Solo(read_card(filled, upper, yahtzee_scored, joker, open_boxes)).expected()


def options(
    dice: str | int | Iterable[int],
    *,
    rolls_left: int = 2,
    filled: Filled = (),
    upper: int | None = None,
    yahtzee_scored: bool = False,
    joker: str = "forced",
    open_boxes: Open = None,
) -> list[Option]:
    """Everything that can be done with five `dice` and `rolls_left` from 0 to 2, best first.

    `filled`, `open_boxes`, `upper`, `yahtzee_scored` and `joker` are as for `expected`.

    >>> str(options([1, 1, 6, 6, 6])[0])
    'keep 6 6 6'
    """
    card = read_card(filled, upper, yahtzee_scored, joker, open_boxes)
    return Solo(card).options(Roll.read(dice, rolls_left))


def chance(
    need: int,
    *,
    filled: Filled = (),
    open_boxes: Open = None,
    upper: int | None = None,
    yahtzee_scored: bool = False,
    joker: str = "forced",
) -> float:
    """The best chance of at least `need` more points, bonuses to come included.

    `filled`, `open_boxes`, `upper`, `yahtzee_scored` and `joker` are as for `expected`.

    >>> round(chance(90, open_boxes="fives, full house, chance", upper=48), 6)
    0.357686
    """
    card = read_card(filled, upper, yahtzee_scored, joker, open_boxes)
    return Chase.read(card, need).chance()


def options_for_target(
    dice: str | int | Iterable[int],
    need: int,
    *,
    rolls_left: int = 2,
    filled: Filled = (),
    open_boxes: Open = None,
    upper: int | None = None,
    yahtzee_scored: bool = False,
    joker: str = "forced",
) -> list[TargetOption]:
    """Everything that can be done with five `dice` and `rolls_left`, by its `chance`, best first.

    `need`, `filled`, `open_boxes`, `upper`, `yahtzee_scored` and `joker` are as for `chance`.

    >>> str(options_for_target("55556", 29, rolls_left=1, open_boxes="chance")[0])
    'keep 5 6'
    """
    card = read_card(filled, upper, yahtzee_scored, joker, open_boxes)
    return Chase.read(card, need).options(Roll.read(dice, rolls_left))


def share(
    *,
    lead: int,
    filled: Filled = (),
    open_boxes: Open = None,
    upper: int | None = None,
    yahtzee_scored: bool = False,
    their_filled: Filled = None,
    their_open: Open = None,
    their_upper: int | None = None,
    their_yahtzee_scored: bool = False,
) -> Share:
    """Your wins plus half the draws, and whether that is exact, before your turn's first roll.

    `lead` is your points less the opponent's, bonuses already earned included. `filled`,
    `open_boxes`, `upper` and `yahtzee_scored` are as for `expected`; `their_filled`, `their_open`,
    `their_upper` and `their_yahtzee_scored` say the same of the opponent, who has as many boxes
    open as you, or one fewer. The joker is forced.

    >>> found = share(open_boxes="fives, chance", upper=50, lead=5,
    ...               their_open="threes, small straight", their_upper=55)
    >>> round(found.share, 6), found.method
    (0.663867, 'exact')
    """
    card = read_card(filled, upper, yahtzee_scored, "forced", open_boxes)
    theirs = read_their_card(their_filled, their_upper, their_yahtzee_scored, their_open)
    return Duel.read(card, theirs, lead).share()


def options_to_win(
    dice: str | int | Iterable[int],
    *,
    lead: int,
    rolls_left: int = 2,
    filled: Filled = (),
    open_boxes: Open = None,
    upper: int | None = None,
    yahtzee_scored: bool = False,
    their_filled: Filled = None,
    their_open: Open = None,
    their_upper: int | None = None,
    their_yahtzee_scored: bool = False,
) -> list[WinOption]:
    """Everything that can be done with five `dice` and `rolls_left`, by its `share`, best first.

    `lead`, `filled`, `open_boxes`, `upper`, `yahtzee_scored`, `their_filled`, `their_open`,
    `their_upper` and `their_yahtzee_scored` are as for `share`, which says if these are exact.

    >>> mine = {"open_boxes": "ones, yahtzee", "upper": 50}
    >>> theirs = {"their_open": "ones, yahtzee", "their_upper": 50}
    >>> str(options_to_win("23466", rolls_left=0, lead=3, **mine, **theirs)[0])
    'score 0 in yahtzee'
    """
    card = read_card(filled, upper, yahtzee_scored, "forced", open_boxes)
    theirs = read_their_card(their_filled, their_upper, their_yahtzee_scored, their_open)
    return Duel.read(card, theirs, lead).options(Roll.read(dice, rolls_left))


def table_shares(cards: Cards) -> TableShares:
    """Each seat's wins plus its part of the ties, and whether those are exact, between two turns.

    There are two to six `cards`, in seating order from whoever began. The first with most boxes
    open is to move. Each is a dictionary of `open_boxes` or `filled`, `upper` and `yahtzee_scored`,
    as for `expected`, and its `total`, bonuses already earned included. The joker is forced.

    >>> found = table_shares(3 * [{"open_boxes": "chance", "upper": 63, "total": 200}])
    >>> [round(share, 4) for share in found.shares], found.method
    ([0.3192, 0.3308, 0.35], 'exact')
    """
    return Table(read_table(cards)).shares()


def options_at_table(
    dice: str | int | Iterable[int], cards: Cards, *, rolls_left: int = 2
) -> list[WinOption]:
    """Everything that the player to move can do with five `dice` and `rolls_left`, by its `share`.

    The best is first. `cards` are as for `table_shares`, which says if these are exact.

    >>> card = {"open_boxes": "chance", "upper": 63, "total": 200}
    >>> [str(options_at_table("44555", seats * [card], rolls_left=1)[0]) for seats in (2, 4)]
    ['score 23 in chance', 'keep 5 5 5']
    """
    return Table(read_table(cards)).options(Roll.read(dice, rolls_left))
