"""Turn SVG pictures into PNG, for the places that take nothing else, and keep them in the cache."""

import io
import shutil
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from lastmover.runtime.fingerprint import digest
from lastmover.runtime.places import cache_dir
from lastmover.runtime.storage import Sealed, keep_only
from lastmover.site import background

_CONVERTERS = [version("vl-convert-python"), version("pillow")]


class Picture(NamedTuple):
    svg: str
    #: Pixels of the PNG for each unit of the SVG.
    scale: int


def _entry(path: str, picture: Picture) -> Sealed:
    key = digest(repr(picture), *_CONVERTERS)
    return Sealed(cache_dir() / "pictures" / path.replace("/", "-"), key)


def _convert(job: tuple[Sealed, Picture]) -> None:
    import vl_convert
    from PIL import Image

    entry, picture = job
    if not entry.fresh():
        png = vl_convert.svg_to_png(picture.svg, picture.scale)
        with entry.writing() as file:  # saved again, it is a third of the size
            Image.open(io.BytesIO(png)).convert("RGB").save(file, "PNG", compress_level=4)


def write_pngs(site: Path, pictures: Mapping[str, Picture]) -> None:
    """Write each of `pictures` as a PNG, at its path in the folder `site`."""
    entries = {path: _entry(path, picture) for path, picture in pictures.items()}
    stale = [(entry, pictures[path]) for path, entry in entries.items() if not entry.fresh()]
    wait = background.start(_convert, stale)
    wait()
    for job in stale:
        _convert(job)
    for path, entry in entries.items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(entry.path, site / path)
    keep_only("pictures", {entry.path.name for entry in entries.values()})
