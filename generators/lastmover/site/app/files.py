"""The files that make an app of the pages of one folder: its manifest, its icons and its worker."""

import json
import posixpath
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lastmover.core.errors import BuildError
from lastmover.site import cache
from lastmover.site.app import release
from lastmover.site.app.release import Files
from lastmover.site.charts import png

#: `theme/partials/app.html` links to the manifest, and to the first icon, which is Apple's.
MANIFEST = "app.webmanifest"
ICONS = {size: f"app-icon-{size}.png" for size in (180, 192, 512)}
SETTINGS = ("name", "short_name", "icon", "colour")


def _start(marks: Mapping[str, Any], files: Files) -> tuple[str, dict[str, str]]:
    """The one page that describes the app, and what it says."""
    match [(url, mark) for url, mark in marks.items() if mark is not True]:
        case [(url, dict(settings))] if set(settings) == set(SETTINGS):
            if not str(settings["icon"]).endswith(".svg") or settings["icon"] not in files:
                raise BuildError(f"{url}: the app's icon must be an SVG, by its path under docs/")
            return url, settings
    raise BuildError(
        f"{', '.join(marks)}: one page's app must give {', '.join(SETTINGS)}, and any other's be true"
    )


def _manifest(start: str, settings: Mapping[str, str]) -> str:
    icons = [
        {"src": ICONS[size], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, purpose in ((192, "any"), (512, "any"), (512, "maskable"))
    ]
    manifest = {
        "name": settings["name"],
        "short_name": settings["short_name"],
        "start_url": posixpath.basename(start),
        "scope": "./",
        "display": "standalone",
        "background_color": settings["colour"],
        "theme_color": settings["colour"],
        "icons": icons,
    }
    return json.dumps(manifest, indent=2)


def _icon(drawing: str | Path, size: int) -> Path:
    svg = drawing if isinstance(drawing, str) else drawing.read_text("utf-8")
    frame = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}">'
    return cache.path_of(png.from_svg(f"{frame}{svg[svg.index('<svg') :]}</svg>", scale=1))


def _app(folder: str, marks: Mapping[str, Any], files: Files) -> dict[str, str | Path]:
    start, settings = _start(marks, files)
    beside: dict[str, str | Path] = {MANIFEST: _manifest(start, settings)}
    beside |= {name: _icon(files[settings["icon"]], size) for size, name in ICONS.items()}
    # A service worker sees another worker's script only if that is within its own folder.
    searchers = (path for path in files if path.startswith("assets/javascripts/workers/"))
    beside |= {posixpath.basename(path): files[path] for path in searchers if path.endswith(".js")}
    made = {posixpath.join(folder, name): contents for name, contents in beside.items()}
    worker = release.worker(list(marks), {**files, **made})
    return made | {posixpath.join(folder, release.WORKER): worker}


def site_files(marks: Mapping[str, Any], files: Files) -> dict[str, str | Path]:
    """What to add to the site's `files`. `marks` has the `app` in each page's front matter, by its url."""
    made: dict[str, str | Path] = {}
    for folder in sorted({posixpath.dirname(url) for url in marks}):
        within = {url: mark for url, mark in marks.items() if posixpath.dirname(url) == folder}
        made |= _app(folder, within, files)
    return made
