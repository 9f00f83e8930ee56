"""Penney kernels beside PyPI's `penney`."""

import random
import sys

from penney import functions as peer

from lastmover import penney
from lastmover.games.penney.solve import bulk
from tests.benchmarks.measuring import Figure, fastest, on_one_core, run


def figures():
    def games_a_second():
        return 3e8 / fastest(lambda: penney.simulate_race("HHT", "HTH", trials=300_000_000))

    def nanoseconds_a_pair():
        return 1e9 * fastest(lambda: bulk.odds(12)) / 4**12

    peer_rate = 1e5 / fastest(lambda: peer.run_game({"a": "HHT", "b": "HTH"}, 100_000))
    yield Figure("Games a second: penney", peer_rate / 1e6, "million")
    yield Figure("Games a second: ours, all cores", (ours := games_a_second()) / 1e6, "million")
    yield Figure("Simulator speed-up, all cores", ours / peer_rate, "times", at_least=500)
    with on_one_core():
        yield Figure("Simulator speed-up, one core", games_a_second() / peer_rate, "times")

    names, (backing, against) = penney.sequences(12), bulk.odds(12)
    generator = random.Random(0)
    pairs = [generator.sample(range(4096), 2) for _ in range(5000)]

    def ask_peer():
        return [peer.calculate_probability({"a": names[a], "b": names[b]})["b"] for a, b in pairs]

    for (a, b), theirs in zip(pairs, ask_peer(), strict=True):
        assert abs(theirs - backing[a, b] / (backing[a, b] + against[a, b])) < 1e-9
    peer_time = 1e9 * fastest(ask_peer) / len(pairs)
    yield Figure("Time for a matchup: penney", peer_time, "ns")
    yield Figure("Time for a matchup: ours, all cores", ours := nanoseconds_a_pair(), "ns")
    yield Figure("Matchup speed-up, all cores", peer_time / ours, "times", at_least=500)
    with on_one_core():
        yield Figure("Matchup speed-up, one core", peer_time / nanoseconds_a_pair(), "times")

    for name, words in {
        "a race of 200 flips": ["HT" * 100, "H" * 199 + "T"],
        "a wait of 200 flips": ["HT" * 100],
        "a biased reply of 14 flips": ["HT" * 7],
    }.items():
        seconds = run(
            sys.executable, "-m", "lastmover", "penney", *words, "--p-heads", "0.6"
        ).seconds
        yield Figure(f"Command: {name}", seconds, "s", at_most=2)
