"""The results file, as a querier meets it."""

import math
from fractions import Fraction

import pytest

UNCOMMENTED = """
    SELECT table_name FROM duckdb_tables() WHERE coalesce(comment, '') = ''
    UNION ALL
    SELECT column_name FROM duckdb_columns() WHERE NOT internal AND coalesce(comment, '') = ''
"""


@pytest.fixture(scope="module")
def tables(query):
    return [name for (name,) in query("SELECT table_name FROM duckdb_tables()")]


def test_every_table_and_column_has_a_comment(query):
    assert query(UNCOMMENTED) == []


def test_every_exact_twin_is_its_double_in_lowest_terms(query):
    twins = query("""
        SELECT table_name, column_name[:-7] FROM duckdb_columns()
        WHERE NOT internal AND column_name LIKE '%\\_exact' ESCAPE '\\'
    """)
    assert len(twins) > 20
    for table, column in twins:
        pairs = f'SELECT DISTINCT "{column}", {column}_exact AS e FROM {table} WHERE e IS NOT NULL'
        for double, text in query(pairs):
            assert (double, text) == (float(Fraction(text)), str(Fraction(text)))


def test_every_table_has_provenance(query, tables):
    recorded = dict(query("SELECT table_name, sum(row_count) FROM provenance GROUP BY 1"))
    counted = {name: query(f"SELECT count(*) FROM {name}")[0][0] for name in tables}
    del counted["provenance"]
    assert recorded == counted


def test_stored_intervals_miss_about_one_time_in_twenty(query):
    [(runs, missed, worst)] = query("""
        SELECT count(*), count(*) FILTER (exact NOT BETWEEN low AND high),
               max(abs(estimate - exact) / (high - low))
        FROM simulations WHERE high > low
    """)
    assert abs(missed - 0.05 * runs) < 4 * math.sqrt(runs * 0.05 * 0.95)
    assert worst < 1.3


@pytest.mark.parametrize("table", ["simulations", "last_mover_shares", "records", "claims"])
def test_a_shared_table_says_whose_rows_are_whose(query, table):
    """Or a build from the file could not copy them."""
    stated = "SELECT generator, row_count FROM provenance WHERE table_name = ? ORDER BY ALL"
    assert query(f"SELECT game, count(*) FROM {table} GROUP BY ALL ORDER BY ALL") == query(
        stated, table
    )
