"""Run one game's generator, and write its part of the results."""

import subprocess
from pathlib import Path

from lastmover.core.discovery import declared
from lastmover.core.game import Game
from lastmover.results import database, reuse
from lastmover.results.database import Connection
from lastmover.results.experiments import Experiment, simulations
from lastmover.results.last_movers import LastMovers, last_mover_shares
from lastmover.results.parts import part
from lastmover.results.schema import Contents, Macro, Row
from lastmover.results.shared import PROVENANCE
from lastmover.runtime.paths import PROJECT


def _commit() -> str | None:
    if not (PROJECT / ".git").exists():
        return None
    command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    except OSError:
        return None
    return done.stdout.strip() or None


def _store_macros(connection: Connection, macros: list[Macro]) -> None:
    """Macros travel as text, since DuckDB would print them back in today's syntax."""
    connection.execute("CREATE TABLE _macros (statement VARCHAR)")
    for macro in macros:
        kind = "MACRO TABLE" if macro.body.startswith("TABLE") else "MACRO"
        statement = (
            f"CREATE MACRO {macro.name}({macro.parameters}) AS {macro.body};"
            f"COMMENT ON {kind} {macro.name} IS {database.literal(macro.comment)}"
        )
        connection.execute("INSERT INTO _macros VALUES (?)", [statement])


def _tables(game: Game, modules: list[str]) -> list[Contents]:
    tables = declared(Contents, modules)
    if experiments := declared(Experiment, modules):
        tables.append(simulations(game.id, experiments))
    if shares := declared(LastMovers, modules):
        tables.append(last_mover_shares(game, shares))
    return tables


def generate(game: Game, source: Path | None = None) -> None:
    """Fill every table that `game` declares, in a file of its own.

    `source` is a results file that was made from the same code. Its rows are copied, unless edited.
    """
    entry, commit = part(game), _commit()
    modules = [game.module(name) for name in game.tables]
    with entry.writing() as path, database.create(path) as connection:
        made: list[Row] = []
        for contents in _tables(game, modules):
            table = contents.table
            if source and (stated := reuse.copy_rows(connection, source, game.id, table)):
                made.append(stated)
                continue
            database.store(connection, table, contents.fill(), path.parent)
            made.append(database.provenance(connection, table, game.id, entry.key, commit))
        database.store(connection, PROVENANCE, made, path.parent)
        _store_macros(connection, declared(Macro, modules))
        connection.execute("CHECKPOINT results")
