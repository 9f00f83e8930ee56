"""Read and check what a person types."""

import numbers
import re
import reprlib
from fractions import Fraction

from lastmover.core.errors import InputError

Probability = Fraction | float | str

MAX_DENOMINATOR = 10**18
_DECIMAL = r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?"
_PROBABILITY = re.compile(rf"({_DECIMAL})\s*%?|[+-]?\d+\s*/\s*0*[1-9]\d*", re.ASCII | re.I)


def quoted(value: object) -> str:
    """`value` as an error message shows it: short, and on one line."""
    try:
        if isinstance(value, Fraction):
            return reprlib.repr(str(value)).strip("'")
        return reprlib.repr(value)
    except ValueError:  # Python will not print thousands of digits
        return "a number too long to print"


def probability(value: Probability, name: str) -> Fraction:
    """Read `value` exactly; a float means the decimal that it prints as. Errors call it `name`.

    >>> {probability(text, "p") for text in ("3/5", "0.6", "60%", 0.6)}
    {Fraction(3, 5)}
    """
    if isinstance(value, Fraction | int):
        chance = Fraction(value)
    else:
        text = str(value).strip() if isinstance(value, str | numbers.Number) else ""
        if len(text) > 80 or not _PROBABILITY.fullmatch(text):
            raise InputError(f"{name} must be written like 3/5, 0.6 or 60%, not {quoted(value)}")
        chance = Fraction(re.sub(r"[\s%]", "", text)) / (100 if text.endswith("%") else 1)
    if not 0 <= chance <= 1:
        raise InputError(f"{name} must lie between 0 and 1 (0% and 100%), not {quoted(value)}")
    if chance.denominator > MAX_DENOMINATOR:
        raise InputError(f"{name} is too fine: the limit is 18 decimal places")
    return chance


def whole(value: int | str, name: str, least: int, most: int) -> int:
    """Read `value` as a whole number from `least` to `most`. Errors call it `name`.

    >>> [whole(text, "trials", 1, 10**9) for text in ("10000", "10,000", "10_000", "1e4")]
    [10000, 10000, 10000, 10000]
    """
    number: int | None = None
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        number = int(value)
    elif isinstance(value, str):
        form = r"\+?(\d{1,30}|\d{1,3}(?:[,_]\d{3}){1,9})(?:e(\d{1,2}))?"
        if match := re.fullmatch(form, value.strip(), re.ASCII | re.I):
            number = int(re.sub("[,_]", "", match[1])) * 10 ** int(match[2] or 0)
    if number is None or not least <= number <= most:
        raise InputError(
            f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}"
        )
    return int(number)
