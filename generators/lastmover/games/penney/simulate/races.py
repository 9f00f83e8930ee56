"""Play Penney's game: draw letters, and look back to see whether anyone's sequence is there."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from lastmover.core import splitmix
from lastmover.core.sampling import Estimate, average, proportion, tally
from lastmover.core.splitmix import STEP, mix
from lastmover.games.penney.alphabet import FAIR, Alphabet
from lastmover.games.penney.simulate import bytewise
from lastmover.runtime.kernels import kernel


# `backwards` has a row for each sequence, last letter first and ended by -1. `history` is a ring
# of the latest letters. `edges` cuts the 53-bit random numbers into one range for each letter.
@kernel
def _play(
    backwards: NDArray[np.int64],
    edges: NDArray[np.int64],
    counter: np.uint64,
    games: int,
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each of so many `games`: its sole winner (-1 for a draw), and its length.

    `backwards` holds the sequences and `edges` the alphabet, and `counter` starts the random words.
    """
    winners, lengths = np.empty(games, np.int64), np.empty(games, np.int64)
    ring = 1
    while ring < backwards.shape[1]:
        ring = 2 * ring + 1
    history = np.empty(ring + 1, np.int64)
    for game in range(games):
        flips = finished = winner = 0
        while not finished:
            counter += STEP
            chance, letter = np.int64(mix(counter) >> np.uint64(11)), 0
            for edge in edges:
                letter += chance >= edge
            flips += 1
            history[flips & ring] = letter
            for player in range(len(backwards)):
                back = 0
                while back < flips and backwards[player, back] == history[(flips - back) & ring]:
                    back += 1
                if backwards[player, back] < 0:
                    finished, winner = finished + 1, player
        winners[game], lengths[game] = winner if finished == 1 else -1, flips
    return winners, lengths


def play_games(
    sequences: Sequence[str], alphabet: Alphabet, generator: np.random.Generator, games: int
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Race `sequences` on `alphabet` in so many `games`, with letters from `generator`.

    Returns each game's sole winner (-1 for a draw), and its length.
    """
    letters = list(alphabet)
    backwards = np.full((len(sequences), max(map(len, sequences)) + 1), -1, np.int64)
    for row, sequence in zip(backwards, sequences, strict=True):
        row[: len(sequence)] = [letters.index(letter) for letter in reversed(sequence)]
    edges = np.array(
        [round(total * 2**53) for total in accumulate(alphabet.values())][:-1], np.int64
    )
    return _play(backwards, edges, splitmix.start(generator), games)


def first_wins(sequences: Sequence[str], alphabet: Alphabet, trials: int, seed: int) -> Estimate:
    """How often the first of `sequences` wins alone on `alphabet`, in `trials` games from `seed`."""
    if alphabet == FAIR and len(sequences) == 2 and max(map(len, sequences)) <= bytewise.LONGEST:
        return bytewise.first_wins(sequences[0], sequences[1], trials, seed)

    def play(generator: np.random.Generator, games: int) -> list[int]:
        return [np.sum(play_games(sequences, alphabet, generator, games)[0] == 0)]

    return proportion(tally(play, trials, seed, batch=2**13)[0], trials, seed)


def mean_flips(sequences: Sequence[str], alphabet: Alphabet, trials: int, seed: int) -> Estimate:
    """The mean length of a race of `sequences` on `alphabet`, in `trials` games from `seed`."""

    def play(generator: np.random.Generator, games: int) -> list[int]:
        lengths = play_games(sequences, alphabet, generator, games)[1]
        # Squares of very long games would overflow 64 bits.
        lengths = lengths.astype(object) if lengths.max() > 2**24 else lengths
        return [lengths.sum(), (lengths * lengths).sum()]

    total, squares = tally(play, trials, seed, batch=2**13)
    return average(total, squares, trials, seed)
