"""What reruns the real games: keys are taken from a copy of the package, before and after an edit."""

import ast
import json
import shutil
import subprocess
import sys

import pytest

from lastmover.runtime.fingerprint import _meaning, closure
from lastmover.runtime.places import PACKAGE, cache_dir

KEYS = """
import json, sys
from lastmover.core.discovery import games
from lastmover.results.parts import part
from lastmover.runtime.fingerprint import fingerprint
keys = {game.id: part(game).key for game in games().values()}
print(json.dumps(keys | {module.rpartition(".")[2]: fingerprint(module) for module in sys.argv[1:]}))
"""
SOLVES = {"solo", "distribution", "curves", "alternating", "chases", "in_turn", "styles", "thumbs"}
SOLVES |= {"shipped"}


def keys(package):
    """Each game's key by its id, and that of each long solve in the cache by its module's name."""
    solves = [folder.name for folder in (cache_dir() / "solves").glob("lastmover.games.yahtzee.*")]
    command = [sys.executable, "-B", "-c", KEYS, *solves]
    return json.loads(subprocess.check_output(command, env={"PYTHONPATH": str(package.parent)}))


@pytest.fixture(scope="module")
def before(results):
    found = keys(PACKAGE)
    assert found.keys() >= SOLVES
    return found


@pytest.fixture
def package(tmp_path):
    left_out = shutil.ignore_patterns("__pycache__", "node_modules")
    return shutil.copytree(PACKAGE, tmp_path / "lastmover", ignore=left_out)


def test_comments_docstrings_and_layout_in_every_file_rerun_nothing(before, package):
    for file in package.rglob("*.py"):
        tree = ast.parse(file.read_text())
        for node in ast.walk(tree):
            if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
                had_one = ast.get_docstring(node) is not None
                node.body[: int(had_one)] = [ast.Expr(ast.Constant("Reworded."))]
        imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
        tree.body = [*reversed(imports), *(node for node in tree.body if node not in imports)]
        file.write_text(f"# A new comment.\n{ast.unparse(tree)}\n")
    assert keys(package) == before


@pytest.mark.parametrize(
    ("files", "rerun"),
    [
        ("runtime/progress runtime/threads runtime/storage runtime/solves runtime/spill", set()),
        ("games/yahtzee/figures/solo games/yahtzee/questions games/yahtzee/game site/pages", set()),
        (
            "games/yahtzee/solve/alternating games/yahtzee/matches/alternately",
            {"yahtzee", "alternating", "styles", "thumbs", "shipped"},
        ),
        ("games/yahtzee/solve/duels games/yahtzee/matches/shares", {"yahtzee", "in_turn"}),
        ("games/yahtzee/simulate", {"yahtzee", "chases", "in_turn", "styles", "thumbs"}),
        ("games/yahtzee/tables/solved games/yahtzee/tables/tactics", {"yahtzee"}),
        ("games/yahtzee/solve/estimate", {"yahtzee", "styles", "thumbs"}),
        ("games/yahtzee/solve/quantiles", {"yahtzee", "shipped"}),
        ("games/yahtzee/solve/counsel games/yahtzee/contests games/yahtzee/replies", set()),
        ("games/yahtzee/solve/turn", {"yahtzee", *SOLVES}),
        ("runtime/kernels", {"penney", "yahtzee", *SOLVES}),
        ("core/inputs games/reroll/solve/seats", {"reroll"}),
    ],
)
def test_an_edit_reruns_only_what_it_can_change(before, package, files, rerun):
    for name in files.split():
        file = package / f"{name}.py"
        file.write_text(file.read_text() + "\nEDITED = True\n")
    assert {name for name, key in keys(package).items() if key != before[name]} == rerun


def test_code_has_one_hash_in_every_python():
    """Results files hold such hashes, so a change of this one makes every older file's games run.

    The sample has the syntax that `ast.dump` spells differently from one Python to the next.
    """
    sample = """
class Die:
    def show(self, digits=0, *, sign=None):
        import math
        return f"{self!r:>{digits}}" "é 🫩" f"{math.pi:.{digits}f}", u"", 0, False, [], ...
"""
    assert _meaning(ast.parse(sample)).startswith("9ccbf2e1bec4ab31")
    for old, new in [("0, False", "False, 0"), ("=None", "=0"), ("!r", ""), ('u""', "None")]:
        assert _meaning(ast.parse(sample.replace(old, new))) != _meaning(ast.parse(sample))


def test_numeric_libraries_are_found():
    assert {"flint", "numba", "numpy"} <= closure(["lastmover.games.penney.tables.races"])[1]
