"""Helpers that tests in several folders share."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


def lacking(what):
    """A missing tool skips a test visibly, except under CI, which installs everything."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed")


def pages_of(site):
    """The path of each page. The one for a wrong address works only where the site is published."""
    paths = (page.relative_to(site).as_posix() for page in site.rglob("*.html"))
    return sorted(set(paths) - {"404.html"})


def heed_ctrl_c():
    """For `preexec_fn`. Tests that run in the background inherit an ignored Ctrl-C, and pass it on."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def agrees(estimate, exact):
    """Within about five standard errors: a fault fails this, and luck does not."""
    return abs(estimate.estimate - exact) <= 1.3 * (estimate.high - estimate.low)


def in_oldest_duckdb(file, queries):
    """Each query's rows from DuckDB 1.0, as JSON would carry them."""
    if sys.version_info >= (3, 13):
        pytest.skip("DuckDB 1.0 has no wheel for Python 3.13 or later")
    library = Path(sys.prefix) / "oldest-duckdb"
    if not library.exists():
        lacking("DuckDB 1.0")
    script = """
import json, sys, duckdb
assert duckdb.__version__ == "1.0.0"
connection = duckdb.connect(sys.argv[1], read_only=True)
connection.execute("SET enable_progress_bar = false")
json.dump([connection.execute(q).fetchall() for q in json.load(sys.stdin)], sys.stdout, default=float)
"""
    done = subprocess.run(
        [sys.executable, "-c", script, file],
        input=json.dumps(queries),
        env=os.environ | {"PYTHONPATH": str(library)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
