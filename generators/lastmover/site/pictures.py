"""Turn SVG pictures into PNG, for the places that take nothing else, and keep them in the cache."""

import shutil
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from lastmover.runtime.fingerprint import digest
from lastmover.runtime.storage import cached_file, keep_only
from lastmover.runtime.threads import cores


class Picture(NamedTuple):
    svg: str
    #: Pixels of the PNG for each unit of the SVG.
    scale: int


def _cached(path: str, picture: Picture) -> Path:
    def write(file: Path) -> None:
        import vl_convert

        file.write_bytes(vl_convert.svg_to_png(picture.svg, picture.scale))

    key = digest(repr(picture), version("vl-convert-python"))
    return cached_file(f"pictures/{path.replace('/', '-')}", key, write)


def write_pngs(site: Path, pictures: Mapping[str, Picture]) -> None:
    """Write each of `pictures` as a PNG, at its path in the folder `site`."""
    with ThreadPoolExecutor(cores()) as pool:
        files = list(pool.map(_cached, pictures, pictures.values()))
    for path, file in zip(pictures, files, strict=True):
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, site / path)
    keep_only("pictures", {file.name for file in files})
