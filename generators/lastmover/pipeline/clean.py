"""`make clean`. It needs only the standard library."""

import sys

from lastmover.core.errors import InputError
from lastmover.pipeline import folder
from lastmover.runtime.paths import (
    MARK,
    PROJECT,
    build_dir,
    parts_dir,
    results_file,
    shown,
    site_dir,
)
from lastmover.runtime.storage import scratch, seal_of


def clean() -> None:
    """Remove all that builds make, and `build/` itself if nothing else is in it."""
    with folder.held():
        folder.set_aside_edited_results()
        made = [results_file(), site_dir(), parts_dir(), build_dir() / "cache"]
        for path in (*made, *map(seal_of, made)):
            if path.exists():
                with scratch(path) as rubbish:  # so that it goes whole; of a link, only the link
                    path.rename(rubbish)
        if others := sorted({path.name for path in build_dir().iterdir()} - {MARK}):
            print(f"Kept in {shown(build_dir())}/: {', '.join(others)}")
            return
        (build_dir() / MARK).unlink()
        if build_dir() == PROJECT / "build" and not build_dir().is_symlink():
            build_dir().rmdir()


if __name__ == "__main__":
    try:
        if build_dir().exists():
            clean()
    except (InputError, OSError) as error:
        sys.exit(f"lastmover: {error}")
