import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import sync_playwright

from tests.support import lacking

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
#: A request to any other host fails, and the page reports that as an error.
ALONE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def launch(engine, *flags):
    # The headless shell is the same engine without a window, and opens a tab much sooner.
    names = ("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser")
    program = next(filter(None, map(shutil.which, names)), None) or lacking("Chromium")
    return engine.launch(executable_path=program, args=[*QUIET, ALONE, "--disable-gpu", *flags])


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, *flags)


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, handler=Handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
