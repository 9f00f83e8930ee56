"""What `lastmover yahtzee` says, to a person and in JSON."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from lastmover.cli.answers import Answer
from lastmover.games.yahtzee.contests import Chase, Duel
from lastmover.games.yahtzee.parsing import UntotalledCard
from lastmover.games.yahtzee.questions import Option, Roll, Solo
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.rules import BOXES

ROUNDING_ERROR = 1e-11  # options closer than this in points are equals


def _card_fields(card: Card) -> dict[str, Any]:
    return {
        "filled": [box for box in BOXES if box in card.filled],
        "open": card.open_boxes,
        "upper": None if isinstance(card, UntotalledCard) else card.upper,
        "yahtzee_scored": card.yahtzee_scored,
    }


def _boxes(card: Card, by_open: bool) -> str:
    fifty = 50 if card.yahtzee_scored else 0
    names = [box.replace("_", " ") for box in BOXES if (box in card.filled) != by_open]
    if not by_open:
        names = [f"yahtzee (with {fifty})" if name == "yahtzee" else name for name in names]
    holds = f"; the yahtzee box holds {fifty}" if by_open and "yahtzee" in card.filled else ""
    return f"{', '.join(names) or 'nothing'}{holds}"


def _upper(card: Card) -> str:
    return "boxes all filled" if isinstance(card, UntotalledCard) else f"total {card.upper}"


def repeat_card(answer: Answer, card: Card, *, by_open: bool) -> None:
    """Say in `answer` how `card` was understood: `by_open` boxes, or by filled ones."""
    answer.fields.update(joker=card.joker.label, **_card_fields(card))
    answer.say(
        f"{'Open' if by_open else 'Filled'}: {_boxes(card, by_open)}",
        f"Upper {_upper(card)}; joker rule: {card.joker.label}",
    )


def _heading(answer: Answer, roll: Roll) -> str:
    answer.fields.update(dice=roll.dice, rolls_left=roll.rolls_left, options=[])
    left = "1 roll" if roll.rolls_left == 1 else f"{roll.rolls_left} rolls"
    return f"With {' '.join(map(str, roll.dice))} and {left} left"


def _record(answer: Answer, option: Option, **values: float) -> None:
    fields: dict[str, Any] = (
        {"box": option.box, "points": option.points} if option.box else {"keep": option.keep}
    )
    for name, value in {"expected": option.expected, **values}.items():
        fields |= {name: value, f"{name}_exact": None}
    answer.fields["options"].append(fields)


def _points(cost: float) -> str:
    return "<0.001" if ROUNDING_ERROR < cost < 0.0005 else f"{cost:z.3f}"


def _percent(chance: float, exact: bool) -> str:
    """Only an `exact` certainty is shown as one.

    >>> [_percent(chance, True) for chance in (1, 0.999999, 0.5, 1.234e-9, 0)]
    ['100%', '>99.99%', '50.00%', '1.23e-07%', '0%']
    """
    if exact and chance in (0, 1):
        return f"{chance:.0%}"
    if chance < 0.0001:
        return f"{100 * chance:.3g}%" if exact else "<0.01%"
    return ">99.99%" if chance > 0.9999 else f"{chance:.2%}"


def _estimated(share: float) -> str:
    """An estimated `share` can be a point out, so it has no decimals.

    >>> [_estimated(share) for share in (1, 0.534, 0.004)]
    ['>99%', '53%', '<1%']
    """
    if share < 0.01:
        return "<1%"
    return ">99%" if share > 0.99 else f"{share:.0%}"


def _percentage_points(cost: float) -> str:
    return "<0.01" if 0 < cost < 0.00005 else f"{100 * cost:z.2f}"


def _expect(answer: Answer, card: Card, how: str = "") -> None:
    answer.record(expected=(expected := Solo(card).expected()))
    answer.say(f"Points still to come{how}, before this turn's first roll: {expected:.4f}")


def for_the_mean(answer: Answer, solo: Solo, roll: Roll | None) -> None:
    """Add to `answer` what `solo` can expect, and the options for any `roll`."""
    _expect(answer, solo.card)
    if roll:
        options = solo.options(roll)
        answer.say("", f"{_heading(answer, roll):32}{'to come':>9}{'cost':>9}")
        for option in options:
            cost = _points(options[0].expected - option.expected)
            answer.say(f"  {option!s:30}{option.expected:9.3f}{cost:>9}")
            _record(answer, option)


def _advise(
    answer: Answer,
    roll: Roll,
    ranked: Sequence[tuple[Option, float]],
    name: str,
    percent: Callable[[float], str],
) -> None:
    """The best play beside the play for the mean, then all of `ranked`.

    Their values are each a `name`, and are written by `percent`.
    """
    aim = "To win" if name == "share" else "For the target"
    (best, top), most = ranked[0], max(option.expected for option, _ in ranked)
    usual, value = next(pair for pair in ranked if most - pair[0].expected < ROUNDING_ERROR)
    if ranked[-1][1] == top and len(ranked) > 1:
        answer.say("", f"Every choice leaves a {name} of {percent(top)}. For the mean: {best}")
    elif usual is best:
        answer.say("", f"{aim}, and for the mean too: {best} ({percent(top)})")
    else:
        answer.say(
            "",
            f"{aim + ':':16}{best} ({percent(top)}), "
            f"which costs {_points(most - best.expected)} points on average",
            f"{'For the mean:':16}{usual} ({percent(value)}), "
            f"which cuts your {name} by {_percentage_points(top - value)} percentage points",
        )
    answer.say("", f"{_heading(answer, roll):32}{name:>9}{'cost, %':>9}{'points to come':>16}")
    for option, value in ranked:
        shown = f"{percent(value):>9}{_percentage_points(top - value):>9}"
        answer.say(f"  {option!s:30}{shown}{option.expected:16.3f}")
        _record(answer, option, **{name: value})


def for_a_target(answer: Answer, chase: Chase, roll: Roll | None) -> None:
    """Add to `answer` the chance in `chase`, and the options for any `roll`."""

    def percent(chance: float) -> str:
        # Seven digits keep a small chance, and a zero, but round a large one up to 1.
        return _percent(chance, exact=chase.in_double_precision or chance < 1)

    chance = chase.chance()
    _expect(answer, chase.card, " if you play for the mean")
    answer.fields["need"] = chase.need
    answer.record(chance=chance)
    verdict = percent(chance) if chance else "0%: it cannot be done"
    answer.say(f"Best chance of at least {chase.need:,} more, before that roll: {verdict}")
    if roll:
        ranked = [(option, option.chance) for option in chase.options(roll)]
        _advise(answer, roll, ranked, "chance", percent)


def to_win(answer: Answer, duel: Duel, roll: Roll | None, *, by_open: bool) -> None:
    """Add to `answer` the share in `duel`, and the options for any `roll`.

    The opponent's card is repeated `by_open` boxes, or by filled ones.
    """
    found, lead, theirs = duel.share(), duel.position.lead, duel.position.opponent
    exact = found.method == "exact"
    answer.fields.update({f"their_{name}": value for name, value in _card_fields(theirs).items()})
    standing = (
        f"you are {abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "you are level"
    )
    answer.say(
        f"Their {'open' if by_open else 'filled'} boxes: {_boxes(theirs, by_open)}",
        f"Their upper {_upper(theirs)}; {standing}",
    )
    _expect(answer, duel.position.card, " if you play for the mean")
    answer.fields.update(lead=lead, method=found.method)
    answer.record(share=found.share)
    percent = partial(_percent, exact=True) if exact else _estimated
    answer.say(
        f"Your share (wins plus half the draws), before that roll: {percent(found.share)}",
        "This is exact, if both play perfectly."
        if exact
        else "This is an estimate: the rest of the game is too large to solve here.",
    )
    if roll:
        ranked = [(option, option.share) for option in duel.options(roll)]
        _advise(answer, roll, ranked, "share", percent)
