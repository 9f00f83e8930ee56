"""Write files whole or not at all, and know whether a cached one can be trusted."""

import tempfile
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from lastmover.runtime.fingerprint import digest, file_digest
from lastmover.runtime.places import cache_dir

SCRATCH = ".partial-"


@contextmanager
def scratch(beside: Path) -> Iterator[Path]:
    """A temporary path from which a rename can reach `beside`."""
    beside.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=SCRATCH, dir=beside.parent) as folder:
        yield Path(folder) / beside.name


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary path that becomes `path` only if the block succeeds."""
    with scratch(path) as temporary:
        yield temporary
        temporary.replace(path)


@dataclass(frozen=True)
class Sealed:
    """A file with a seal: a hash of its contents and of the `key` that it was made from.

    A file that is stale, damaged or cut short fails the seal and is made again.
    """

    path: Path
    key: str

    @property
    def seal(self) -> Path:
        """Where the hash is kept."""
        return self.path.with_name(f".{self.path.name}.seal")

    def _expected(self, file: Path) -> bytes:
        return digest(self.key, file_digest(file)).encode()

    def fresh(self) -> bool:
        """Whether the file is whole, and was made from this key."""
        try:
            return self.seal.read_bytes() == self._expected(self.path)
        except OSError:
            return False

    def vouch(self, file: Path) -> None:
        """Write the seal for the contents of `file`."""
        with replacing(self.seal) as temporary:
            temporary.write_bytes(self._expected(file))

    @contextmanager
    def writing(self) -> Iterator[Path]:
        """A temporary path that becomes the sealed file only if the block succeeds."""
        with replacing(self.path) as temporary:
            yield temporary
            self.vouch(temporary)


def cached_file(name: str, key: str, write: Callable[[Path], object]) -> Path:
    """The file `name` in the cache. Unless it is fresh for `key`, `write` first makes it."""
    entry = Sealed(cache_dir() / name, key)
    if not entry.fresh():
        with entry.writing() as temporary:
            write(temporary)
    return entry.path


def keep_only(folder: str, names: Collection[str]) -> None:
    """Remove every file but `names`, with its seal, from `folder` of the cache."""
    for file in (cache_dir() / folder).glob("*"):
        if file.is_file() and file.name.lstrip(".").removesuffix(".seal") not in names:
            file.unlink()


def cached_text(name: str, key: str, make: Callable[[], str]) -> str:
    """The text `name` in the cache. Unless it is fresh for `key`, it comes from `make`."""
    return cached_file(name, key, lambda path: path.write_text(make(), "utf-8")).read_text("utf-8")
