"""Put the site together from its pieces, making those that are stale.

Whatever makes a piece is imported only then, so a build that needs none of it starts quickly.
"""

import json
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lastmover.core.errors import BuildError
from lastmover.runtime.fingerprint import fingerprint
from lastmover.runtime.hashes import digest, files_digest
from lastmover.runtime.paths import PACKAGE, PROJECT, master_file
from lastmover.runtime.sources import PAGES, visible_files
from lastmover.site import cache, workers
from lastmover.site.address import sitemap
from lastmover.site.app import files as app
from lastmover.site.cache import Piece
from lastmover.site.downloads import archive
from lastmover.site.pages import links
from lastmover.site.pages.lines import line_of
from lastmover.site.scripts import bundles, licences, vendor

if TYPE_CHECKING:
    from lastmover.site.pages.page import Page

DOCS = PROJECT / "docs"


def _shared(names: tuple[str, ...]) -> dict[str, Any]:
    from lastmover.site.pages.theme import theme

    return theme(names).shared()


def _page(names: tuple[str, ...], name: str) -> "Page":
    from lastmover.site.pages import page
    from lastmover.site.pages.theme import theme

    return page.make(theme(names), name)


def _downloads(table: str) -> dict[str, str]:
    from lastmover.site.downloads import tables

    return tables.pieces(table)


def _all_of(pieces: Sequence[Piece[Any]]) -> dict[str, Any]:
    values = {piece.name: piece.if_fresh() for piece in pieces}
    stale = [piece for piece in pieces if values[piece.name] is None]
    pages = [piece.name.removeprefix("page/") for piece in stale if piece.name.endswith(PAGES)]
    if pages:
        print("Making", ", ".join(pages) if len(pages) < 6 else f"{len(pages)} pages", flush=True)
    return values | workers.make_all(stale)


def _page_key(names: tuple[str, ...]) -> str:
    """What every page is made from, and none notes for itself."""
    templates = [*visible_files(PACKAGE / "site/theme"), *visible_files(PACKAGE / "site/templates")]
    return digest(
        fingerprint("lastmover.site.pages.page"),
        files_digest([PROJECT / "mkdocs.yml", *templates]),
        str(vendor.installed()),
        *names,
    )


def _broken_links(pages: Mapping[str, "Page"], paths: set[str]) -> Iterator[str]:
    anchors = {page["url"]: page["anchors"] for page in pages.values()}
    for name, page in pages.items():
        for link, fault in links.broken(page["url"], page["links"], paths, anchors):
            spellings = [link.replace(".html", suffix) for suffix in (*PAGES, ".html")]
            source = (DOCS / name).read_text("utf-8")
            line = line_of(source, *(f"({text})" for text in spellings), *spellings)
            yield f"docs/{name}:{line}: the link {link} {fault}"


def _files() -> dict[str, str | Path]:
    """The text of each file of the site, or the file to copy, by its path there."""
    sources = {file.relative_to(DOCS).as_posix(): file for file in visible_files(DOCS)}
    # The home page comes first, and a chart's downloads take the words of its first page.
    in_order = sorted(sources, key=lambda name: (name.count("/"), name != "index.md", name))
    names = tuple(name for name in in_order if name.endswith(PAGES))
    key = _page_key(names)
    shared = Piece("shared", partial(_shared, names), key).get()
    key = digest(key, *map(str, shared["titles"]))
    slow_first = sorted(names, key=lambda name: not name.endswith(".ipynb"))
    code = fingerprint("lastmover.site.downloads.tables")
    made = _all_of(
        [Piece(f"page/{name}", partial(_page, names, name), key) for name in slow_first]
        + [Piece(f"table/{name}", partial(_downloads, name), code) for name in cache.tables()]
    )
    pages: dict[str, Page] = {name: made[f"page/{name}"] for name in names}

    files: dict[str, str | Path] = {"data/results.duckdb": master_file()}
    files |= vendor.site_files() | licences.site_files()
    files |= {name: file for name, file in sources.items() if name not in names}
    for name in cache.tables():
        files |= {path: cache.path_of(piece) for path, piece in made[f"table/{name}"].items()}
    for page in reversed(pages.values()):
        files |= page["texts"]
        files |= {path: cache.path_of(piece) for path, piece in page["pictures"].items()}
    if vendor.installed():
        files |= bundles.files({name: p["scripts"] for name, p in pages.items() if p["scripts"]})
    entries = [entry for page in pages.values() for entry in page["search"]]
    files["search/search_index.json"] = index = json.dumps(shared["search"] | {"docs": entries})
    files["search/search_index.js"] = f"var __index = {index}"  # for a site on disk
    if vendor.installed():
        files |= app.site_files({p["url"]: p["app"] for p in pages.values() if p["app"]}, files)
    if shared["address"]:
        files["sitemap.xml"] = sitemap(shared["address"], [page["url"] for page in pages.values()])
        files["404.html"] = shared["lost"]
    if faults := list(_broken_links(pages, {*files, archive.PATH})):
        raise BuildError("\n".join(faults))
    return files


def _link(piece: Path, place: Path) -> None:
    """A link is quicker than a copy. If anyone edits it, the piece's seal shows that."""
    try:
        place.hardlink_to(piece)
    except OSError:  # on another disk, or one that has no links
        shutil.copyfile(piece, place)


def assemble(folder: Path) -> None:
    """Write the whole site into `folder`."""
    os.environ["FONTCONFIG_FILE"] = str(PACKAGE / "site/charts/fonts.conf")
    with cache.dropping_unused():
        files = _files()
    for parent in {(folder / path).parent for path in files}:
        parent.mkdir(parents=True, exist_ok=True)
    for path, contents in files.items():
        if isinstance(contents, str):
            (folder / path).write_text(contents, "utf-8")
        elif contents.parent == cache.path_of(""):
            _link(contents, folder / path)
        else:
            shutil.copyfile(contents, folder / path)
    archive.write(folder / archive.PATH)
