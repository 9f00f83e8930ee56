"""The rule for choosing a seat: every contest has answers, and they give the better seat."""

import shutil

import duckdb
import pytest

from lastmover.games.overview.seat_rule import RESULTS
from lastmover.results.database import literal

WRONG = "SELECT contest FROM seat_rule_results() WHERE verdict = 'wrong' ORDER BY contest"


def test_every_solved_game_and_record_has_its_answers(query):
    contests = "SELECT variant_id FROM last_mover_shares UNION SELECT contest FROM records"
    assert sorted(query("SELECT contest FROM seat_rule_results()")) == sorted(query(contests))


def test_the_rule_never_names_the_worse_seat(query):
    assert query(WRONG) == []
    close = query("SELECT contest FROM seat_rule_results() WHERE verdict = 'close' ORDER BY 1")
    assert close == [("college_overtime",), ("noughts_and_crosses.perfect",)]


def test_known_seats(query):
    seats = dict(query("SELECT contest, seat FROM seat_rule"))
    assert {seats[race] for race in ("darts", "chess", "pig.first")} == {"first"}
    assert (seats["pig.finish"], seats["penalties"]) == ("last", "either")


@pytest.mark.parametrize(
    ("question", "missed"),
    [
        ("extra_turn", ["chess", "darts", "pig.first"]),
        ("best_option", ["penney.heads_80", "penney.heads_90"]),
        (
            "being_seen",
            ["deals.haggling_3_rounds", "deals.haggling_no_deadline", "deals.shops_quantity"],
        ),
    ],
)
def test_without_any_reason_to_go_first_the_check_fails(results, tmp_path, question, missed):
    copy = shutil.copy(results, tmp_path)
    others = " OR ".join({"extra_turn", "best_option", "being_seen"} - {question})
    with duckdb.connect() as connection:
        connection.execute(f"ATTACH {literal(copy)} AS file (READ_ONLY)")
        for name in ("seat_rule", "last_mover_shares", "records"):
            connection.execute(f"CREATE TABLE {name} AS FROM file.{name}")
        connection.execute(
            f"""UPDATE seat_rule SET seat = CASE WHEN {others} THEN 'first'
                    WHEN useful_look THEN 'last' ELSE 'either' END;
                CREATE MACRO seat_rule_results() AS {RESULTS.body}"""
        )
        assert [contest for (contest,) in connection.execute(WRONG).fetchall()] == missed
