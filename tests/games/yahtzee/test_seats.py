"""Tables of two to six: the solver, the player, the exports and what is stored."""

import random
from fractions import Fraction as F
from functools import cache
from itertools import product

import numpy as np
import pytest

from lastmover import yahtzee
from lastmover.games.yahtzee.matches import styles
from lastmover.games.yahtzee.solve import cached
from lastmover.games.yahtzee.solve.seats.estimate import Estimated
from lastmover.games.yahtzee.solve.seats.exact import Tree
from lastmover.games.yahtzee.solve.seats.seating import Tables
from lastmover.games.yahtzee.solve.targets.scores import against_each_score
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.moves import N_MOVES
from lastmover.games.yahtzee.solve.turn.plans import moves_from
from lastmover.games.yahtzee.solve.turn.position import Position
from lastmover.games.yahtzee.solve.turn.ranking import Adviser
from lastmover.games.yahtzee.solve.turn.rules import Joker
from lastmover.games.yahtzee.tables import long_solves
from tests.games.yahtzee import slow
from tests.games.yahtzee.positions import any_table, as_given, cases

CHANCE = {"open_boxes": "chance", "upper": 63, "total": 200}
FULL = {"open_boxes": [], "upper": 63, "total": 220}


@cache
def slow_shares(sheets, totals):
    """Every seat's share, by the obvious solver."""
    mover = max(range(len(sheets)), key=lambda seat: len(sheets[seat][0]))
    if not sheets[mover][0]:
        return tuple(F(total == max(totals), totals.count(max(totals))) for total in totals)

    def after(sheet, gain):
        return slow_shares(
            (*sheets[:mover], sheet, *sheets[mover + 1 :]),
            (*totals[:mover], totals[mover] + gain, *totals[mover + 1 :]),
        )

    return slow.turn_of_many(sheets[mover], mover, after)


@pytest.mark.parametrize(
    "known",
    [
        [0.3191635356, 0.3308073694, 0.3500290950],
        [0.2380950379, 0.2447604009, 0.2526324635, 0.2645120977],
        [1 - 613663433190807671 / 1184595334580404224, 613663433190807671 / 1184595334580404224],
    ],
)
def test_last_rounds_known_from_another_program(known):
    found = yahtzee.table_shares([CHANCE] * len(known))
    assert found.method == "exact"
    assert found.shares == pytest.approx(known, abs=1e-10)


@pytest.mark.parametrize(
    "seats",
    [
        # A finished leader, a bonus, a joker's 100, and ties of two and of three.
        [([], 63, False, 140), (["sixes"], 45, True, 99), (["large_straight"], 0, False, 100)],
        [
            ([], 0, False, 30),
            ([], 0, False, 30),
            (["twos"], 0, False, 24),
            (["ones"], 0, False, 28),
        ],
        [
            (["full_house"], 0, False, 25),
            (["yahtzee"], 0, False, 25),
            (["large_straight", "full_house"], 0, False, 10),
        ],
    ],
)
def test_the_solver_agrees_with_the_obvious_one(seats):
    cards = [Card(Card.with_open(boxes).filled, upper, fifty) for boxes, upper, fifty, _ in seats]
    totals = tuple(total for *_, total in seats)
    known = slow_shares(tuple((frozenset(boxes), *rest) for boxes, *rest, _ in seats), totals)
    assert sum(0 < share < 1 for share in known) >= 3
    found = Tree.grown_from(Tables.of(cards, totals)).shares({})[0]
    assert found == pytest.approx([float(share) for share in known], abs=1e-13)


def test_every_last_round_is_exact_and_its_options_are_ranked():
    generator = random.Random(1)
    for players in [2, 3, 4, 5, 6] * 3:
        cards, totals = any_table(generator, players, 1)
        given = as_given(cards, totals)
        found = yahtzee.table_shares(given)
        assert found.method == "exact"
        assert sum(found.shares) == pytest.approx(1, abs=1e-12)
        ranked = [option.share for option in yahtzee.options_at_table("23356", given)]
        assert ranked == sorted(ranked, reverse=True)


def test_a_finished_game_splits_a_tie_and_takes_no_dice():
    cards = [FULL, FULL | {"total": 219}, FULL]
    assert yahtzee.table_shares(cards).shares == [0.5, 0, 0.5]
    with pytest.raises(ValueError, match="the card is full"):
        yahtzee.options_at_table("12345", cards)


def test_the_last_player_aims_at_the_best_total_and_shares_it():
    found = yahtzee.options_at_table(
        "33446", [FULL, FULL, FULL | {"total": 150}, CHANCE], rolls_left=0
    )
    assert [(str(option), option.share) for option in found] == [
        ("score 20 in chance", pytest.approx(1 / 3))
    ]


