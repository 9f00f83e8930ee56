"""Draw a chart at two widths, keep the pictures, and set them in a page."""

import csv
import io
import json
import re
import textwrap
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from multiprocessing import get_context

from markupsafe import Markup

from lastmover.results import database
from lastmover.results.database import Connection
from lastmover.runtime.fingerprint import digest, fingerprint
from lastmover.runtime.places import cache_dir, master_file
from lastmover.runtime.storage import Sealed
from lastmover.runtime.threads import cores
from lastmover.site import catalogue, queries, svg
from lastmover.site.drawing import INK, NARROW, WIDE, Drawing
from lastmover.site.markup import pieces


@dataclass(frozen=True)
class Figure:
    slug: str
    result: queries.Result
    narrow: str
    wide: str

    def html(self, title: Markup, description: Markup, root: str) -> str:
        """Between its `title` and `description`, in a page that reaches the site's top by `root`."""
        pictures = {
            "narrow": svg.themed(self.narrow, f"{self.slug}-narrow"),
            "wide": svg.themed(self.wide, f"{self.slug}-wide"),
        }
        return str(pieces.chart(self.slug, title, description, pictures, self.result.sql, root))

    def downloads(self, title: str) -> dict[str, str]:
        """Its rows, and its picture under `title`, by their paths in the site."""
        rows = io.StringIO()
        csv.writer(rows, lineterminator="\n").writerows([self.result.columns, *self.result.rows])
        width, height = map(float, re.findall(r'viewBox="0 0 (\S+) (\S+)"', self.wide)[0])
        lines = textwrap.wrap(title, int(width / 9))
        picture = pieces.titled_chart(title, lines, self.wide, width, height, svg.FONT, INK)
        return {f"charts/{self.slug}.csv": rows.getvalue(), f"charts/{self.slug}.svg": str(picture)}


@cache
def _code(module: str) -> str:
    return fingerprint(module, "lastmover.site.svg")


def _entry(drawing: Drawing, result: queries.Result) -> Sealed:
    """A chart's place in the cache, keyed by its code and its rows."""
    path = cache_dir() / "charts" / f"{catalogue.slug(drawing.id)}.json"
    return Sealed(path, digest(_code(drawing.draw.__module__), repr(result)))


def draw(connection: Connection, figure: str) -> Figure:
    """The chart whose id is `figure`, from the results in `connection`."""
    drawing = catalogue.drawing(figure)
    result = queries.run(connection, drawing.sql)
    entry = _entry(drawing, result)
    if not entry.fresh():
        pictures = [svg.draw(drawing, result.records(), width) for width in (NARROW, WIDE)]
        with entry.writing() as path:
            path.write_text(json.dumps(pictures))
    narrow, wide = json.loads(entry.path.read_text())
    return Figure(catalogue.slug(figure), result, narrow, wide)


def _try_drawing(name: str) -> None:
    with suppress(Exception), database.read(master_file()) as connection:
        draw(connection, name)


def draw_ahead(connection: Connection) -> None:
    """Fill the cache on every core, from the results in `connection`.

    A fault is left for the page that asks for the chart, which can report it with a line.
    """
    stale = []
    for owner in catalogue.owners():
        with suppress(Exception):
            for figure, drawing in catalogue.drawings(owner).items():
                if not _entry(drawing, queries.run(connection, drawing.sql)).fresh():
                    stale.append(figure)
    if cores() > 1 and len(stale) > 8:
        with ProcessPoolExecutor(min(cores(), 4), get_context("spawn")) as pool:
            list(pool.map(_try_drawing, stale))
