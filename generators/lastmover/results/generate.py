"""Run one game's generator, and write its part of the results."""

import importlib
import subprocess
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from lastmover.core.discovery import declared
from lastmover.core.game import Game
from lastmover.results import database
from lastmover.results.database import Connection
from lastmover.results.experiments import Experiment, simulations
from lastmover.results.last_movers import LastMovers, last_mover_shares
from lastmover.results.parts import part, source_hash
from lastmover.results.schema import Contents, Macro, Row
from lastmover.results.shared import CLAIMS, HEADLINES, PROVENANCE
from lastmover.runtime.places import PROJECT
from lastmover.runtime.storage import Sealed

#: Puts one of a game's tables in its part, with a folder to work in, and gives its row of `provenance`.
Store = Callable[[Game, Connection, Contents, Path], Row]


@cache
def _commit() -> str | None:
    if not (PROJECT / ".git").exists():
        return None
    command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    except OSError:
        return None
    return done.stdout.strip() or None


def _ledger(game: str, module: str) -> Iterator[Contents]:
    """Claims and headlines are stored unanswered: their queries run on the merged file."""
    ledger = importlib.import_module(module)
    if claims := getattr(ledger, "CLAIMS", ()):
        yield Contents(CLAIMS, lambda: (claim.row(game) for claim in claims))
    if headlines := getattr(ledger, "HEADLINES", {}).items():
        rows = [Row(name=name, game=game, value=None, query=query) for name, query in headlines]
        yield Contents(HEADLINES, lambda: rows)


def _store_macros(connection: Connection, macros: list[Macro]) -> None:
    """Macros travel as text, since DuckDB would print them back in today's syntax."""
    connection.execute("CREATE TABLE _macros (statement VARCHAR)")
    for macro in macros:
        statement = (
            f"CREATE MACRO {macro.name}({macro.parameters}) AS {macro.body};"
            f"COMMENT ON MACRO {macro.name} IS {database.literal(macro.comment)}"
        )
        connection.execute("INSERT INTO _macros VALUES (?)", [statement])


def _tables(game: Game, modules: list[str]) -> list[Contents]:
    tables = declared(Contents, modules)
    if experiments := declared(Experiment, modules):
        tables.append(simulations(game.id, experiments))
    if shares := declared(LastMovers, modules):
        tables.append(last_mover_shares(game, shares))
    return tables


def _computed(game: Game, connection: Connection, contents: Contents, folder: Path) -> Row:
    table = contents.table
    return Row(
        table_name=table.name,
        generator=game.id,
        code_hash=part(game).key,
        commit=_commit(),
        row_count=database.store(connection, table, contents.fill(), folder),
        source_hash=source_hash(game),
        rows_hash=database.rows_hash(connection, table),
    )


def write_part(game: Game, entry: Sealed, store: Store) -> None:
    """Write the file `entry` for `game`. Each table but its claims and headlines comes from `store`."""
    modules = [game.module(name) for name in game.tables]
    ledger = _ledger(game.id, game.module(game.claims)) if game.claims else ()
    with entry.writing() as path, database.create(path) as connection:
        made = [store(game, connection, each, path.parent) for each in _tables(game, modules)]
        for each in ledger:
            row = _computed(game, connection, each, path.parent)
            made.append(row | Row(source_hash=None, rows_hash=None))
        database.store(connection, PROVENANCE, made, path.parent)
        _store_macros(connection, declared(Macro, modules))
        # So that the file can still be shown to be whole once the code has moved on.
        connection.execute("CREATE TABLE _key AS SELECT ? AS key", [entry.key])
        connection.execute("CHECKPOINT results")


def generate(game: Game) -> None:
    """Fill every table that `game` declares, in a file of its own."""
    write_part(game, part(game), _computed)
