"""The columns that Yahtzee's tables share."""

from lastmover.results.schema import Column, boolean, integer, key, rational, real, text

JOKER = key(text("joker", "The joker rule: 'forced' (the official one), 'free' or 'none'."))
DICE = text("dice", "The five dice, in order, such as '1 1 6 6 6'.")
ROLLS_LEFT = integer("rolls_left", "Rethrows still allowed in this turn: 2, 1 or 0.")
CHOICE = key(text("choice", "What to do, such as 'keep 6 6 6' or 'score 25 in full house'."))
OPEN_BOXES = text("open_boxes", "The boxes open on both cards, in card order, joined by commas.")
YAHTZEE_SCORED = key(
    boolean("yahtzee_scored", "The Yahtzee box holds 50, so another Yahtzee earns 100.")
)
TARGET = key(integer("target", "The score to reach or pass."))
TABLE_SIZES = range(2, 7)
PLAYERS = key(integer("players", "Number of players at the table, from 2 to 6."))
LOW = real("low", "Lower end of the 95% interval.")
HIGH = real("high", "Upper end of the 95% interval.")


def double(name: str, comment: str) -> Column:
    """A solved value called `name`, with its `comment`. Its exact twin is always NULL."""
    return rational(
        name, comment, "always: it is solved in double precision, with no cap on scores"
    )
