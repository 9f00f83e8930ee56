"""A long solve: the pass over targets, and the games that its rows steer before they are dropped."""

from dataclasses import dataclass

from lastmover.games.yahtzee.matches.players import FinalScores
from lastmover.games.yahtzee.solve.card import Card
from lastmover.games.yahtzee.solve.scores import against_each_score
from lastmover.games.yahtzee.solve.solved_pass import ForATarget, solved
from lastmover.games.yahtzee.solve.turn import Doubles
from lastmover.games.yahtzee.solve.valuation import ForTheMean


@dataclass(frozen=True)
class Chases:
    #: The best chance of at least 0, 1, 2, ... points.
    best: Doubles
    #: By target: the scores of a player who chased it.
    played: dict[int, FinalScores]


def solve_and_play(means: Doubles, trials: int, seeds: dict[int, int]) -> Chases:
    """Solve every target on an empty card, then chase each that `seeds` has a seed for.

    Each is played `trials` times. `means`, from the solo solve, settles ties.
    """
    with solved(against_each_score(Card(), short=0, level=1, past=1)) as reaching:
        played = {}
        for target, seed in seeds.items():
            chasing = ForATarget(target, reaching, ForTheMean(means))
            played[target] = FinalScores.play(chasing, Card(), trials, seed)
        return Chases(reaching.at_start[::-1], played)
