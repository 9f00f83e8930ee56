"""Serve `build/site/` on this machine, rebuilding and reloading it when a source changes."""

import json
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from watchdog import events
from watchdog.observers import Observer

from lastmover.core.errors import InputError
from lastmover.runtime.paths import PACKAGE, PROJECT, site_dir
from lastmover.runtime.sources import sources_digest

RELOADER = Path(__file__).with_name("reload.js")
#: Served in place of an app's service worker, which would hide every edit. It stores nothing, says
#: so when asked, and replaces any that another server left at this address.
IDLE_WORKER = b"skipWaiting(); onmessage = (event) => event.ports[0].postMessage(false);"
#: The status of a build that refused its file or its folder, which no saved source can mend.
REFUSED = 2
#: What a build would spend its first seconds importing.
_LIBRARIES = (
    "altair, bs4, duckdb, material.plugins.search.plugin, mkdocs.commands.build, "
    "mkdocs.config.defaults, mkdocs_jupyter.convert, numpy, PIL.Image, pymdownx.superfences"
)


@dataclass
class Status:
    """What open pages poll: a mark for the last good build, and any failure since."""

    build: str = ""
    error: str = ""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, status: Status, *args: Any) -> None:
        self.status = status
        super().__init__(*args, directory=str(site_dir()))

    def _reply(self, kind: str, body: bytes) -> None:
        self.send_response(200)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        page = path / "index.html" if path.is_dir() else path
        mark = self.status.build
        script = f'<script data-build="{mark}">{RELOADER.read_text("utf-8")}</script>'.encode()
        with suppress(ConnectionError):
            if self.path == "/.status":
                self._reply("application/json", json.dumps(asdict(self.status)).encode())
            elif self.headers["Service-Worker"]:
                self._reply("text/javascript", IDLE_WORKER)
            elif not site_dir().exists():
                self._reply("text/html", b"<!doctype html><p>The site is being built.</p>" + script)
            elif page.suffix == ".html" and page.is_file():
                self._reply("text/html", page.read_bytes().replace(b"</body>", script + b"</body>"))
            else:
                super().do_GET()

    def log_message(self, *_: Any, **__: Any) -> None:
        """Keep the terminal for the build's own output."""


def _next_build(source: str | None) -> subprocess.Popen[str]:
    """A build that loads its libraries now, and the project's own code only once it is sent a line."""
    code = f"import sys, {_LIBRARIES}; sys.stdin.readline() and __import__('lastmover.__main__')"
    words = ["build"] if source is None else ["build", f"--from={source}"]
    return subprocess.Popen(
        [sys.executable, "-P", "-c", code, *words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def _rebuild(status: Status, build: subprocess.Popen[str]) -> None:
    output = []
    with build:
        print(file=build.stdin, flush=True)
        for line in build.stdout or ():
            print(line, end="", flush=True)
            output.append(line)
    if build.returncode == REFUSED and not status.build:
        sys.exit(REFUSED)
    if build.returncode:
        status.error = "".join(output[-40:])
    else:
        status.build, status.error = str(time.time_ns()), ""


class _Bell(events.FileSystemEventHandler):
    def __init__(self) -> None:
        self.rung = threading.Event()

    def on_any_event(self, _: events.FileSystemEvent) -> None:
        self.rung.set()


def _watch() -> threading.Event:
    """An event that is set whenever a source may have changed. Reading a file does not set it."""
    changes: list[type[events.FileSystemEvent]] = [
        events.FileCreatedEvent,
        events.FileDeletedEvent,
        events.FileModifiedEvent,
        events.FileMovedEvent,
        events.DirCreatedEvent,
        events.DirDeletedEvent,
        events.DirMovedEvent,
    ]
    bell, observer = _Bell(), Observer()
    for folder in (PACKAGE, PROJECT / "docs", PROJECT):
        observer.schedule(bell, str(folder), recursive=folder != PROJECT, event_filter=changes)
    observer.start()
    return bell.rung


def serve(port: int, source: str | None = None) -> None:
    """Serve on `port`, or on a free one if that is 0, until interrupted. `source` is as for `build`."""
    status = Status()
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, status))
    except OSError as error:
        advice = "for a free one, use `make serve PORT=0` or `lastmover serve --port 0`"
        raise InputError(f"cannot use port {port} ({error.strerror}); {advice}") from None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", flush=True)
    changed, built, build = _watch(), None, _next_build(source)
    while True:
        changed.clear()
        with suppress(FileNotFoundError):  # an editor is replacing a file, and will ring again
            if (current := sources_digest()) != built:
                built = current
                _rebuild(status, build)
                build = _next_build(source)
        changed.wait()
        time.sleep(0.05)  # one save can be several writes
