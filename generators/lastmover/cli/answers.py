"""What a game's command hands back: lines for a person and one object for a program."""

import math
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from decimal import Context
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from lastmover.core.errors import InputError
from lastmover.core.rationals import Number, as_double, as_text
from lastmover.core.trials import Run

if TYPE_CHECKING:
    from lastmover.core.sampling import Estimate

READABLE = 24  # characters in the longest fraction that is printed for a person


@dataclass
class Answer:
    lines: list[str] = field(default_factory=list)
    fields: dict[str, Any] = field(default_factory=dict)

    def say(self, *lines: str) -> None:
        """Add `lines` for a person."""
        self.lines += lines

    def record(self, **values: Number | Sequence[Number] | None) -> None:
        """Record each of `values`, one number or a list, as `x` and `x_exact`."""
        for name, value in values.items():
            if isinstance(value, Sequence):
                self.fields[name] = [as_double(each) for each in value]
                self.fields[f"{name}_exact"] = [as_text(each) for each in value]
            else:
                self.fields[name] = as_double(value)
                self.fields[f"{name}_exact"] = as_text(value)

    def simulated(self, what: str, estimate: "Estimate", *, chance: bool = True) -> None:
        """Add an `estimate` of `what`, as a percentage if it is a `chance`."""
        self.fields["simulation"] = {
            key: None if math.isinf(value) else value for key, value in asdict(estimate).items()
        }
        middle, low, high = map(
            percent if chance else amount, (estimate.estimate, estimate.low, estimate.high)
        )
        interval = (
            f"95% interval {low} to {high}" if math.isfinite(estimate.high) else "no interval"
        )
        self.say(
            "",
            f"Simulated {what}: {middle} ({interval})",
            f"  trials {estimate.trials:,}, seed {estimate.seed}",
        )


def _decimal(value: Number) -> str:
    if value in (math.inf, -math.inf):
        return str(value)
    exact = Fraction(value)
    rounded = Context(prec=6).divide(exact.numerator, exact.denominator)
    if -5 < rounded.adjusted() < 12:
        return f"{rounded.normalize():,f}"
    return f"{rounded.normalize():e}"


def amount(value: Number) -> str:
    """`value` for a person: its fraction if that is short, and a decimal.

    >>> amount(Fraction(16, 3)), amount(1030), amount(2**200), amount(math.inf)
    ('16/3 (5.33333)', '1,030', '1.60694e+60', 'infinite')
    """
    if value == math.inf:
        return "infinite"
    text = as_text(value)
    if text is None or len(text) > READABLE:
        return _decimal(value)
    return f"{text} ({_decimal(value)})" if "/" in text else f"{int(text):,}"


def percent(value: Number) -> str:
    """The chance `value` for a person: its fraction if that is short, and a percentage.

    >>> percent(Fraction(7, 12)), percent(0.25), percent(1), percent(1 - Fraction(1, 2**90))
    ('7/12 (58.3333%)', '25%', '100%', 'just under 100%')
    """
    text, decimal = as_text(value), _decimal(100 * value)
    if decimal == "100" and value < 1:
        decimal = "just under 100"
    if text and "/" in text and len(text) <= READABLE:
        return f"{text} ({decimal}%)"
    return f"{decimal}%"


def add_simulation_flags(parser: ArgumentParser) -> None:
    """Add `--simulate` and `--seed` to `parser`."""
    parser.add_argument("--simulate", metavar="N", help="also play N games, up to a billion")
    parser.add_argument("--seed", metavar="S", help="seed for --simulate (default 0)")


def simulation_flags(arguments: Namespace) -> Run | None:
    """The simulation that the parsed `arguments` ask for, if any."""
    if arguments.simulate is None:
        if arguments.seed is not None:
            raise InputError("--seed needs --simulate")
        return None
    return Run.read(arguments.simulate, 0 if arguments.seed is None else arguments.seed)
