"""The columns and the coins that Penney's tables share."""

from collections.abc import Mapping
from fractions import Fraction

from lastmover.results.comments import spanned
from lastmover.results.schema import integer, key, rational, text

#: The biased coins that are stored in most detail.
BIASED = (Fraction(1, 3), Fraction(3, 5), Fraction(4, 5))

SEQUENCE = key(text("sequence", "A run of coin flips, such as HHT: H is heads, T is tails."))
OPPONENT = key(text("opponent", "The other player's sequence."))
LENGTH = integer("length", "Number of flips in the sequence.")
P_HEADS = key(rational("p_heads", "Chance that a flip is heads; 0.5 is a fair coin."))


def lengths_stored(longest: Mapping[Fraction, int], shortest: int = 1) -> str:
    """For a comment: from `shortest` to the `longest` length that each chance of heads has.

    >>> lengths_stored({Fraction(1, 2): 8, Fraction(1, 3): 4, Fraction(3, 5): 4})
    'Lengths 1 to 8 with p_heads 0.5; 1 to 4 with p_heads 1/3 or 0.6.'
    """
    parts = []
    for length in sorted(set(longest.values()), reverse=True):
        coins = spanned(p_heads for p_heads in longest if longest[p_heads] == length)
        parts.append(f"{shortest} to {length} with p_heads {coins}")
    return f"Lengths {'; '.join(parts)}."
