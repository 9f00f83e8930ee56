"""Say in words which parameters a table stores, so that its comment is made from them."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any

SHORTEST_RANGE = 5  # a shorter run of evenly spaced values is listed in full


def written(value: object) -> str:
    """`value` as a querier would type it after an equals sign.

    >>> [written(value) for value in (Fraction(3, 5), Fraction(1, 3), 20000, "forced")]
    ['0.6', '1/3', '20000', "'forced'"]
    """
    if isinstance(value, Fraction) and 10**6 % value.denominator == 0:
        return f"{Decimal(value.numerator) / value.denominator:f}"
    return repr(value) if isinstance(value, str) else str(value)


def listed(values: Iterable[object], joiner: str = "or") -> str:
    """`values` in their order, with the word `joiner` before the last.

    >>> listed([6, 20, 100]), listed([6], "and")
    ('6, 20 or 100', '6')
    """
    return _joined([written(value) for value in values], joiner)


def spanned(numbers: Iterable[Any], joiner: str = "or") -> str:
    """`numbers` in order, with long even runs shortened, and the word `joiner` before the last.

    >>> spanned([*range(2, 70), *range(70, 201, 10), 1000])
    '2 to 70, 80 to 200 in steps of 10 or 1000'
    """
    rest, parts = sorted(set(numbers)), []
    while rest:
        step = rest[1] - rest[0] if len(rest) > 1 else 0
        run = rest[:1]
        for number in rest[1:]:
            if number != run[-1] + step:
                break
            run.append(number)
        if len(run) < SHORTEST_RANGE:
            parts.append(written(rest.pop(0)))
            continue
        steps = "" if step == 1 else f" in steps of {written(step)}"
        parts.append(f"{written(run[0])} to {written(run[-1])}{steps}")
        rest = rest[len(run) :]
    return _joined(parts, joiner)


def _joined(parts: list[str], joiner: str) -> str:
    *others, last = parts
    return f"{', '.join(others)} {joiner} {last}" if others else last
