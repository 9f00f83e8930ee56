"""Play two short sequences on a fair coin, eight flips at a time.

The rules are written once, for one flip, in `_flip`. A table then records what they do over each
byte of flips, from each window of earlier ones; a new game starts as soon as one ends.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from lastmover.core import splitmix
from lastmover.core.sampling import Estimate, proportion, tally
from lastmover.core.splitmix import STEP, mix
from lastmover.runtime.kernels import helper, kernel

LONGEST = 8
NEW_GAME = 1

#: The two sequences as bits, each followed by its length.
Rules = tuple[int, int, int, int]


# A window is a 1 followed by the game's latest flips, up to one fewer than the longer sequence.
@helper
def _flip(window: int, flip: int, rules: Rules) -> tuple[int, int, int]:
    """From `window`, one `flip` later under `rules`.

    Returns the next window, 1 if the game ended, and 1 if the first sequence alone won it.
    """
    first, first_length, second, second_length = rules
    window = 2 * window + flip
    one = window >> first_length > 0 and window % (1 << first_length) == first
    other = window >> second_length > 0 and window % (1 << second_length) == second
    if one or other:
        return NEW_GAME, 1, int(not other)
    full = 1 << (max(first_length, second_length) - 1)
    return window if window < 2 * full else window % full + full, 0, 0


# Entry 256 * window + byte. `after` holds 256 times the next window; `scored` holds the games
# ended in its low byte and the first sequence's wins in its high one.
@kernel
def _tabulate(rules: Rules) -> tuple[NDArray[np.uint16], NDArray[np.uint16]]:
    """What each byte of flips does from each window, under `rules`."""
    size = 256 << max(rules[1], rules[3])
    after, scored = np.zeros(size, np.uint16), np.zeros(size, np.uint16)
    for entry in range(256, size):
        window = entry >> 8
        for bit in range(8):
            window, ended, won = _flip(window, (entry >> bit) & 1, rules)
            scored[entry] += ended + 256 * won
        after[entry] = 256 * window
    return after, scored


@kernel
def _play(
    rules: Rules,
    after: NDArray[np.uint16],
    scored: NDArray[np.uint16],
    counter: np.uint64,
    games: int,
) -> int:
    """The first sequence's wins in so many `games` under `rules`.

    `after` and `scored` are from `_tabulate`, and `counter` starts the random words.
    """
    row, wins = np.uint64(256 * NEW_GAME), 0
    while games > 64:
        counter += STEP
        word, total = mix(counter), 0
        for _ in range(8):
            entry = row + (word & np.uint64(255))
            row, word = np.uint64(after[entry]), word >> np.uint64(8)
            total += scored[entry]
        games, wins = games - total % 256, wins + total // 256
    # Near the end go a flip at a time, so as to play exactly the games asked for.
    window = int(np.int64(row)) >> 8
    while games:
        counter += STEP
        window, ended, won = _flip(window, int(np.int64(mix(counter) >> np.uint64(63))), rules)
        games, wins = games - ended, wins + won
    return wins


@lru_cache(maxsize=16)
def _prepared(first: str, second: str) -> tuple[Rules, NDArray[np.uint16], NDArray[np.uint16]]:
    bits = str.maketrans("HT", "10")
    rules = (int(first.translate(bits), 2), len(first), int(second.translate(bits), 2), len(second))
    return rules, *_tabulate(rules)


def first_wins(first: str, second: str, trials: int, seed: int) -> Estimate:
    """How often `first` appears before `second`, in `trials` games from `seed`."""
    prepared = _prepared(first, second)

    def play(generator: np.random.Generator, games: int) -> list[int]:
        return [_play(*prepared, splitmix.start(generator), games)]

    return proportion(tally(play, trials, seed, batch=2**22)[0], trials, seed)
