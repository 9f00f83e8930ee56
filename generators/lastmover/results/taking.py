"""Take a game's rows from a results file that was built elsewhere, in place of computing them."""

from functools import partial
from pathlib import Path

import duckdb

from lastmover.core.errors import InputError
from lastmover.core.game import Game
from lastmover.results import database
from lastmover.results.database import Connection, identifier, literal
from lastmover.results.generate import write_part
from lastmover.results.parts import taken_part
from lastmover.results.schema import Contents, Row
from lastmover.results.shared import FORMAT_VERSION, PROVENANCE, SHARED


class EditedError(Exception):
    """A table is not as its generator wrote it. The argument is its name."""


def _check(connection: Connection, name: str) -> None:
    tables = database.table_names(connection)
    if "about" not in tables:
        raise InputError(f"{name} is not a results file: it has no table called about")
    [(found,)] = connection.execute("SELECT max(format_version)::BIGINT FROM about").fetchall()
    if found is None or found > FORMAT_VERSION:
        cause = "states no format" if found is None else f"has the newer format {found}"
        raise InputError(
            f"{name} {cause}, and this release reads formats up to {FORMAT_VERSION}. "
            "Update the project, or build without the file"
        )
    for table in tables:  # DuckDB finds damage only in what it reads
        connection.execute(f"SELECT max(hash(COLUMNS(*))) FROM {identifier(table)}").fetchall()


def source_hashes(file: Path, name: str) -> dict[str, str]:
    """The `source_hash` of each game in `file`, by id. An older release's file states none.

    A file that cannot be used is refused, under the `name` by which its owner knows it.
    """
    try:
        with database.read(file) as connection:
            _check(connection, name)
            stated = connection.sql("FROM provenance")
            if "source_hash" not in stated.columns:
                return {}
            rows = stated.filter("source_hash IS NOT NULL").select("generator", "source_hash")
            return dict(rows.fetchall())
    except duckdb.Error:
        raise InputError(
            f"{name} is damaged, cut short or not a results file. Download it again"
        ) from None


def _copied(file: Path, game: Game, connection: Connection, contents: Contents, _: Path) -> Row:
    table = contents.table
    is_shared = table.name in {shared.name for shared in SHARED}
    its_rows = f"WHERE game = {literal(game.id)}" if is_shared else ""
    database.declare(connection, table)
    connection.execute(f"ATTACH IF NOT EXISTS {literal(file)} AS given (READ_ONLY, TYPE duckdb)")
    try:
        connection.execute(
            f"INSERT INTO {table.name} "
            f"SELECT {database.column_list(table)} FROM given.{table.name} {its_rows}"
        )
        stated = connection.execute(
            f"SELECT {database.column_list(PROVENANCE)} FROM given.provenance "
            "WHERE table_name = ? AND generator = ? AND rows_hash = ?",
            [table.name, game.id, database.rows_hash(connection, table)],
        ).fetchone()
    except (duckdb.ProgrammingError, duckdb.DataError, duckdb.IntegrityError):
        stated = None  # a table or a column has gone, or holds something else
    if stated is None:
        raise EditedError(table.name)
    return Row(zip((column.name for column in PROVENANCE.columns), stated, strict=True))


def take(game: Game, file: Path) -> None:
    """Write the part of `game` from `file`, which must state today's `source_hash` for it.

    Only rows are taken. Comments, macros and claims come from the code, as in any build.
    """
    write_part(game, taken_part(game), partial(_copied, file))
