"""What can be asked about play for a target or for the win, for the exports and the command.

The solvers are imported only once a question has passed, because numba is slow to load.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from lastmover.core.errors import InputError
from lastmover.core.inputs import whole
from lastmover.games.yahtzee.many_cards import Seat
from lastmover.games.yahtzee.questions import Option, Roll, Solo
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.position import Choice, Position
from lastmover.games.yahtzee.solve.turn.rules import Joker
from lastmover.games.yahtzee.two_cards import MOST_POINTS, read_position

if TYPE_CHECKING:
    from lastmover.games.yahtzee.solve.advice import Advice


@dataclass(frozen=True)
class TargetOption(Option):
    """An option, with the best chance of the target if it is taken."""

    chance: float


@dataclass(frozen=True)
class WinOption(Option):
    """An option, with the player's wins plus half the draws if it is taken."""

    share: float


@dataclass(frozen=True)
class Share:
    """Wins plus half the draws for the player to move, if both play to win."""

    share: float
    #: "exact" is solved, in double precision.
    method: Literal["exact", "estimate"]


@dataclass(frozen=True)
class TableShares:
    """Each seat's wins plus its part of the ties, if all play to win."""

    shares: list[float]
    #: "exact" is solved, in double precision.
    method: Literal["exact", "estimate"]


def _ranked(card: Card, advice: "Advice", roll: Roll) -> list[tuple[Option, float]]:
    """Each option with its value by `advice`, best first. Among equals, more points come first."""
    options, values = Solo(card).options(roll), advice.options(roll.dice, roll.rolls_left)
    valued = [(each, values[Choice(each.keep, each.box, each.points)]) for each in options]
    return sorted(valued, key=lambda pair: -pair[1])


@dataclass(frozen=True)
class Chase:
    """A lone player who needs so many more points."""

    card: Card
    need: int

    @classmethod
    def read(cls, card: Card, need: int | str) -> "Chase":
        """From a `card`, and the `need` as it was given."""
        return cls(card, whole(need, "the points needed", 0, MOST_POINTS))

    @cached_property
    def _advice(self) -> "Advice":
        from lastmover.games.yahtzee.solve import advice

        return advice.for_a_target(self.card, self.need)

    @property
    def in_double_precision(self) -> bool:
        """Otherwise it is read from the kept curves, which hold about seven digits."""
        return self.card.is_full or self._advice.exact

    def chance(self) -> float:
        """The best chance, before this turn's first roll."""
        return float(self.need == 0) if self.card.is_full else self._advice.value

    def options(self, roll: Roll) -> list[TargetOption]:
        """Everything that can be done with a `roll`, best first."""
        Solo(self.card).check_room()
        ranked = _ranked(self.card, self._advice, roll)
        return [TargetOption(**vars(option), chance=value) for option, value in ranked]


@dataclass(frozen=True)
class Duel:
    """One of two players, who take alternate turns."""

    position: Position

    @classmethod
    def read(cls, card: Card, opponent: Card, lead: int | str) -> "Duel":
        """From the mover's `card`, that of their `opponent`, and the `lead` as it was given."""
        if card.joker is not Joker.FORCED:
            raise InputError(
                f"a game for two is solved for the forced joker only, not '{card.joker.label}'"
            )
        return cls(read_position(card, opponent, lead))

    @cached_property
    def _advice(self) -> "Advice":
        from lastmover.games.yahtzee.solve import advice

        return advice.to_win(self.position)

    def share(self) -> Share:
        """Before this turn's first roll."""
        if self.position.card.is_full:
            lead = self.position.lead
            return Share(float(lead > 0) if lead else 0.5, "exact")
        return Share(self._advice.value, "exact" if self._advice.exact else "estimate")

    def options(self, roll: Roll) -> list[WinOption]:
        """Everything that can be done with a `roll`, best first."""
        Solo(self.position.card).check_room()
        ranked = _ranked(self.position.card, self._advice, roll)
        return [WinOption(**vars(option), share=value) for option, value in ranked]


@dataclass(frozen=True)
class Table:
    """Two to six players, who take turns in order."""

    seats: list[Seat]

    @property
    def _to_move(self) -> Card:
        return max((seat.card for seat in self.seats), key=lambda card: len(card.open_boxes))

    def _advice(self) -> tuple["Advice", list[float]]:
        from lastmover.games.yahtzee.solve import advice

        cards, totals = [seat.card for seat in self.seats], [seat.total for seat in self.seats]
        return advice.at_a_table(cards, totals)

    def shares(self) -> TableShares:
        """Before this turn's first roll."""
        if self._to_move.is_full:
            totals = [seat.total for seat in self.seats]
            top = max(totals)
            return TableShares([(total == top) / totals.count(top) for total in totals], "exact")
        advice, shares = self._advice()
        return TableShares(shares, "exact" if advice.exact else "estimate")

    def options(self, roll: Roll) -> list[WinOption]:
        """Everything that the player to move can do with a `roll`, best first."""
        Solo(self._to_move).check_room()
        advice, _ = self._advice()
        ranked = _ranked(self._to_move, advice, roll)
        return [WinOption(**vars(option), share=value) for option, value in ranked]
