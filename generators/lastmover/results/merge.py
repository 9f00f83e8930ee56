"""Merge the generators' parts into the one results file, and judge the claims."""

import importlib
from collections.abc import Sequence
from pathlib import Path

from lastmover.core.errors import BuildError
from lastmover.core.game import Game
from lastmover.results import database
from lastmover.results.about import about
from lastmover.results.benchmarks import measurements
from lastmover.results.database import Connection, literal
from lastmover.results.diff import compare
from lastmover.results.ledger import judge
from lastmover.results.parts import merged, part
from lastmover.results.schema import Row
from lastmover.results.shared import (
    ABOUT,
    BENCHMARKS,
    CLAIMS,
    HEADLINES,
    PARAMETER,
    PROVENANCE,
    SHARED,
    SIMULATIONS,
)
from lastmover.runtime.fingerprint import fingerprint
from lastmover.runtime.storage import is_whole


def _declare_own_tables(connection: Connection, game: str) -> None:
    """Create each table that only the attached part has, with its comments."""
    shared, present = [table.name for table in SHARED], database.table_names(connection)
    own = "WHERE database_name = 'part' AND NOT list_contains(?, table_name)"
    tables = connection.execute(
        f"SELECT table_name, sql, comment FROM duckdb_tables() {own}", [[*shared, "_macros"]]
    )
    for name, create, comment in tables.fetchall():
        if name in present:
            raise BuildError(f"{game} declares the table {name}, but another game has it")
        connection.execute(f"{create}; COMMENT ON TABLE {name} IS {literal(comment)}")
    columns = connection.execute(
        f"SELECT table_name, column_name, comment FROM duckdb_columns() {own}",
        [[*shared, "_macros"]],
    )
    for name, column, comment in columns.fetchall():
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


def _add_part(connection: Connection, game: Game) -> None:
    connection.execute(f"ATTACH {literal(part(game).path)} AS part (READ_ONLY)")
    connection.begin()  # or each of hundreds of comments waits for the disk
    _add_parameters(connection, game.id)
    _declare_own_tables(connection, game.id)
    for name in database.table_names(connection, "part"):
        if name == "_macros":
            for (statement,) in connection.execute("FROM part._macros").fetchall():
                connection.execute(statement)
        else:
            connection.execute(f"INSERT INTO {name} BY NAME FROM part.{name}")
    connection.commit()
    connection.execute("DETACH part")


def _add_ledger(connection: Connection, game: str, module: str, folder: Path) -> None:
    """Claims and headlines go in unanswered: their queries need every part."""
    key, ledger = fingerprint(module), importlib.import_module(module)
    claims = [claim.row(game) for claim in getattr(ledger, "CLAIMS", ())]
    queries = getattr(ledger, "HEADLINES", {}).items()
    headlines = [Row(name=name, game=game, value=None, query=query) for name, query in queries]
    for table, rows in ((CLAIMS, claims), (HEADLINES, headlines)):
        if rows:
            database.store(connection, table, rows, folder)
            made = database.provenance(connection, table, game, key)
            made |= Row(row_count=len(rows), rows_hash=None)
            database.store(connection, PROVENANCE, [made], folder)


def _write(path: Path, games: Sequence[Game]) -> None:
    with database.create(path) as connection:
        for table in SHARED:
            database.declare(connection, table)
        for game in games:
            _add_part(connection, game)
            if game.claims:
                _add_ledger(connection, game.id, game.module(game.claims), path.parent)
        for table, rows in ((ABOUT, [about()]), (BENCHMARKS, list(measurements()))):
            database.store(connection, table, rows, path.parent)
            made = database.provenance(connection, table, "results", fingerprint(__name__))
            database.store(connection, PROVENANCE, [made], path.parent)
        for table in SHARED:
            database.check_key(connection, table)
        judge(connection)
        connection.execute("CHECKPOINT results")


def merge(games: Sequence[Game]) -> list[str]:
    """Merge the parts of `games`, and say how that differs from the last results, if there are any."""
    entry = merged(games)
    with entry.writing() as path:
        _write(path, games)
        return compare(entry.path, path, sealed=True).lines() if is_whole(entry.path) else []
