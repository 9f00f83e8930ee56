"""How values are written for a reader. Each function is also a filter in the pages."""

from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

READABLE = 9  # characters in the longest fraction worth showing beside its percentage


def number(value: float, digits: int = 0) -> str:
    """`value` to so many decimal `digits`, with commas and a real minus sign.

    >>> number(12345.678), number(-0.5, 2), number(-0.0001, 2), number(12.5)
    ('12,346', '−0.50', '0.00', '13')
    """
    # Halves round up, as they do in the charts and at school.
    with localcontext(rounding=ROUND_HALF_UP):
        exact = Decimal(value if isinstance(value, int) else f"{value:.15g}")
        return f"{exact:z,.{digits}f}".replace("-", "−")


def percent(value: float, digits: int = 1) -> str:
    """The share `value` as a percentage, to so many decimal `digits`."""
    return number(100 * value, digits) + "%"


def pounds(value: float, digits: int = 2) -> str:
    """`value` in pounds, to so many decimal `digits`."""
    return "£" + number(value, digits)


def chance(exact: str, digits: int = 1) -> str:
    """The fraction `exact` as a percentage to so many `digits`, after itself if it is short.

    >>> chance("7/12"), chance("115399/250000", 2), chance("0")
    ('7/12 (58.3%)', '46.16%', '0%')
    """
    if "/" not in exact:
        return percent(int(exact), 0)
    share = percent(float(Fraction(exact)), 0 if 100 * Fraction(exact) % 1 == 0 else digits)
    return f"{exact} ({share})" if len(exact) <= READABLE else share


def value(cell: object) -> str:
    """Any `cell` of a result, in a form that suits its type.

    >>> value(30.0), value(1234), value(0.123456789), value(None), value(True)
    ('30', '1,234', '0.123457', '', 'yes')
    """
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, int | float):
        return number(cell) if cell == int(cell) else f"{cell:,.6g}".replace("-", "−")
    return "" if cell is None else str(cell)


FORMATS: dict[str, Callable[..., str]] = {
    function.__name__: function for function in (number, percent, pounds, chance, value)
}
