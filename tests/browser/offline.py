"""A host that a test can publish to and stop, for the pages that work with no network."""

import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.chromium import Handler

#: Resolves once a whole release is stored, which an open game sets going.
STORED = "() => navigator.serviceWorker.ready.then(() => true)"


class _Serving(Handler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.site)

    def do_GET(self):  # noqa: N802 (the server's name)
        host, address = self.host, urlsplit(self.path)
        home = next((home for home in host.homes if address.path.startswith(home)), None)
        name = address.path.removeprefix(home or "")
        host.asked.append(name)
        if host.drops_html and name.endswith(".html"):
            return self._reply(308, Location=self.path.replace(".html", "", 1))
        name += "" if Path(name).suffix else ".html"
        contents = home and host.files.get(name)
        if not contents:
            return self._reply(404)
        body = contents.encode() if isinstance(contents, str) else contents.read_bytes()
        return self._reply(200, body, **{"Content-Type": self.guess_type(name)})

    def _reply(self, status, body=b"", **headers):
        self.send_response(status)
        headers |= {"Content-Length": len(body), "Cache-Control": self.host.caching}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


class Host:
    """Serves the `site` under a sub-path, at an origin of its own, until it is stopped."""

    def __init__(self, site):
        self.site = site
        #: The text of each file, or the file to send, by its path. Change it to publish.
        self.files = {
            file.relative_to(site).as_posix(): file for file in site.rglob("*") if file.is_file()
        }
        #: Where the site is: at each of these.
        self.homes = ["/some/where/"]
        #: As it stands, the browser's own cache cannot pass for a stored release.
        self.caching = "no-store"
        #: Whether to redirect `page.html` to `page`, as some hosts do.
        self.drops_html = False
        #: The path of each request so far.
        self.asked = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Serving, self))
        self.address = f"http://127.0.0.1:{self._server.server_port}{self.homes[0]}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
