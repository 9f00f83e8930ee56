"""Time `make test` in this checkout, after a build."""

from tests.benchmarks.measuring import Figure, run
from tests.support import ROOT


def figures():
    run("make", "env-dev", "solve", cwd=ROOT)
    yield Figure("make test", run("make", "test", cwd=ROOT).seconds, "s", at_most=10 * 60)
