"""Building from a results file that was made elsewhere."""

import os
import re
import shutil
import subprocess
from itertools import takewhile

import duckdb
import pytest

from lastmover.results.diff import compare
from tests.pipeline.toy import HELPER
from tests.support import ROOT


@pytest.fixture
def file(project, tmp_path):
    """The project's results, under an awkward name. The project itself is left with none."""
    moved = shutil.move(project.results, tmp_path / "Ann's results (1)?.duckdb")
    for folder in ("build/parts", "build/site"):
        shutil.rmtree(project.root / folder)
    (project.root / "build/cache/results.duckdb").unlink()
    return moved


def edit(file, sql):
    plain = file.rename(file.with_name("editing.duckdb"))
    with duckdb.connect(plain) as connection:
        connection.execute(sql)
    plain.rename(file)


def ran(output):
    return sorted(re.findall(r"(Copying \w+|Generating \w+) \.\.\.", output))


def test_unchanged_games_are_copied_and_the_file_is_left_alone(project, file, built_once):
    project.edit("docs/index.md", "Pears:", "Plums:")
    edit(file, "UPDATE provenance SET commit = 'theirs'")
    before = file.read_bytes(), file.stat().st_mtime_ns, sorted(file.parent.iterdir())
    assert ran(project.build("--from", file)) == ["Copying apples", "Copying pears"]
    assert "Apples: 11. Plums: 22." in project.prose()
    assert compare(built_once.results, project.results).lines() == ["No results changed."]
    theirs = "SELECT table_name FROM provenance WHERE commit = 'theirs' ORDER BY ALL"
    assert project.query(theirs) == [("apples",), ("pears",)]
    assert (file.read_bytes(), file.stat().st_mtime_ns, sorted(file.parent.iterdir())) == before

    assert "..." not in project.build()
    assert "cannot be combined" in project.build("--compute", "--from", file, status=2)
    assert ran(project.build("--compute")) == ["Generating apples", "Generating pears"]
    assert project.query(theirs) == []


def test_a_changed_game_runs_and_a_claim_is_judged_afresh(project, file):
    project.edit(HELPER, "11", "12")
    claims = 'HEADLINES = {"Pears": "SELECT answer + 1 FROM pears"}'
    project.write("generators/lastmover/games/pears/claims.py", claims)
    project.declare("pears", 'claims=".claims"')
    output = project.build("--from", file, "--only", "apples")
    assert ran(output) == ["Copying pears", "Generating apples"]
    assert "has from other code: apples\n" in output
    assert project.query("SELECT answer, value FROM apples, headlines") == [(12, 23)]


@pytest.mark.parametrize("change", ["UPDATE pears SET answer = 23", "DROP TABLE pears"])
def test_edited_rows_are_never_copied(project, file, change):
    edit(file, change)
    assert "table pears has been edited" in project.build("--from", file, "--only", "pears")
    assert project.query("SELECT answer FROM pears") == [(22,)]


def test_a_file_as_the_first_release_wrote_it_is_stale_and_can_be_compared(project, file):
    old = file.with_name("old.duckdb")
    with duckdb.connect() as connection:
        connection.execute(f"""
            ATTACH '{old}' AS old (STORAGE_VERSION 'v1.0.0'); USE old;
            CREATE TABLE about AS SELECT 1 AS format_version, '1.0.0' AS release;
            CREATE TABLE provenance AS SELECT 'pears' AS table_name, 'pears' AS generator, 'a' AS code_hash;
            CREATE TABLE pears AS SELECT 1::BIGINT AS id, 21::BIGINT AS answer;
        """)
    assert ran(project.build("--from", old, "--only", "pears")) == ["Generating pears"]
    assert "  pears: rows 1 -> 1 (1 out, 1 in)" in compare(old, project.results).lines()


def test_a_file_that_cannot_be_used_gets_one_plain_line(project, tmp_path):
    whole = project.results.read_bytes()
    blocks = range(12288 + 5000, len(whole), 2**16)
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
    with project.start("serve", "--port", "0", "--from", file) as server:
        try:
            output = "".join(
                takewhile(lambda line: not re.match("Up to|lastmover:", line), server.stdout)
            )
        finally:
            server.terminate()
    assert ran(output) == ["Copying apples", "Copying pears"]
    assert "Pears: 22" in project.prose()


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
