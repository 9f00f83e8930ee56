"""Put the results file and the site in their places, whole, and know when the site is current."""

import os
import shutil
from importlib.metadata import version
from pathlib import Path

from lastmover.pipeline import ownership
from lastmover.runtime.fingerprint import digest, file_digest
from lastmover.runtime.places import (
    cache_dir,
    logs_of,
    master_file,
    next_site_dir,
    results_file,
    site_dir,
)
from lastmover.runtime.sources import sources_digest
from lastmover.runtime.storage import replacing, scratch
from lastmover.site import vendor

#: Libraries whose version can change a page.
_TOOLS = (
    "altair",
    "beautifulsoup4",
    "duckdb",
    "jinja2",
    "markdown",
    "math-core",
    "mkdocs",
    "mkdocs-jupyter",
    "mkdocs-material",
    "nbconvert",
    "pillow",
    "pygments",
    "pymdown-extensions",
    "vl-convert-python",
)


def publish_results() -> None:
    """Copy the build's results to their public place. Anyone with the old file open keeps it."""
    public, built = results_file(), file_digest(master_file())
    has_log = any(log.exists() for log in logs_of(public))
    if has_log or not public.exists() or file_digest(public) != built:
        with replacing(public) as copy:
            shutil.copyfile(master_file(), copy)
            ownership.set_aside(ownership.changed_results())
    ownership.record_results(built)


def inputs_key() -> str:
    """A hash of all that the site is made from."""
    scripts = str(vendor.installed())
    return digest(sources_digest(), file_digest(master_file()), scripts, *map(version, _TOOLS))


def _stamp(site: Path, key: str) -> bytes:
    files = [file for file in ownership.files_in(site) if file.is_file()]
    return digest(key, *(f"{f.relative_to(site)} {file_digest(f)}" for f in files)).encode()


def is_current() -> bool:
    """Whether the site is just what today's inputs last made."""
    stamp = cache_dir() / "site.stamp"
    return stamp.exists() and stamp.read_bytes() == _stamp(site_dir(), inputs_key())


def publish(new: Path, key: str) -> None:
    """Make the folder `new` the site. `key` is what `inputs_key` was before it was built."""
    with replacing(cache_dir() / "site.stamp") as stamp:
        stamp.write_bytes(_stamp(new, key))
    new.rename(next_site_dir())
    finish_swap()


def finish_swap() -> None:
    """Move the old site out and a waiting one in. If this is cut short, a later call completes it."""
    if not next_site_dir().exists():
        return
    if not site_dir().is_symlink():  # of a link, only the link goes
        ownership.set_aside(ownership.strays_in_site())
    with scratch(site_dir()) as old:
        if os.path.lexists(site_dir()):
            site_dir().rename(old)
        next_site_dir().rename(site_dir())
        ownership.record_site()
