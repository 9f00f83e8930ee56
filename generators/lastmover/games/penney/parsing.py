"""Read sequences and alphabets as people type them, within the solver's limits."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from lastmover.core.errors import InputError
from lastmover.core.inputs import Probability, probability, quoted
from lastmover.games.penney.alphabet import FAIR, Alphabet, coin

Letters = str | Mapping[str, Probability]

MAX_LENGTH = 1000
MAX_SEQUENCES = 256
MAX_LETTERS = 4000


def _spelled_out(letters: str) -> str:
    """
    >>> _spelled_out("1-6"), _spelled_out("a-c, x")
    ('123456', 'ABCX')
    """
    typed = re.sub(r"[\s,]", "", letters)
    if not re.fullmatch(r"(?:[A-Z]-[A-Z]|[0-9]-[0-9]|[A-Z0-9]){1,100}", typed, re.ASCII | re.I):
        raise InputError(
            f"an alphabet is letters, digits or ranges like A-Z, not {quoted(letters)}"
        )
    spelled = ""
    for first, last in re.findall(r"(.)(?:-(.))?", typed.upper()):
        if last and last < first:
            raise InputError(f"the range {first}-{last} runs backwards")
        spelled += "".join(map(chr, range(ord(first), ord(last or first) + 1)))
    if len(set(spelled)) < len(spelled):
        raise InputError(f"the alphabet {quoted(letters)} repeats a letter")
    return spelled


def read_alphabet(p_heads: Probability | None = None, alphabet: Letters | None = None) -> Alphabet:
    """A fair coin; or one that shows heads with chance `p_heads`; or an `alphabet`.

    That names equally likely letters, or gives each letter its chance.
    """
    if alphabet is None:
        return FAIR if p_heads is None else coin(probability(p_heads, "the chance of heads"))
    if p_heads is not None:
        raise InputError("give a chance of heads or an alphabet, not both")
    if isinstance(alphabet, str) and "=" not in alphabet:
        letters = _spelled_out(alphabet)
        return dict.fromkeys(letters, Fraction(1, len(letters)))
    if isinstance(alphabet, str):
        pairs: list[tuple[str, Probability]] = [p.partition("=")[::2] for p in alphabet.split(",")]
    elif isinstance(alphabet, Mapping):
        pairs = [
            (letter if isinstance(letter, str) else quoted(letter), chance)
            for letter, chance in alphabet.items()
        ]
    else:
        raise InputError(f"an alphabet must be text or a dictionary, not {quoted(alphabet)}")
    if any(len(letter.strip()) != 1 for letter, _ in pairs):
        raise InputError(f"give each letter its chance, like A=1/4,B=3/4, not {quoted(alphabet)}")
    letters = _spelled_out("".join(letter for letter, _ in pairs))
    if len(letters) != len(pairs):
        raise InputError(f"each chance needs one letter or digit, unlike in {quoted(alphabet)}")
    chances = [probability(chance, f"the chance of {letter.strip()}") for letter, chance in pairs]
    if sum(chances) != 1:
        raise InputError(f"the letters' chances must add up to 1, not {quoted(sum(chances))}")
    return dict(zip(letters, chances, strict=True))


def read_sequence(text: str, alphabet: Alphabet) -> str:
    """The sequence that `text` spells in the letters of `alphabet`.

    >>> {read_sequence(text, FAIR) for text in ("hht", "H H T", "H,H,T")}
    {'HHT'}
    """
    if not isinstance(text, str):
        raise InputError(f"a sequence must be text, such as 'HHT', not {quoted(text)}")
    typed = re.sub(r"[\s,]", "", text)
    if not typed:
        raise InputError("a sequence cannot be empty")
    if len(typed) > MAX_LENGTH:
        raise InputError(f"a sequence can have at most {MAX_LENGTH:,} letters, not {len(typed):,}")
    for letter in typed:
        if not letter.isascii() or letter.upper() not in alphabet:
            known = " and ".join(alphabet) if len(alphabet) == 2 else "".join(alphabet)
            raise InputError(f"{quoted(text)} has the letter {letter!r}, but can use only {known}")
    return typed.upper()


def read_sequences(texts: Sequence[str], alphabet: Alphabet) -> list[str]:
    """The sequences that `texts` spell in the letters of `alphabet`, within a race's limits."""
    if not 1 <= len(texts) <= MAX_SEQUENCES:
        raise InputError(f"a race needs from 1 to {MAX_SEQUENCES} sequences, not {len(texts):,}")
    sequences = [read_sequence(text, alphabet) for text in texts]
    if sum(map(len, sequences)) > MAX_LETTERS:
        raise InputError(f"the sequences can have at most {MAX_LETTERS:,} letters in all")
    return sequences
