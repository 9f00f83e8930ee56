"""How large Yahtzee is, alone and for two."""

from collections.abc import Iterator

import numpy as np

from lastmover.games.yahtzee.solve import duels, states
from lastmover.games.yahtzee.solve.card import Card
from lastmover.games.yahtzee.solve.rules import BOXES, UPPER, Joker
from lastmover.games.yahtzee.solve.scores import most_to_come
from lastmover.results.schema import Row, integer, key, real, table


@table(
    "yahtzee_rounds",
    "The size of Yahtzee with the forced joker, turn by turn. Counted exactly; the last two "
    "columns are doubles only because they are large.",
    key(integer("filled", "Boxes filled on the card, or on the second player's card.")),
    integer(
        "states", "Solo states between turns: boxes filled, upper total to 63, and joker bonus."
    ),
    integer(
        "pass_values", "Values that the second player's pass stores for them, one for each score."
    ),
    real("pairs", "With alternating turns: pairs of such states, with either player to move."),
    real("positions", "Those pairs, each counted once for every lead that leaves the result open."),
)
def rounds() -> Iterator[Row]:
    # By boxes filled: the number of states, and the total of the most that each can still score.
    counts, reaches = [], []
    for cards in states.layers(Joker.FORCED):
        possible = states.POSSIBLE[cards & UPPER]
        numbers = states.FIRST[cards, np.newaxis] + states.PLACE[cards & UPPER]
        counts.append(int(possible.sum()))
        reaches.append(int(most_to_come(Joker.FORCED)[numbers[possible]].sum()))
    stored = np.diff(duels.second_player(Card()).layout.bases)[::-1]
    for filled, (count, reach) in enumerate(zip(counts, reaches, strict=True)):
        # The first player has filled as many boxes, or one more; nobody moves once both are full.
        firsts = [] if filled == len(BOXES) else [filled, filled + 1]
        first_count = sum(counts[first] for first in firsts)
        first_reach = sum(reaches[first] for first in firsts)
        pairs = count * first_count
        yield Row(
            filled=filled,
            states=count,
            pass_values=stored[filled],
            pairs=pairs,
            positions=pairs + reach * first_count + count * first_reach,
        )
