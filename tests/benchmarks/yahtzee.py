"""The Yahtzee kernels, with the solo solve beside PyPI's `yatzy-solver`."""

import sys

from lastmover.games.yahtzee.solve import duels, solo
from lastmover.games.yahtzee.solve.card import Card
from lastmover.games.yahtzee.solve.rules import BOXES, Joker
from tests.benchmarks.measuring import Figure, fastest, on_one_core, one_core, run

# In a process of its own, because the peer sizes its thread pool once.
PEER = """
import time, yatzy_solver
start = time.perf_counter()
yatzy_solver.Solver.build(yatzy_solver.Variant("american"))
print(time.perf_counter() - start)
"""


def figures():
    peer = min(float(run(sys.executable, "-c", PEER, preexec_fn=one_core).output) for _ in range(2))
    together = fastest(lambda: solo.solve(Joker.FREE), 6)
    with on_one_core():
        alone = fastest(lambda: solo.solve(Joker.FREE), 5)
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
