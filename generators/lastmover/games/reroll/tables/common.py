"""The dice and the columns that the duel's tables share."""

from lastmover.results.schema import integer, key

DICE = (6, 20, 100)
#: The die that the pages are about.
DIE = 100

SIDES = key(integer("sides", "Number of faces on the die, numbered from 1."))
THRESHOLD = key(integer("threshold", "Highest first throw that the first player rethrows."))
