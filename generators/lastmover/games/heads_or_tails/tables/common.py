"""The rooms and the columns that the pub game's tables share."""

from fractions import Fraction

from lastmover.results.schema import integer, key, rational

MOST_PLAYERS = 200
BIASES = [Fraction(percent, 100) for percent in (50, 52, 54, 55, 56, 58, 60, 65, 70, 80, 100)]
#: The room that the pages are about.
PUB = 45

PLAYERS = key(integer("players", "Number of people playing, counting you."))
BIAS = key(rational("bias", "Each opponent's chance of calling heads, independently each round."))
WIN = rational("win", "Your chance of being the last one standing.")
ADVANTAGE = rational("advantage", "win times players: 1 is an even share.")
