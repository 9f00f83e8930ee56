"""`make test-install`: install into clean environments outside the checkout, and build there."""

import json
import os
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from lastmover.cli.program import make_parser
from lastmover.results.diff import compare
from tests.support import ROOT, lacking
from tests.test_public_names import commands_of

#: These record the commit, which an installed copy does not have.
PROVENANCE = re.compile(r"data/(provenance\.|results\.duckdb)")
COMMANDS = {
    "penney THH HHH --simulate 1000": ("win_exact", ["7/8", "1/8"]),
    "reroll --sides 6 --simulate 1000": ("share_exact", ["103/216", "113/216"]),
    "heads-or-tails --players 3 --simulate 1000": ("win_exact", "3/8"),
    "showdown --sides 2 --players 1": ("share_exact", ["1"]),
    "pig --fair --simulate 1000": ("fair_start", [0, 4]),
    "voting --districts 3 --voters 3": ("upset_exact", "27/256"),
    "yahtzee --dice 1,1,6,6,6": ("expected", pytest.approx(254.5877287)),
    "yahtzee --open chance --their-open chance --lead 0": ("share", pytest.approx(0.4819636)),
    "diff build/results.duckdb build/site/data/results.duckdb": ("tables", []),
}


class Installed:
    """A read-only environment that holds `source`, with the locked versions of what it needs."""

    def __init__(self, folder, source):
        self.environment, self.work = folder / "environment", folder / "work here"
        self.work.mkdir()
        self.settings = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
        pins = re.findall(r"^(\S+==[^\\\n]+)", (ROOT / "locks/build.txt").read_text(), re.M)
        (folder / "pins.txt").write_text("\n".join(pins))
        subprocess.run([sys.executable, "-m", "venv", self.environment], check=True)
        pip = [
            self.environment / "bin/pip",
            "install",
            "--quiet",
            "--constraint",
            folder / "pins.txt",
        ]
        subprocess.run([*pip, source], cwd=self.work, check=True)
        subprocess.run(["chmod", "-R", "a-w", self.environment], check=True)

    def start(self, program, *words):
        # Root can write anywhere unless it gives that power up.
        humble = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
        command = [self.environment / "bin" / program, *words]
        if os.geteuid() == 0:
            command = humble + command
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(command, cwd=self.work, env=self.settings, **output)

    def run(self, program, *words):
        process = self.start(program, *words)
        output, errors = process.communicate()
        assert process.returncode == 0, output + errors
        return output


@pytest.fixture
def install(tmp_path):
    yield lambda source: Installed(tmp_path, source)
    subprocess.run(["chmod", "-R", "u+w", tmp_path], check=True)
    shutil.rmtree(tmp_path)


def contents(site):
    files = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    return {
        name: hash(path.read_bytes()) for name, path in files.items() if not PROVENANCE.match(name)
    }


def serves_the_essay(installed):
    with installed.start("lastmover", "serve", "--port", "0") as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            for line in server.stdout:
                assert "..." not in line, "nothing has changed, so nothing should run"
                if line.startswith("Up to date"):
                    break
            assert b"You go first" in build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()


def has_the_same_site_and_every_command(installed, site):
    tried = {"build", "serve", *(words.split()[0] for words in COMMANDS)}
    assert tried == set(commands_of(make_parser("--help"))), "add the new command to COMMANDS"
    serves_the_essay(installed)
    built = installed.work / "build"
    assert compare(site / "data/results.duckdb", built / "results.duckdb").tables == []
    assert (
        sorted({name for name, _ in contents(site).items() ^ contents(built / "site").items()})
        == []
    )
    for words, (key, value) in COMMANDS.items():
        assert json.loads(installed.run("lastmover", *words.split(), "--json"))[key] == value


def test_from_a_wheel(install, site, tmp_path):
    """Every generator runs. It borrows the long solves, which are used only if their code matches."""
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    installed = install(next(tmp_path.glob("*.whl")))
    shutil.copytree(site.parent / "cache/solves", installed.work / "build/cache/solves")
    shutil.copy(site.parent / ".lastmover", installed.work / "build")
    assert "Generating yahtzee" in installed.run("lastmover", "build")
    has_the_same_site_and_every_command(installed, site)


def test_from_git(install, site):
    """This installs the last commit, so commit first. It copies every game from the results file."""
    if not shutil.which("git") or not (ROOT / ".git").exists():
        lacking("git")
    installed = install(f"git+{ROOT.as_uri()}")
    output = installed.run("lastmover", "build", "--from", site / "data/results.duckdb")
    assert "Generating" not in output and "has been edited" not in output
    has_the_same_site_and_every_command(installed, site)


def test_downloaded_notebooks_run_as_their_first_cells_say(install, site):
    installed = install(site / "downloads/lastmover.zip")
    shutil.copy(site / "data/results.duckdb", installed.work)
    notebooks = sorted(site.glob("notebooks/*.ipynb"))
    assert len(notebooks) == 4
    for notebook in notebooks:
        assert "pip install lastmover.zip" in notebook.read_text()
        shutil.copy(notebook, installed.work)
        installed.run("jupyter-execute", "--inplace", notebook.name)
        assert "<svg" in (installed.work / notebook.name).read_text()
