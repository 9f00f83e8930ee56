"""Find every file that an app's pages load, and write the service worker that stores them."""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from lastmover.core.errors import BuildError

#: The text of each file of the site, or the file to copy, by its path there.
Files = Mapping[str, str | Path]

#: Its name beside the pages, which `web/installing.js` knows too.
WORKER = "app-worker.js"
SEARCH_INDEX = "search/search_index.json"
#: The styles of every page name this large font, but only a formula loads it.
MATHS_FONT = "vendor/stix-two-math.woff2"
#: By the kind of file, how it names those that it loads.
_LOADS = {
    ".html": r'<link rel="(?:stylesheet|icon|apple-touch-icon|manifest)" href="([^"]+)"'
    r'|<\w[^<>]* src="([^"]+)"|"search": "([^"]+\.js)"',
    ".css": r"""url\((?:"([^"]+)"|'([^']+)'|([^)]+))\)""",
    ".webmanifest": r'"src": "([^"]+)"',
}


def _bytes(contents: str | Path) -> bytes:
    return contents.encode() if isinstance(contents, str) else contents.read_bytes()


def _loaded_by(path: str, files: Files) -> Iterator[str]:
    if not (pattern := _LOADS.get(posixpath.splitext(path)[1])):
        return
    text = _bytes(files[path]).decode()
    for groups in re.findall(pattern, text):
        link = urlsplit(unescape("".join(groups)))
        if link.path and not link.scheme:
            yield posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link.path)))
    yield from re.findall(r'"(assets/bulk/[^"]+)"', text)


def needed_by(pages: Sequence[str], files: Files) -> list[str]:
    """The paths of `pages`, and of all that they load from among the site's `files`."""
    found = [*pages, SEARCH_INDEX]
    for path in found:  # which grows
        for each in _loaded_by(path, files):
            if each not in files:
                raise BuildError(f"{path} loads {each}, which is not in the site")
            if each not in found:
                found.append(each)
    has_maths = any(b"<math" in _bytes(files[page]) for page in pages)
    return sorted(path for path in found if has_maths or path != MATHS_FONT)


def worker(pages: Sequence[str], files: Files) -> str:
    """The service worker for `pages`, which share a folder with it."""
    folder = posixpath.dirname(pages[0]) or "."
    hashes = {
        posixpath.relpath(path, folder): hashlib.sha256(_bytes(files[path])).hexdigest()
        for path in needed_by(pages, files)
    }
    source = Path(__file__).with_name("worker.js").read_text("utf-8")
    return source.replace("RELEASE = {}", f"RELEASE = {json.dumps(hashes, indent=2)}", 1)
