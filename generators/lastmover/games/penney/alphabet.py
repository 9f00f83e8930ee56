"""The nouns of Penney's game: an alphabet of letters with their chances, and its sequences."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

Alphabet = Mapping[str, Fraction]


def coin(p_heads: Fraction) -> Alphabet:
    """A coin that shows heads with chance `p_heads`."""
    return {"H": p_heads, "T": 1 - p_heads}


HALF = Fraction(1, 2)
FAIR = coin(HALF)


def all_sequences(*lengths: int, letters: str = "HT") -> list[str]:
    """Every sequence of `letters`, of each of `lengths` in turn.

    >>> all_sequences(1, 2)
    ['H', 'T', 'HH', 'HT', 'TH', 'TT']
    """
    return ["".join(word) for length in lengths for word in product(letters, repeat=length)]


@dataclass(frozen=True)
class Wait:
    """Flips until a sequence first appears. Both values are `math.inf` if it never can."""

    mean: Fraction | float
    variance: Fraction | float


@dataclass(frozen=True)
class Race:
    """`win` holds each sequence's chance to appear first and alone; in a `draw`, several finish
    on the same flip. If none can ever appear, all are zero and `mean_flips` is `math.inf`."""

    win: tuple[Fraction, ...]
    draw: Fraction
    mean_flips: Fraction | float
