import re
import runpy
from fractions import Fraction

import pytest

from lastmover.games.penney.tables import common
from lastmover.results.comments import spanned

NUMBER = r"\d+(?:[./]\d+)?"


def expanded(words):
    """The numbers that `spanned` stands for."""
    found = set()
    for first, last, step in re.findall(
        rf"({NUMBER})(?: to ({NUMBER})(?: in steps of ({NUMBER}))?)?", words
    ):
        first, last, step = Fraction(first), Fraction(last or first), Fraction(step or 1)
        found |= {first + step * n for n in range((last - first) // step + 1)}
    return found


@pytest.mark.parametrize(
    "numbers",
    [
        [3],
        [1, 2, 3, 4],
        range(9),
        [*range(5), *range(10, 60, 10), 61],
        [Fraction(n, 12) for n in range(7)],
    ],
)
def test_a_list_says_just_what_it_was_made_from(numbers):
    assert expanded(spanned(numbers)) == set(numbers)


def stated(comment):
    """From a Penney table's comment: the shortest and longest length at each chance of heads."""
    found = {}
    for shortest, longest, coins in re.findall(
        r"(\d+) to (\d+) with p_heads (.*?)(?:;|\.$|\. )", comment
    ):
        found |= {float(p_heads): (int(shortest), int(longest)) for p_heads in expanded(coins)}
    return found


@pytest.mark.parametrize("table", ["waits", "matchups", "replies", "openings"])
def test_penneys_comments_name_the_stored_coins_and_lengths(query, table):
    [(comment,)] = query(
        "SELECT comment FROM duckdb_tables() WHERE table_name = ?", f"penney_{table}"
    )
    stored = query(
        f"SELECT p_heads, (min(length(sequence)), max(length(sequence))) FROM penney_{table} GROUP BY 1"
    )
    assert stated(comment) == dict(stored)


@pytest.mark.parametrize(
    ("module", "table", "lengths"),
    [("waits", "waits", (1, 8)), ("races", "matchups", (1, 4)), ("strategy", "replies", (3, 6))],
)
def test_a_new_bias_reaches_the_comments(monkeypatch, module, table, lengths):
    monkeypatch.setattr(common, "BIASED", (*common.BIASED, Fraction(7, 10)))
    declared = runpy.run_path(common.__file__.replace("common.py", f"{module}.py"))
    assert stated(declared[table].table.comment)[0.7] == lengths
