"""Published claims and headline numbers, and the queries that fill them in after the merge."""

from dataclasses import dataclass
from textwrap import dedent

import duckdb

from lastmover.core.errors import BuildError
from lastmover.results.database import Connection
from lastmover.results.schema import Row

MONTGOMERY = "Montgomery 2022"
MCLOONE = "McLoone 2019"


@dataclass(frozen=True)
class Claim:
    """A published statement or question. A game lists its own as `CLAIMS` in `claims.py`.

    `ours`, `holds` and `nearly` are SQL expressions over `rows`, which is the rest of a query from
    FROM on. A statement is confirmed if it holds, refined if it nearly holds, and otherwise
    corrected. A question (one with nothing `published`) is answered if our answer holds.
    """

    id: str
    source: str
    claim: str
    page: str
    rows: str
    ours: str
    holds: str
    published: str | None = None
    nearly: str | None = None

    @property
    def query(self) -> str:
        """The SQL that returns our answer and the verdict."""
        yes, no = ("confirmed", "corrected") if self.published else ("answered", "open")
        cases = [(self.holds, yes), (self.nearly, "refined")]
        whens = "".join(f"\n  WHEN {_tidy(test)} THEN '{name}'" for test, name in cases if test)
        return (
            f"SELECT {_tidy(self.ours)} AS ours,\nCASE{whens}\n  ELSE '{no}' END AS verdict\n"
            f"{dedent(self.rows).strip()}"
        )

    def row(self, game: str) -> Row:
        """Its row of `claims`, not yet judged, under the game whose id is `game`."""
        return Row(
            id=self.id,
            game=game,
            source=self.source,
            claim=self.claim,
            published=self.published or "(asked)",
            ours=None,
            verdict=None,
            query=self.query,
            page=self.page,
        )


def _tidy(expression: str) -> str:
    return "\n    ".join(line.strip() for line in expression.strip().splitlines())


def _fill(connection: Connection, table: str, key: str, settings: str) -> None:
    for name, game, query in connection.execute(
        f"SELECT {key}, game, query FROM {table}"
    ).fetchall():
        where = f"the {table} of {game}, {name}"
        try:
            rows = connection.execute(query).fetchall()
            if len(rows) != 1 or rows[0][0] is None:
                raise BuildError(f"{where}: the query must find one answer, not {rows[:3]}")
            connection.execute(f"UPDATE {table} SET {settings} WHERE {key} = ?", [*rows[0], name])
        except duckdb.Error as error:
            raise BuildError(f"{where}: {error}") from None


def judge(connection: Connection) -> None:
    """Answer every claim and headline in `connection`, which holds the merged results."""
    _fill(connection, "claims", "id", "ours = ?, verdict = ?")
    _fill(connection, "headlines", "name", "value = ?")
