"""Advice on one turn for a target or for the win: solved on the spot if that is quick."""

from contextlib import suppress

import numpy as np

from lastmover.games.yahtzee.solve import cached
from lastmover.games.yahtzee.solve.rivals import alternating, pairs
from lastmover.games.yahtzee.solve.rivals.estimate import ByCurves
from lastmover.games.yahtzee.solve.seats.estimate import Estimated
from lastmover.games.yahtzee.solve.seats.exact import Solved, TooLargeError, Tree
from lastmover.games.yahtzee.solve.seats.seating import Judge, Tables
from lastmover.games.yahtzee.solve.targets import chase
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.lanes import WIDTH
from lastmover.games.yahtzee.solve.turn.position import Choice, Position
from lastmover.games.yahtzee.solve.turn.ranking import Adviser
from lastmover.games.yahtzee.solve.turn.rules import Joker

#: Open boxes up to which a target is solved afresh. The kept curves are for the forced joker alone.
SHORT_CHASE = 7
#: A game for two is solved with so many boxes open; and with up to so many, if it is small enough.
ALWAYS, SOMETIMES = 3, 6
#: Small enough, in calls of `best_turn`. A count, so that every machine gives the same answer.
MOST_TURNS = 50_000
#: A larger table is solved in its last round; and so many rounds from the end, if it has so few moves.
#: Memory is the limit, so each move counts once for every seat.
TABLE_ROUNDS, MOST_MOVES = 3, 3_600_000


class Advice:
    """Values are rounded just above their noise, so that options that are equal come out equal."""

    def __init__(self, adviser: Adviser, style: str, *, exact: bool) -> None:
        """The values of `adviser`, rounded by the format `style`. `exact` ones are fresh doubles."""
        self._adviser, self._style, self.exact = adviser, style, exact
        #: Before the turn's first throw.
        self.value = self.rounded(adviser.value)

    def rounded(self, value: float) -> float:
        """`value`, to the digits that the others have."""
        return float(format(min(1.0, max(0.0, value)), self._style))

    def options(self, dice: tuple[int, ...], rolls_left: int) -> dict[Choice, float]:
        """The value of everything that can be done with five `dice` and so many `rolls_left`."""
        found = self._adviser.options(dice, rolls_left)
        return {choice: self.rounded(value) for choice, value in found}


def for_a_target(card: Card, need: int) -> Advice:
    """The best chance that `card` scores at least `need` more points."""
    position = Position(card, -need)
    if len(card.open_boxes) > SHORT_CHASE and card.joker is Joker.FORCED:
        return Advice(Adviser(position, cached.curves()), ".13g", exact=False)
    solved = chase.OneTarget(chase.reaching(card, range(need, need + 1)))
    return Advice(Adviser(position, solved), ".13g", exact=True)


def _is_small(halves: list[pairs.Half]) -> bool:
    if sum(half.pairs for half in halves) > MOST_TURNS:
        return False
    rows = (half.in_doubt() for half in halves)
    return sum(int(np.sum((high - low) // WIDTH + 1)) for low, high in rows) <= MOST_TURNS


def to_win(position: Position) -> Advice:
    """The share of the player to move in `position`, if both play to win."""
    turns = len(position.card.open_boxes)
    if turns <= SOMETIMES:
        halves = pairs.halves(position)
        if turns <= ALWAYS or _is_small(halves):
            return Advice(Adviser(position, alternating.solve(halves)), ".14f", exact=True)
    return Advice(Adviser(position, ByCurves(cached.curves())), ".7f", exact=False)


def _judge(tables: Tables) -> Judge:
    if tables.rounds_left <= TABLE_ROUNDS:
        with suppress(TooLargeError):
            return Solved(Tree.grown_from(tables, MOST_MOVES / tables.cards.size))
    return Estimated(tables, cached.curves())


def at_a_table(cards: list[Card], totals: list[int]) -> tuple[Advice, list[float]]:
    """Advice for the player to move, and every seat's share, from unfinished `cards` and `totals`."""
    tables = Tables.of(cards, totals)
    mover = tables.mover
    if len(cards) == 2:
        advice = to_win(Position(cards[mover], totals[mover] - totals[1 - mover], cards[1 - mover]))
        shares = [1 - advice.value] * 2
    else:
        judge = _judge(tables)
        adviser, exact = (
            Adviser(Position(cards[mover], totals[mover]), judge),
            isinstance(judge, Solved),
        )
        advice = Advice(adviser, ".14f" if exact else ".7f", exact=exact)
        shares = judge.shares(adviser.plans.chances())[0].tolist()
    shares[mover] = advice.value
    return advice, [advice.rounded(share) for share in shares]
