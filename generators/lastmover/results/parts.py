"""Each generator's own file under `build/`, and the keys that say when a file is stale."""

from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from lastmover.core.game import Game
from lastmover.runtime.fingerprint import code_alone, digest, file_digest, fingerprint
from lastmover.runtime.places import master_file, parts_dir
from lastmover.runtime.storage import Sealed

#: What `make bench` last measured. It goes in when the parts are merged.
MEASUREMENTS = Path(__file__).with_name("benchmarks.json")


def part_file(game: str) -> Path:
    """Where the rows of the game whose id is `game` are kept."""
    return parts_dir() / f"{game}.duckdb"


def part(game: Game) -> Sealed:
    """The file of `game`, keyed by its tables' and claims' code and all that they import."""
    modules = [game.module(name) for name in (*game.tables, game.claims) if name]
    code = fingerprint("lastmover.results.generate", *modules)
    return Sealed(part_file(game.id), digest(code, game.id, game.title, *modules))


def taken_part(game: Game) -> Sealed:
    """The same file of `game`, when its rows came from another results file and were not computed."""
    key = digest(part(game).key, fingerprint("lastmover.results.taking"))
    return Sealed(part_file(game.id), key)


def source_hash(game: Game) -> str:
    """What must match for the rows of `game` to be taken. Its claims are always made afresh."""
    modules = [game.module(name) for name in game.tables]
    return digest(code_alone(*modules), game.id, game.title, *modules)


def merged(games: Iterable[str]) -> Sealed:
    """The results file that holds the parts of `games`, given by id."""
    files = [MEASUREMENTS, *map(part_file, games)]
    key = digest(
        fingerprint("lastmover.results.merge"), version("lastmover"), *map(file_digest, files)
    )
    return Sealed(master_file(), key)
