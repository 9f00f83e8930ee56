"""Merge the generators' parts into the one results file, and judge the claims."""

from contextlib import suppress
from pathlib import Path

from lastmover.core.errors import BuildError, InputError
from lastmover.results import database
from lastmover.results.about import about
from lastmover.results.benchmarks import measurements
from lastmover.results.database import Connection, literal
from lastmover.results.diff import compare
from lastmover.results.ledger import judge
from lastmover.results.parts import merged, part_file
from lastmover.results.schema import Row
from lastmover.results.shared import (
    ABOUT,
    BENCHMARKS,
    PARAMETER,
    PROVENANCE,
    SHARED,
    SIMULATIONS,
)
from lastmover.runtime.fingerprint import fingerprint


def _copy(connection: Connection, name: str) -> None:
    """Copy a table from the attached part, with its comments."""
    where = "WHERE database_name = 'part' AND table_name = ?"
    tables = connection.execute(f"SELECT sql, comment FROM duckdb_tables() {where}", [name])
    [(create, comment)] = tables.fetchall()
    connection.execute(f"{create}; COMMENT ON TABLE {name} IS {literal(comment)}")
    columns = connection.execute(
        f"SELECT column_name, comment FROM duckdb_columns() {where}", [name]
    )
    for column, comment in columns.fetchall():
        connection.execute(f'COMMENT ON COLUMN {name}."{column}" IS {literal(comment)}')


def _add_parameters(connection: Connection, game: str) -> None:
    """Widen `simulations` by the attached part's parameters. Games share those of one name."""

    def parameters(file: str) -> dict[str, tuple[str, str]]:
        columns = connection.execute(
            "SELECT column_name, data_type, comment FROM duckdb_columns() "
            "WHERE database_name = ? AND table_name = ? AND starts_with(column_name, ?)",
            [file, SIMULATIONS.name, PARAMETER],
        )
        return {name: (kind, comment) for name, kind, comment in columns.fetchall()}

    present = parameters("results")
    for name, (kind, comment) in parameters("part").items():
        if name not in present:
            connection.execute(f"ALTER TABLE {SIMULATIONS.name} ADD COLUMN {name} {kind}")
            present[name] = kind, "A parameter; NULL if the experiment has none of this name."
        known_kind, known_comment = present[name]
        if kind != known_kind:
            raise BuildError(
                f"{game} has {name} as {kind}, but another game has it as {known_kind}"
            )
        both = f"{known_comment} In {game}: {comment}"
        connection.execute(f"COMMENT ON COLUMN {SIMULATIONS.name}.{name} IS {literal(both)}")


def _add_part(connection: Connection, game: str) -> None:
    connection.execute(f"ATTACH {literal(part_file(game))} AS part (READ_ONLY)")
    _add_parameters(connection, game)
    for name in database.table_names(connection, "part"):
        if name == "_macros":
            for (statement,) in connection.execute("FROM part._macros").fetchall():
                connection.execute(statement)
        if name.startswith("_"):  # the part's own bookkeeping
            continue
        if name not in {table.name for table in SHARED}:
            if name in database.table_names(connection):
                raise BuildError(f"{game} declares the table {name}, but another game has it")
            _copy(connection, name)
        connection.execute(f"INSERT INTO {name} BY NAME FROM part.{name}")
    connection.execute("DETACH part")


def _add_own_tables(connection: Connection, folder: Path) -> None:
    for table, rows in ((ABOUT, [about()]), (BENCHMARKS, list(measurements()))):
        made = Row(
            table_name=table.name,
            generator="results",
            code_hash=fingerprint(__name__),
            commit=None,
            row_count=database.store(connection, table, rows, folder),
            source_hash=None,
            rows_hash=None,
        )
        database.store(connection, PROVENANCE, [made], folder)


def _write(path: Path, games: list[str]) -> None:
    with database.create(path) as connection:
        for table in SHARED:
            database.declare(connection, table)
        for game in games:
            _add_part(connection, game)
        _add_own_tables(connection, path.parent)
        for table in SHARED:
            database.check_key(connection, table)
        judge(connection)
        connection.execute("CHECKPOINT results")


def merge(games: list[str]) -> list[str]:
    """Merge the parts of `games`, given by id, and say how that differs from the last results."""
    entry, report = merged(games), []
    with entry.writing() as path:
        _write(path, games)
        with suppress(InputError):  # there were none, or they were damaged
            report = compare(entry.path, path).lines()
    return report
