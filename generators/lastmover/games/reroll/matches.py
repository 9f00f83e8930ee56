"""The solved strategies in the simulator's seats: the one place where the two meet."""

from lastmover.games.reroll.simulate import Players
from lastmover.games.reroll.solve.seats import Solution


def best_players(solution: Solution) -> Players:
    """Players who each follow their seat's part of `solution`."""

    def threshold(seat: int, top: int, tied: int, rethrows_left: int) -> int:
        return solution.turns[seat][top, tied].thresholds[rethrows_left - 1]

    return Players.of(solution.sides, solution.rethrows, len(solution.turns), threshold)
