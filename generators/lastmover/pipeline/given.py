"""Start a build from a results file that was given, so that only the games that differ from it run."""

import os
import shutil
from pathlib import Path

from lastmover.core.discovery import games
from lastmover.core.errors import InputError
from lastmover.pipeline.running import run, say
from lastmover.results.parts import source_hash
from lastmover.runtime.places import cache_dir, parts_dir, results_file, site_dir
from lastmover.runtime.storage import scratch


def found(typed: str) -> Path:
    """The file whose path was `typed`, provided that a build would leave it alone."""
    file = Path(os.path.expanduser(typed))  # noqa: PTH111 (pathlib raises on an unknown user)
    if os.path.isdir(file):  # noqa: PTH112
        raise InputError(f"{file} is a folder: name the results file in it")
    if not os.path.isfile(file):  # noqa: PTH113 (pathlib raises on an impossible name)
        raise InputError(f"there is no file {typed[:300]!r} to build from")
    if not os.access(file, os.R_OK):
        raise InputError(f"{file} cannot be read: permission denied")
    rewritten = (results_file(), site_dir(), parts_dir(), cache_dir())
    if any(file.resolve().is_relative_to(place) for place in rewritten):
        raise InputError(f"{file} is in a place that a build rewrites. Copy it elsewhere first")
    return file


def take_from(lock: int, file: Path, stale: list[str]) -> None:
    """Holding `lock`, take from `file` each of the `stale` games whose code is as it was there."""
    from lastmover.results.taking import source_hashes  # DuckDB is slow to import

    # DuckDB opens only a copy, so the file may have any name, and be open in another program.
    with scratch(cache_dir() / "given.duckdb") as copy:
        shutil.copyfile(file, copy)
        stated = source_hashes(copy, str(file))
        same = [game for game in stale if stated.get(game) == source_hash(games()[game])]
        if others := ", ".join(game for game in stale if game not in same):
            cause = "lacks, or has from other code" if stated else "is too old to vouch for"
            say(f"Games that {file} {cause}: {others}")
        run(lock, {f"Taking {game}": ["take", game, str(copy)] for game in same})
