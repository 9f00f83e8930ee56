"""Time `make` in a fresh copy of the project, and in one of an earlier commit, turn about."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from lastmover.results.diff import compare
from tests.benchmarks.measuring import Figure, run
from tests.benchmarks.serving import seconds_for_saves
from tests.support import ROOT

#: The targets are parts of this commit's times, which vary less between machines than seconds do.
BASELINE = "28564e8"
#: For each save: the most that it may take.
SAVES = {
    "a sentence of the essay": 0.2,
    "a style sheet": 0.2,
    "a script": 0.2,
    "a chart": 0.333,
    "a small game's table": 0.333,
}


def fresh_copy(folder):
    """This checkout's files as they are now, installed."""
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("make", "env-dev", cwd=folder)


def baseline_copy(folder):
    run("git", "archive", f"--output={folder}.tar", BASELINE, cwd=ROOT)
    shutil.unpack_archive(f"{folder}.tar", folder)
    run("make", "env-dev", cwd=folder)


def install_npm(folder, module):
    run(".venv/bin/python", "-c", f"from {module} import vendor; vendor.install()", cwd=folder)


def from_its_own_file(folder):
    """The seconds for the site, in another build folder that has only the npm packages."""
    other, results = folder / "other", folder / "build/results.duckdb"
    shutil.copytree(folder / "build/cache/npm", other / "cache/npm", symlinks=True)
    (other / ".lastmover").touch()
    settings = os.environ | {"LASTMOVER_BUILD": str(other)}
    made = run("make", "site", f"RESULTS={results}", cwd=folder, env=settings)
    assert "Generating" not in made.output, made.output
    assert compare(results, other / "results.duckdb").lines() == ["No results changed."]
    shutil.rmtree(other)
    return made.seconds


def beside(name, ours, theirs, at_most):
    yield Figure(name, ours, "s")
    yield Figure(f"{name}, at {BASELINE}", theirs, "s")
    yield Figure(f"{name}, as a part of that", ours / theirs, "times", at_most=at_most)


def figures():
    with tempfile.TemporaryDirectory() as name:
        both = ours, theirs = Path(name, "ours"), Path(name, "theirs")
        fresh_copy(ours)
        baseline_copy(theirs)
        yield Figure("make check", run("make", "check", cwd=ours).seconds, "s", at_most=75)
        run("make", "clean", cwd=ours)
        for folder in list(ours.glob("generators/**/__pycache__")):
            shutil.rmtree(folder)
        install_npm(ours, "lastmover.site.scripts")
        install_npm(theirs, "lastmover.site")

        cold, old = (run("make", cwd=folder) for folder in both)
        yield from beside("Cold build", cold.seconds, old.seconds, 0.75)
        for step, seconds in re.findall(r"([A-Z][\w ]+): ([\d.]+) s$", cold.output, re.M):
            yield Figure(f"Cold build: {step.lower()}", float(seconds), "s")
        yield Figure("Cold build, memory", cold.megabytes, "MB", at_most=1500)
        yield Figure(f"Cold build, memory, at {BASELINE}", old.megabytes, "MB")
        disk = int(run("du", "-sk", ours / "build").output.split()[0]) * 1024 / 1e6
        yield Figure("Cold build, disk", disk, "MB", at_most=1600)
        yield Figure("Nothing changed", run("make", cwd=ours).seconds, "s", at_most=2)
        yield from beside("The site from a results file", *map(from_its_own_file, both), 0.65)

        saves, old_saves = map(seconds_for_saves, both)
        for save, at_most in SAVES.items():
            yield from beside(f"Saving {save}", saves[save], old_saves[save], at_most)

        for folder in both:
            run("make", cwd=folder)
        tests = run("make", "test", cwd=ours), run("make", "test", cwd=theirs, check=False)
        yield from beside("make test", *(each.seconds for each in tests), 0.5)
