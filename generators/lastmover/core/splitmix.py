"""Random bits inside a compiled kernel: SplitMix64 (Steele, Lea and Flood 2014).

Add `STEP` to a 64-bit counter, and `mix` it, for each word.
"""

import numpy as np

from lastmover.runtime.kernels import helper

STEP = np.uint64(0x9E3779B97F4A7C15)


def start(generator: np.random.Generator) -> np.uint64:
    """A counter to start from, drawn from `generator`."""
    return np.uint64(generator.bit_generator.random_raw())


@helper
def mix(counter: np.uint64) -> np.uint64:
    """The random word for this value of `counter`."""
    word = (counter ^ (counter >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return word ^ (word >> np.uint64(31))