def test_cards_are_read_as_people_write_them():
    typed = {
        "filled": "Aces=3, 2s=6, 3s=9, 4s=12, 5s=15, 6s=18, 3k, 4k, FH, ss, ls, yahtzee",
        "total": " 200",
    }
    assert yahtzee.table_shares(iter([typed, CHANCE, CHANCE])) == yahtzee.table_shares([CHANCE] * 3)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([CHANCE], "2 to 6 cards, not 1"),
        ([CHANCE] * 7, "2 to 6 cards, not more"),
        (iter(lambda: CHANCE, None), "not more"),
        (CHANCE, "must be a list"),
        (None, "must be a list"),
        ([CHANCE, "chance"], "in seat 2, a card must be a dictionary"),
        ([CHANCE, CHANCE | {"totl": 3}], "in seat 2, a card has no 'totl'"),
        ([{"open_boxes": "chance"}, CHANCE], "in seat 1, give its total"),
        ([{"total": 0}, CHANCE], "in seat 1, name its open_boxes"),
        ([CHANCE, CHANCE | {"total": 97}], "total cannot be 97.*nearest is 98"),
        ([CHANCE, CHANCE | {"total": 290}], "if its yahtzee box holds 50, set yahtzee_scored"),
        ([CHANCE, CHANCE | {"total": 200.5}], "in seat 2, the total"),
        ([CHANCE, {"open_boxes": "ones", "total": 90}], "in seat 2, the total of the filled upper"),
        ([CHANCE, CHANCE | {"open_boxes": "yahtzee", "yahtzee_scored": True}], "while it is open"),
        ([CHANCE, FULL, CHANCE], "1, 0, 1 boxes open, so seat 2 has played before seat 1"),
        ([FULL, CHANCE | {"open_boxes": "chance, yahtzee"}], "2 turns apart"),
    ],
)
def test_what_cannot_arise_is_refused_with_the_cause(cards, cause):
    with pytest.raises(ValueError, match=cause):
        yahtzee.table_shares(cards)


def test_a_perfect_rival_takes_much_from_players_for_the_mean():
    tree = Tree.grown_from(Tables.of([Card.with_open(["chance"])] * 3, [0] * 3))
    habits = {}
    for place, turn in enumerate(tree.turns):
        _, moved = moves_from(Joker.FORCED, turn.tables.positions())
        habits[place] = turn.chances(styles.player("mean").after_moving(moved))
    assert tree.shares(habits)[0] == pytest.approx([1 / 3] * 3, abs=1e-13)
    del habits[2]
    assert tree.shares(habits)[0, 2] > 0.35


@pytest.mark.usefixtures("results")
def test_for_two_it_is_the_player_for_two():
    for position, dice, left in cases(39, alone=False, seed=3):
        seats = [(position.card, position.lead), (position.opponent, 0)]
        seats.sort(key=lambda seat: len(seat[0].open_boxes))
        tables = Tables.of(*zip(*seats, strict=True))
        found = Adviser(Position(position.card, position.lead), Estimated(tables, cached.curves()))
        known = Adviser(position, styles.player("win"))
        assert dict(found.options(dice, left)) == pytest.approx(
            dict(known.options(dice, left)), abs=3e-7
        )


@pytest.mark.usefixtures("results")
def test_for_two_the_export_is_share_from_either_seat():
    mine = {"open_boxes": "large_straight, yahtzee", "upper": 63, "total": 185}
    theirs = {"open_boxes": "four_of_a_kind", "upper": 63, "yahtzee_scored": True, "total": 200}
    assert yahtzee.table_shares([theirs, mine]).shares[1] == pytest.approx(
        0.403484910138, abs=1e-12
    )
    found = yahtzee.table_shares([{"filled": "none", "total": 0}] * 2)
    known = yahtzee.share(lead=0, their_filled="none")
    assert (found.shares[0], found.method) == (known.share, "estimate")


@pytest.mark.usefixtures("results")
def test_the_estimate_is_a_plain_sum_over_all_final_scores():
    boxes = [["ones"], ["twos", "ones"], ["ones", "full_house"], ["threes", "ones"]]
    cards, totals = [Card.with_open(each) for each in boxes], [9, 2, 0, 1]
    tables = Tables.of(cards, totals)
    moves, moved = moves_from(Joker.FORCED, tables.positions())
    weights = np.zeros((1, N_MOVES))
    three_ones = np.flatnonzero(
        (moved.cards == Card.with_open(["twos"]).number) & (moved.leads == 5)
    )
    weights[0, moves[three_ones[0]]] = 1
    cards[1], totals[1] = Card.with_open(["twos"]), 5

    def finals(card, total):
        at_least = against_each_score(card, short=0, level=1, past=1).solve()[::-1]
        return [(total + more, p) for more, p in enumerate(-np.diff(at_least, append=0)) if p > 0]

    known = np.zeros(4)
    for ending in product(*map(finals, cards, totals)):
        scores, chances = np.array(ending).T
        known += chances.prod() * (scores == scores.max()) / np.sum(scores == scores.max())
    judge = Estimated(tables, cached.curves())
    assert known.min() > 0.01
    assert judge.shares(weights)[0] == pytest.approx(known, abs=1e-6)
    assert judge.after_moving(moved)[three_ones[0]] == pytest.approx(known[1], abs=1e-6)


