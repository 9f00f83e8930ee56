"""Time `make serve`, from a save until the server tells open pages to reload."""

import json
import os
import re
import signal
import statistics
import subprocess
import threading
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

ADDRESS = re.compile(r"http://\S+")
PACKAGE = "generators/lastmover"
#: By name: a file, some text in it, and what that becomes in the nth save. Each changes the site.
EDITS = {
    "a sentence of the essay": ("docs/index.md", "So what did he do", "So what did he {n} do"),
    "a style sheet": ("docs/assets/essay.css", "{\n", "{{\n  --edit: {n};\n"),
    "a script": (
        f"{PACKAGE}/games/reroll/web/model/duel.js",
        "\nexport",
        "\nwindow.edit = {n};\nexport",
    ),
    "a chart": (f"{PACKAGE}/games/showdown/figures.py", 'tip="', 'tip="Edit {n} · '),
    "a small game's table": (
        f"{PACKAGE}/games/reroll/tables/duel.py",
        "(STUDY, 100 * STUDY)",
        "(STUDY, 100 * STUDY, 1000 + {n})",
    ),
}


def fetch(address):
    return build_opener(ProxyHandler({})).open(address).read()


@contextmanager
def serving(folder):
    """Run `make serve` in `folder`, and give a function that waits for its next good build."""
    command = ["make", "serve", "PORT=0"]
    server = subprocess.Popen(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )
    try:
        address, seen = next(filter(None, map(ADDRESS.search, server.stdout)))[0], [""]
        threading.Thread(target=server.stdout.read, daemon=True).start()

        def next_build():
            while (status := json.loads(fetch(f"{address}.status")))["build"] == seen[-1]:
                assert not status["error"], status["error"]
                time.sleep(0.05)
            seen.append(status["build"])
            fetch(address)

        next_build()
        yield next_build
    finally:
        os.killpg(server.pid, signal.SIGTERM)
        server.wait()


def seconds_for_saves(folder, repeats=2):
    """The mean time of each edit, by its name. The files are put back afterwards."""
    seconds, texts = {}, {path: (folder / path).read_text() for path, _, _ in EDITS.values()}
    with serving(folder) as next_build:
        for name, (path, old, new) in EDITS.items():
            assert old in texts[path], path
            times = []
            for number in range(repeats):
                time.sleep(4)  # as a person would, between saves
                start = time.perf_counter()
                (folder / path).write_text(texts[path].replace(old, new.format(n=number), 1))
                next_build()
                times.append(time.perf_counter() - start)
            seconds[name] = statistics.mean(times)
    for path, text in texts.items():
        (folder / path).write_text(text)
    return seconds
