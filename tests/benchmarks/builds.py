"""Time `make` in a fresh copy of the project, after installing."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from lastmover.results.diff import compare
from tests.benchmarks.measuring import Figure, one_core, run
from tests.support import ROOT

COLD_SECONDS = 360
CODE = "\nEDITED = True\n"


def fresh_copy(folder):
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("make", "env", cwd=folder)
    run(".venv/bin/python", "-c", "from lastmover.site import vendor; vendor.install()", cwd=folder)


def after_editing(folder, name, addition, reruns):
    with (folder / name).open("a") as file:
        file.write(addition)
    made = run("make", cwd=folder)
    assert sorted(re.findall(r"Generating (\w+) \.\.\.", made.output)) == reruns, made.output
    assert "Solving" not in made.output, made.output
    return made.seconds


def megabytes_in(folder):
    return sum(file.lstat().st_size for file in folder.rglob("*")) / 1e6


def on_one_core(beside):
    """A cold build on one core, in an awkward path and the C locale, must give the same rows."""
    with tempfile.TemporaryDirectory(prefix="déjà vu ") as name:
        folder = Path(name)
        fresh_copy(folder)
        made = run("make", cwd=folder, preexec_fn=one_core, env=os.environ | {"LC_ALL": "C"})
        changes = compare(beside, folder / "build/results.duckdb")
    yield Figure("Cold build on one core", made.seconds, "s")
    yield Figure(
        "Tables whose rows differ between one core and all",
        len(changes.tables),
        "tables",
        at_most=0,
    )


def from_a_file(results):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fresh_copy(folder)
        made = run("make", "site", f"RESULTS={results}", cwd=folder)
        assert "Generating" not in made.output, made.output
        assert compare(results, folder / "build/results.duckdb").lines() == ["No results changed."]
    return Figure("Cold build from a results file", made.seconds, "s", at_most=60)


def figures():
    with tempfile.TemporaryDirectory() as name:
        folder, package = Path(name), "generators/lastmover"
        fresh_copy(folder)
        cold = run("make", cwd=folder)
        yield Figure("Cold build", cold.seconds, "s", at_most=COLD_SECONDS)
        yield Figure("Cold build, memory", cold.megabytes, "MB", at_most=3000)
        yield Figure("Cold build, disk", megabytes_in(folder / "build"), "MB", at_most=1600)
        for stage, seconds in re.findall(r"([A-Z][\w ]+): ([\d.]+) s$", cold.output, re.M):
            yield Figure(f"Cold build: {stage.lower()}", float(seconds), "s")
        yield from_a_file(folder / "build/results.duckdb")
        yield Figure("Nothing changed", run("make", cwd=folder).seconds, "s", at_most=2)
        seconds = after_editing(folder, "docs/index.md", "\nOne more line.\n", [])
        yield Figure("After a prose edit", seconds, "s", at_most=10)
        users = ["heads_or_tails", "penney", "reroll", "voting"]
        for what, name, addition, reruns in [
            ("a comment in Yahtzee's inner loop", "games/yahtzee/solve/turn.py", "# Edited.\n", []),
            ("editing progress code", "runtime/progress.py", CODE, []),
            ("editing the dice duel's solver", "games/reroll/solve/exact.py", CODE, ["reroll"]),
            ("editing a Yahtzee chart", "games/yahtzee/figures/solo.py", CODE, []),
            ("editing a Yahtzee table", "games/yahtzee/tables/solo.py", CODE, ["yahtzee"]),
            (f"editing a helper of {len(users)} games", "core/binomial.py", CODE, users),
        ]:
            seconds = after_editing(folder, f"{package}/{name}", addition, reruns)
            yield Figure(f"After {what}", seconds, "s")
        yield from on_one_core(folder / "build/results.duckdb")
