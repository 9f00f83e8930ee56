import shutil

import duckdb


def test_diff_names_each_kind_of_change(command, results, tmp_path):
    results = shutil.copy(results, tmp_path / "old.duckdb")
    with duckdb.connect(results) as connection:  # comparing these only takes time
        connection.execute("DROP TABLE penney_matchups; DROP TABLE yahtzee_openings")
    edited = shutil.copy(results, tmp_path / "it's new.duckdb")
    assert command.text("diff", results, edited) == "No results changed.\n"
    with duckdb.connect(edited) as connection:
        connection.execute("""
            UPDATE provenance SET code_hash = 'ignored';
            DROP TABLE voting; CREATE TABLE "odd name" AS SELECT 1 AS n;
            DELETE FROM yahtzee_solo WHERE joker = 'none';
            ALTER TABLE yahtzee_chases ADD COLUMN extra INT;
            UPDATE headlines SET value = 1 WHERE name = 'Yahtzee: best solo mean';
        """)
    changes = command.json("diff", results, edited)
    assert {
        table["name"]: (table["old_rows"], table["new_rows"]) for table in changes["tables"]
    } == {
        "headlines": (9, 9),
        "odd name": (None, 1),
        "voting": (64, None),
        "yahtzee_chases": (4, 4),
        "yahtzee_solo": (3, 2),
    }
    text = command.text("diff", results, edited)
    assert "Yahtzee: best solo mean: 254.5877287 -> 1\n" in text
    assert "yahtzee_chases: rows 4 -> 4 (0 out, 0 in); columns +extra" in text


def test_a_file_against_itself(command, results):
    assert command.json("diff", results, results) == {"tables": [], "headlines": []}


def test_what_is_not_a_results_file_is_refused(command, results, tmp_path):
    (tmp_path / "text.csv").write_text("a,b\n1,2\n")
    (tmp_path / "empty").touch()
    (tmp_path / "cut").write_bytes(results.read_bytes()[:5_000_000])
    duckdb.connect(tmp_path / "other").close()
    for name in ("text.csv", "empty", "cut", "other", "missing", "."):
        assert "file" in command.refusal("diff", results, tmp_path / name)
    assert not (tmp_path / "missing").exists()
