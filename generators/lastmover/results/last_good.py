"""What earlier builds left of a game whose code has changed since."""

from pathlib import Path

import duckdb

from lastmover.results import database
from lastmover.results.parts import part_file
from lastmover.runtime.places import master_file, results_file
from lastmover.runtime.storage import Sealed


def _values(path: Path, query: str) -> set[str]:
    """The values that `query` finds; none if the file at `path` is missing, damaged or locked."""
    try:
        with database.read(path) as connection:
            rows = connection.execute(query).fetchall()
    except duckdb.Error:
        return set()
    return {value for (value,) in rows}


def is_whole(game: str) -> bool:
    """Whether the part of `game`, given by id, is just as some run of its generator sealed it."""
    path = part_file(game)
    return any(Sealed(path, key).fresh() for key in _values(path, "FROM _key"))


def published_games() -> set[str]:
    """The ids of the games that have rows in the last results."""
    query = "SELECT generator FROM provenance"
    return _values(master_file(), query) | _values(results_file(), query)
