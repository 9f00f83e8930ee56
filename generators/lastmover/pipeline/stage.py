"""One stage of the build, in a fresh process.

It is `generate GAME`, `take GAME FILE`, `merge GAME...` or `site`.
"""

import logging
import sys
from pathlib import Path

import duckdb

from lastmover.core.discovery import games
from lastmover.core.errors import BuildError


def _take(game: str, file: str) -> None:
    from lastmover.results.taking import EditedError, take

    try:
        take(games()[game], Path(file))
    except EditedError as table:
        print(f"The given file's table {table} has been edited, so {game} must run", flush=True)


def _site() -> None:
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    from lastmover.pipeline import publishing
    from lastmover.runtime.places import PROJECT, site_dir
    from lastmover.runtime.storage import scratch

    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    key = publishing.inputs_key()
    with scratch(site_dir()) as folder:
        try:
            config = load_config(str(PROJECT / "mkdocs.yml"), site_dir=str(folder), strict=True)
            config.plugins.on_startup(command="build", dirty=False)
            build(config)
        except MkDocsException as error:
            raise BuildError(error.message.strip()) from None
        publishing.publish(folder, key)


def main(stage: str, *words: str) -> int:
    """Run the named `stage` with the `words` that follow its name, and return the exit status."""
    try:
        if stage == "generate":
            from lastmover.results.generate import generate

            generate(games()[words[0]])
        elif stage == "take":
            _take(*words)
        elif stage == "merge":
            from lastmover.results.merge import merge

            for line in merge(list(words)):
                print(line)
        else:
            _site()
    except (BuildError, OSError, duckdb.Error) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
