"""Put the results file and the site in their places, whole, and know when the site is current."""

import shutil
from importlib.metadata import version
from pathlib import Path

from lastmover.runtime.fingerprint import digest, file_digest
from lastmover.runtime.places import build_dir, cache_dir, master_file, results_file, site_dir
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
    "pygments",
    "pymdown-extensions",
    "vl-convert-python",
)


def publish_results() -> None:
    """Copy the build's results to their public place. Anyone with the old file open keeps it."""
    public = results_file()
    if not public.exists() or file_digest(public) != file_digest(master_file()):
        with replacing(public) as copy:
            shutil.copyfile(master_file(), copy)
            # A log of changes to the old file must not be replayed on the new one.
            public.with_name(f"{public.name}.wal").unlink(missing_ok=True)


def inputs_key() -> str:
    """A hash of all that the site is made from."""
    scripts = str(vendor.installed())
    return digest(sources_digest(), file_digest(master_file()), scripts, *map(version, _TOOLS))


def _stamp(site: Path, key: str) -> bytes:
    files = sorted(path for path in site.rglob("*") if path.is_file())
    return digest(key, *(f"{f.relative_to(site)} {file_digest(f)}" for f in files)).encode()


def is_current() -> bool:
    """Whether the site is just what today's inputs last made."""
    stamp = cache_dir() / "site.stamp"
    return stamp.exists() and stamp.read_bytes() == _stamp(site_dir(), inputs_key())


def _next_site() -> Path:
    return build_dir() / ".next-site"


def publish(new: Path, key: str) -> None:
    """Make the folder `new` the site. `key` is what `inputs_key` was before it was built."""
    with replacing(cache_dir() / "site.stamp") as stamp:
        stamp.write_bytes(_stamp(new, key))
    new.rename(_next_site())
    finish_swap()


def finish_swap() -> None:
    """Move the old site out and a waiting one in. If this is cut short, a later call completes it."""
    if _next_site().exists():
        with scratch(site_dir()) as old:
            if site_dir().exists():
                site_dir().rename(old)
            _next_site().rename(site_dir())
