"""The Yahtzee kernels, with the solo solve beside PyPI's `yatzy-solver`."""

import sys

import numpy as np

from lastmover.games.yahtzee.matches import styles
from lastmover.games.yahtzee.matches.players import Player, fresh_sheets
from lastmover.games.yahtzee.solve.rivals import duels
from lastmover.games.yahtzee.solve.solo import best_mean
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.rules import BOXES, Joker
from tests.benchmarks.measuring import Figure, fastest, on_one_core, one_core, run

# In a process of its own, because the peer sizes its thread pool once.
PEER = """
import time, yatzy_solver
start = time.perf_counter()
yatzy_solver.Solver.build(yatzy_solver.Variant("american"))
print(time.perf_counter() - start)
"""


class Replayed:
    """Remembers what a valuation is asked, and gives its first answer again."""

    def __init__(self, valuation):
        self.valuation, self.asked, self.answer = valuation, None, None

    def after_moving(self, positions):
        if self.answer is None:
            self.asked, self.answer = positions, self.valuation.after_moving(positions)
        return self.answer


# The seats and the gains, as a cold build plays them. Their kernels are compiled afresh.
TABLES = """
import shutil, time
from lastmover.runtime.paths import cache_dir
for folder in (cache_dir() / "kernels").glob("*.solve.seats.*"):
    shutil.rmtree(folder)
from lastmover.games.yahtzee.matches import styles
from lastmover.games.yahtzee.tables import long_solves, seats
styles.played(seats.BOXES, "win", "mean", 16, 1)
long_solves.match = lambda *_, record=long_solves.match(seats.BOXES, "win", "win"): record
long_solves._cached = lambda name, solve, *arguments: solve(*arguments)
start = time.perf_counter()
list(seats.seats.fill()), list(seats.win_gains.fill())
print(time.perf_counter() - start)
"""


def games_for_two(games=4096):
    def play():
        styles.played(BOXES, "win", "win", games, 1)

    together = fastest(play)
    with on_one_core():
        alone = fastest(play, 2)
    yield Figure("Games for two, one core", games / alone, "games/s")
    yield Figure("Games for two, all cores", games / together, "games/s")
    win, generator = styles.player("win"), np.random.default_rng(1)
    one, other = fresh_sheets(Card(), games), fresh_sheets(Card(), games)
    for own, theirs in [(one, other), (other, one)] * 6:
        own.take_turn(Player(win, own, theirs), generator)
    replayed = Replayed(win)
    turns = fastest(lambda: Player(replayed, one, other), 9)
    convolutions = fastest(lambda: win.after_moving(replayed.asked), 9)
    yield Figure("One convolution", 1e9 * convolutions / len(replayed.answer), "ns")
    yield Figure("One turn's choices, given those", 1e6 * turns / games, "µs")


def figures():
    peer = min(float(run(sys.executable, "-c", PEER, preexec_fn=one_core).output) for _ in range(2))
    together = fastest(lambda: best_mean.solve(Joker.FREE), 6)
    with on_one_core():
        alone = fastest(lambda: best_mean.solve(Joker.FREE), 5)
    yield Figure("Solo solve: yatzy-solver, one core", peer, "s")
    yield Figure("Solo solve: ours, one core", alone, "s")
    yield Figure("Solo solve: ours, all cores", together, "s")
    yield Figure("Speed-up over yatzy-solver, one core each", peer / alone, "times", at_least=15)
    yield Figure("Speed-up from using all cores", alone / together, "times", at_least=1.5)
    second = duels.second_player(Card.with_open(BOXES[3:]))
    yield Figure(
        "Pass over scores",
        second.layout.bases[-1] / fastest(second.solve, 2) / 1e6,
        "million values/s",
    )
    yield from games_for_two()
    tables = float(run(sys.executable, "-c", TABLES).output.split()[-1])
    yield Figure("Seats and gains for three to six, with compiling", tables, "s", at_most=30)
