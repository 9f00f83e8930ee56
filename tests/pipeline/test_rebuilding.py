import re
import shutil

import duckdb
import nbformat

from tests.pipeline.toy import HELPER, NOTEBOOKS, PEARS


def test_nothing_changed_means_nothing_runs(built_once):
    (built_once.root / HELPER).touch()
    for folder in ("docs", "build", "build/site", "build/parts", "build/cache/solves"):
        built_once.write(f"{folder}/.DS_Store", "")
    assert "..." not in built_once.build()
    assert "Apples: 11. Pears: 22." in built_once.prose()


def test_prose_comments_and_layout_solve_nothing(project):
    project.edit("docs/index.md", "Pears:", "Plums:")
    project.write("docs/index.md~", "An editor's backup")
    project.edit(PEARS, "def rows():", "def rows(\n):  # one row\n    'Of pears.'")
    project.edit("generators/lastmover/games/pears/game.py", "title=", "slow=True, title=")
    assert project.generated() == []
    assert "Plums: 22" in project.prose()
    assert not list(project.site.glob("*~"))


def test_editing_a_game_reruns_it_alone_and_changes_the_prose(project):
    project.edit(PEARS, "22", "33")
    assert project.generated() == ["pears"]
    assert "Apples: 11. Pears: 33." in project.prose()


def test_editing_a_helper_reruns_the_games_that_import_it(project):
    project.edit(HELPER, "11", "12")
    assert project.generated() == ["apples"]
    assert "Apples: 12." in project.prose()


def test_only_runs_one_generator_and_drops_no_other_game(project):
    both = "SELECT apples.answer, pears.answer FROM apples, pears"
    project.edit(PEARS, "22", "33")
    project.edit(HELPER, "11", "12")
    project.add_game("plums", 1)
    output = project.build("--only", "pears")
    assert re.findall(r"Generating (\w+) \.", output) == ["pears"]
    assert "keeping their last good rows until they run: apples\n" in output
    assert "Left out of the results until they have run: plums\n" in output
    assert project.query(both) == [(11, 33)]

    with duckdb.connect(project.root / "build/parts/apples.duckdb") as part:
        part.execute("UPDATE apples SET answer = 0")
    assert "missing or damaged: apples\n" in project.build("--only", "benchmarks")
    assert project.query(both) == [(12, 33)]


def test_a_fact_that_stops_being_true_fails_the_build(project):
    project.edit(HELPER, "11", "99")
    assert "docs/index.md:8: no longer true: Apples are few." in project.build(status=1)
    assert "Apples: 11." in project.prose()


def test_a_broken_link_fails_the_build_naming_page_and_line(project):
    project.edit("docs/index.md", "# Toy\n", "# Toy\n\n[gone](gone.md)\n")
    output = project.build(status=1)
    assert "docs/index.md:6: the link gone.md is not in the site" in output
    assert "Traceback" not in output


def test_a_game_is_what_it_declares_whatever_its_folder_and_files_are_called(project):
    folder = (project.package / "games/pears").rename(project.package / "games/fruit")
    (folder / "more_tables.py").write_text("raise SystemExit('never declared, so never run')")
    assert "No results changed." in project.build("--only", "pears")
    (folder / "tables.py").rename(folder / "harvest.py")
    assert "has no module lastmover.games.fruit.tables" in project.build(status=1)
    shutil.copy(project.package / "games/apples/game.py", folder)
    (folder / "harvest.py").rename(folder / "tables.py")
    assert "have one id, apples" in project.build(status=1)
    (folder / "game.py").unlink()
    assert "lastmover.games.fruit must declare itself" in project.build(status=1)


def test_a_notebook_follows_the_code_it_imports_and_can_fail_the_build(project):
    code = "from lastmover.core.helper import (\n    COUNT,\n)\n%who\nprint('twelfths:', 12 // (12 - COUNT))"
    project.edit("mkdocs.yml", "  - lastmover\n", f"{NOTEBOOKS}  - lastmover\n")
    cells = [nbformat.v4.new_markdown_cell("# Lab"), nbformat.v4.new_code_cell(code)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), project.root / "docs/lab.ipynb")
    project.write("theirs/kernels/python3/kernel.json", '{"argv": ["false"], "language": "python"}')
    project.write("theirs/startup.py", "print = lambda *words: None")
    theirs = project.root / "theirs"
    project.build(env={"JUPYTER_PATH": theirs, "PYTHONSTARTUP": theirs / "startup.py"})
    assert "twelfths: 12" in (project.site / "lab.html").read_text()
    project.edit(HELPER, "11", "12")
    lines = (project.root / "docs/lab.ipynb").read_text().splitlines()
    line = next(number for number, text in enumerate(lines, 1) if "twelfths" in text)
    output = project.build(status=1)
    assert f"docs/lab.ipynb:{line}:" in output
    assert "ZeroDivisionError" in output


def test_a_build_says_which_results_changed(project):
    project.write(
        "generators/lastmover/games/pears/claims.py",
        'HEADLINES = {"Pears": "SELECT answer FROM pears"}',
    )
    project.declare("pears", 'claims=".claims"')
    assert "Pears: (absent) -> 22" in project.build("--only", "pears")
    project.edit(PEARS, "22", "33")
    output = project.build("--only", "pears")
    assert "pears: rows 1 -> 1 (1 out, 1 in)" in output
    assert "Pears: 22 -> 33" in output
    assert "apples" not in output
    project.edit(PEARS, "def rows", "def the_rows")
    assert "No results changed." in project.build("--only", "pears")
