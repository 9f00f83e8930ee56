from fractions import Fraction

import pytest

from lastmover.core.errors import BuildError
from lastmover.results import database
from lastmover.results.ledger import Claim
from lastmover.results.schema import Table, integer, key, rational, text

TABLE = Table("t", "A table.", (key(text("name", "A name.")), rational("x", "A value.")))


@pytest.fixture
def stored(tmp_path):
    def store(rows):
        with database.create(tmp_path / "it's.duckdb") as connection:
            named = [dict(zip(["name", "x", "extra"], row, strict=False)) for row in rows]
            database.store(connection, TABLE, named, tmp_path)
            return connection.execute("FROM t").fetchall()

    return store


def test_awkward_values_are_stored_whole(stored):
    rows = [("", Fraction(1, 3)), ('a,"b"\né', 0.1), ("big", 10**400), ("none", None)]
    assert stored(rows) == [
        ("", 1 / 3, "1/3"),
        ('a,"b"\né', 0.1, None),
        ("big", None, str(10**400)),
        ("none", None, None),
    ]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([("a", 1), ("a", 2)], "two rows have the key"),
        ([(None, 1)], "NOT NULL"),
        ([("a",)], "a row has .'name'., but needs .'name', 'x'."),
        ([("a", 1, 2)], "a row has .*'extra'"),
        ([("a", float("nan"))], "not a number"),
    ],
)
def test_bad_rows_are_refused(stored, rows, cause):
    with pytest.raises(BuildError, match=cause):
        stored(rows)


def test_a_table_needs_comments_and_a_key():
    with pytest.raises(BuildError, match="n needs a comment"):
        Table("t", "A table.", (key(integer("n", " ")),))
    with pytest.raises(BuildError, match="needs a key"):
        Table("t", "A table.", (integer("n", "A number."),))


@pytest.mark.parametrize(("x", "verdict"), [(3, "confirmed"), (4, "refined"), (9, "corrected")])
def test_a_verdict_follows_the_data(query, x, verdict):
    rows = f"FROM (SELECT {x} AS x)"
    claim = Claim("C1", "", "", "", rows, "x", holds="x = 3", published="3", nearly="x < 5")
    assert query(claim.query) == [(x, verdict)]
