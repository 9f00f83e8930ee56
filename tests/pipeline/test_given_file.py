"""Building from a results file that was made elsewhere."""

import os
import re
import shutil
import subprocess

import duckdb
import pytest

from lastmover.results.diff import compare
from tests.pipeline.toy import HELPER, PEARS
from tests.support import ROOT

#: Makes a build fail if the game is computed, and is not code that it imports.
NO_COMPUTING = ("generators/lastmover/results/generate.py", "contents.fill()", "1 // 0")


@pytest.fixture
def file(project, tmp_path):
    """The project's results, under an awkward name. The project itself has then never been built."""
    moved = shutil.move(project.results, tmp_path / "Ann's results (1)?.duckdb")
    shutil.rmtree(project.root / "build")
    return moved


def edit(file, sql):
    plain = file.rename(file.with_name("editing.duckdb"))
    with duckdb.connect(plain) as connection:
        connection.execute(sql)
    plain.rename(file)


def ran(output):
    return sorted(re.findall(r"(Taking \w+|Generating \w+) \.\.\.", output))


def test_unchanged_games_are_taken_and_the_file_is_left_alone(project, file, built_once):
    before = file.read_bytes(), file.stat().st_mtime_ns, sorted(file.parent.iterdir())
    project.edit("docs/index.md", "Pears:", "Plums:")
    project.edit(*NO_COMPUTING)
    project.edit("generators/lastmover/runtime/fingerprint.py", "sys.version_info", "(3, 99)")
    assert ran(project.build("--from", file)) == ["Taking apples", "Taking pears"]
    assert "Apples: 11. Plums: 22." in project.prose()
    assert compare(built_once.results, project.results).lines() == ["No results changed."]
    made_by = "FROM provenance WHERE generator <> 'results' ORDER BY ALL"
    assert project.query(made_by) == built_once.query(made_by)
    assert (file.read_bytes(), file.stat().st_mtime_ns, sorted(file.parent.iterdir())) == before

    later = project.build()
    assert "..." not in later
    assert "not computed here: apples, pears\n" in later
    assert "cannot be combined" in project.build("--compute", "--from", file, status=2)
    project.edit(NO_COMPUTING[0], "1 // 0", "contents.fill()")
    project.build("--from", file, "--only", "benchmarks")
    computed = project.build("--compute")
    assert ran(computed) == ["Generating apples", "Generating pears"]
    assert "not computed" not in computed


def test_a_changed_game_and_a_new_one_run_and_a_claim_is_judged_afresh(project, file):
    project.edit(HELPER, "11", "12")
    project.add_game("plums", 1)
    claims = 'HEADLINES = {"Pears": "SELECT answer + 1 FROM pears"}'
    project.write("generators/lastmover/games/pears/claims.py", claims)
    project.declare("pears", 'claims=".claims"')
    output = project.build("--from", file, "--only", "plums")
    assert ran(output) == ["Generating plums", "Taking pears"]
    assert "has from other code: apples\n" in output

    project.edit(PEARS, "22", "33")
    output = project.build("--only", "apples")
    assert "keeping their last good rows until they run: pears\n" in output
    assert project.query("SELECT answer, value FROM apples, headlines") == [(12, 23)]


@pytest.mark.parametrize(
    "change",
    ["UPDATE pears SET answer = 23", "DROP TABLE pears", "ALTER TABLE pears DROP answer"],
)
def test_edited_rows_are_never_taken(project, file, change):
    edit(file, change)
    output = project.build("--from", file, "--only", "benchmarks")
    assert "table pears has been edited" in output
    assert project.query("SELECT DISTINCT generator FROM provenance ORDER BY 1") == [
        ("apples",),
        ("results",),
    ]


def test_a_file_from_the_first_release_gives_a_whole_site(project, file):
    later = {
        "provenance": "source_hash rows_hash",
        "about": "start_with citation author title year",
    }
    drops = (f"ALTER TABLE {t} DROP {c}" for t, names in later.items() for c in names.split())
    edit(file, f"{'; '.join(drops)}; DROP TABLE last_mover_shares; DROP TABLE pears")
    output = project.build("--from", file)
    assert "too old" in output
    assert "Apples: 11. Pears: 22." in project.prose()


def test_a_file_that_cannot_be_used_gets_one_plain_line(project, tmp_path):
    whole = project.results.read_bytes()
    blocks = range(12288 + 5000, len(whole), 2**18)
    flipped = bytearray(whole)
    for place in blocks[2:]:
        flipped[place] ^= 1
    damaged = [b"", b"<!doctype html>Not found", whole[: len(whole) // 2], bytes(flipped)]
    causes = {}
    for number, contents in enumerate(damaged):
        (tmp_path / f"{number}.duckdb").write_bytes(contents)
        causes[tmp_path / f"{number}.duckdb"] = "is damaged, cut short or not a results file"
    newer = shutil.copy(project.results, tmp_path / "newer.duckdb")
    edit(newer, "UPDATE about SET format_version = 2")
    duckdb.connect(tmp_path / "other.duckdb").close()
    (tmp_path / "link").symlink_to(project.site / "data/results.duckdb")
    causes |= {
        newer: "has the newer format 2",
        tmp_path / "other.duckdb": "has no table called about",
        tmp_path / "missing.duckdb": "there is no file",
        tmp_path: "is a folder",
        "build/results.duckdb": "a place that a build rewrites",
        tmp_path / "link": "a place that a build rewrites",
    }
    for path, cause in causes.items():
        (line,) = project.build("--from", path, status=2).splitlines()
        assert cause in line
    assert project.results.read_bytes() == whole


def test_serve_starts_from_a_file_or_stops_with_its_fault(project, file):
    with project.start("serve", "--port", "0", "--from", "README.md") as refused:
        assert "not a results file" in refused.communicate(timeout=120)[0]
        assert refused.returncode == 2
    project.edit(*NO_COMPUTING)
    with project.start("serve", "--port", "0", "--from", file) as server:
        try:
            end = next(line for line in server.stdout if re.match("Up to date|lastmover:", line))
        finally:
            server.terminate()
    assert end.startswith("Up to date")


@pytest.mark.parametrize("target", ["site", "serve"])
def test_make_hands_on_a_path_just_as_it_was_typed(tmp_path, target):
    (tmp_path / "python").write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    (tmp_path / "python").chmod(0o755)
    settings = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}

    def last_word(*words):
        command = ["make", "-s", target, f"VENV={tmp_path}/python", "PYTHON=true", *words]
        return subprocess.check_output(command, cwd=ROOT, env=settings, text=True).splitlines()[-1]

    path = """~/Ann's "new" $HOME $(error no) `id`; #1,2.duckdb"""
    assert last_word(f"RESULTS={path}") == f"--from={path}"
    assert "--from" not in last_word()