@pytest.mark.usefixtures("results")
def test_estimated_shares_sum_to_one_and_rise_with_a_lead():
    generator = random.Random(2)
    for turns, players in zip(range(4, 14), [3, 4, 5, 6] * 3, strict=False):
        cards, totals = any_table(generator, players, turns)
        found = yahtzee.table_shares(as_given(cards, totals))
        assert found.method == "estimate"
        assert sum(found.shares) == pytest.approx(1, abs=2e-6)
    start = {"open_boxes": "1s-6s, chance", "total": 100}
    level, ahead = (
        yahtzee.table_shares([start, start, start | {"total": total}]) for total in (100, 130)
    )
    assert level.shares == pytest.approx([1 / 3] * 3, abs=0.01)
    assert ahead.shares[2] > 0.5


def test_every_seat_is_measured_sharply_and_agrees_with_the_plain_count(query):
    tables = query("""SELECT players, list(share ORDER BY seat), max(high - low),
                      max(abs(counted - share) / (counted_high - counted_low))
                      FROM yahtzee_seats GROUP BY players ORDER BY players""")
    assert [players for players, *_ in tables] == [2, 3, 4, 5, 6]
    for players, shares, width, miss in tables:
        assert len(shares) == players
        assert sum(shares) == pytest.approx(1, abs=1e-12)
        assert shares == sorted(shares)
        assert width <= 0.001
        assert miss < 0.85  # 3.3 standard errors


def test_the_games_at_a_table_give_two_players_the_share_of_the_matches(query):
    games, _ = long_solves.all_to_win(2)
    second = (games.results - games.luck)[:, 1]
    ((known,),) = query("SELECT share FROM yahtzee_seats WHERE players = 2 AND seat = 2")
    assert second.mean() == pytest.approx(known, abs=3.5 * second.std() / len(second) ** 0.5)


def test_on_short_cards_games_find_the_solved_shares_and_a_rival_takes_little(query):
    rows = query("""SELECT solved_share, share, high - low, counted, counted_high - counted_low, taken
                    FROM yahtzee_three_players""")
    assert len(rows) == 9
    for solved, share, width, counted, counted_width, taken in rows:
        assert abs(share - solved) < 0.85 * width
        assert abs(counted - solved) < 0.85 * counted_width
        assert 0 < taken < 0.0005


def test_playing_to_win_gains_at_every_table(query):
    rows = query("""SELECT low - 1 / players, gain, abs(counted - share) / (counted_high - counted_low)
                    FROM yahtzee_win_gains""")
    assert len(rows) == 5
    for least, gain, miss in rows:
        assert 0.01 < least < gain < 0.025
        assert miss < 0.85


def test_a_score_wins_as_often_as_the_rivals_are_passed(query):
    rows = query("""SELECT players, sum(share * chance), max(winner_at_most) FROM yahtzee_winning_scores
                    JOIN yahtzee_scores USING (score) WHERE joker = 'forced' GROUP BY players""")
    assert len(rows) == 5
    for players, share, covered in rows:
        assert share == pytest.approx(1 / players, abs=0.002)
        assert 0.99 < covered < 1


def test_leads_cover_every_game_at_every_turn_and_average_to_the_first_seats_share(query):
    ((share, games),) = query(
        "SELECT share, trials FROM yahtzee_seats WHERE players = 2 AND seat = 1"
    )
    rows = query("""SELECT sum(trials), weighted_avg(share, trials) FROM yahtzee_leads
                    GROUP BY turns_played ORDER BY turns_played""")
    assert [trials for trials, _ in rows] == [games] * 13
    assert rows[0][1] == pytest.approx(share, abs=1e-12)
    assert [mean for _, mean in rows] == pytest.approx([share] * 13, abs=0.012)
    ahead = query("""SELECT weighted_avg(share, trials) FROM yahtzee_leads WHERE lead BETWEEN 25 AND 35
                     AND turns_played IN (6, 9, 12) GROUP BY turns_played ORDER BY turns_played""")
    assert (0.55,) < ahead[0] < ahead[1] < ahead[2] < (0.95,)
    assert (
        len(query("FROM yahtzee_leads WHERE turns_played = 9 AND lead = 30 AND low < share")) == 1
    )


def test_the_player_keeps_the_yahtzee_box_more_when_behind_and_with_more_rivals(query):
    rows = query("""SELECT avg(spared) FILTER (lead <= -30),
                           avg(spared) FILTER (lead >= 0)
                    FROM yahtzee_gambles WHERE players IN (2, 4, 6) GROUP BY players ORDER BY players""")
    behind, ahead = zip(*rows, strict=True)
    assert behind[0] < behind[1] < behind[2]
    assert ahead[0] < ahead[1] < ahead[2] < behind[0] + 0.05
