"""The script's rules and options, with the strategy as it is served, against Python's."""

import random
import re
from pathlib import Path

import numpy as np
import pytest

from lastmover.games.yahtzee import two_cards
from lastmover.games.yahtzee.matches import page_errors
from lastmover.games.yahtzee.solve import advice, cached
from lastmover.games.yahtzee.solve.rivals import alternating, quantiles
from lastmover.games.yahtzee.solve.turn.dice import ROLLS, SETS
from lastmover.games.yahtzee.solve.turn.ranking import Adviser
from lastmover.games.yahtzee.solve.turn.rules import Joker, score
from lastmover.games.yahtzee.solve.turn.valuation import ForTheMean
from tests.games.yahtzee.positions import Case, any_card, cases, choice_of, in_script
from tests.node import in_node

MODEL = "games/yahtzee/web/model"
OPTIONS = """(site, position, dice, left) => {
    const rating = finished(rate(siteStrategy(site), position));
    const options = rating.options(dice, left);
    return { exact: rating.exact, value: rating.value, options, why: reason(rating, options, left) };
}"""


def rated(site, aim, some):
    """The script's answer for each case, with its options by Python's `Choice`, best first."""
    asked = []
    for position, dice, left in some:
        rivals = [{"card": in_script(position.opponent), "lead": 0}] if aim == "win" else []
        cards = {"card": in_script(position.card), "rivals": rivals}
        asked.append([str(site), {"aim": aim, "lead": position.lead, **cards}, dice, left])
    answers = in_node(
        OPTIONS,
        asked,
        rate=f"{MODEL}/judge.js",
        finished=f"{MODEL}/outlook.js",
        reason=f"{MODEL}/reasons.js",
        siteStrategy=Path(__file__).with_name("site_strategy.js"),
    )
    for case, answer in zip(some, answers, strict=True):
        answer["options"] = {
            choice_of(option["choice"], case.position.card): option for option in answer["options"]
        }
    return list(zip(some, answers, strict=True))


def values(answer, name="value"):
    return {choice: option[name] for choice, option in answer["options"].items()}


@pytest.fixture(scope="module")
def duels(site):
    return rated(site, "win", list(cases(1000, alone=False, seed=1)))


def test_every_roll_scores_the_same_in_every_box():
    asked = [[roll, box, wild] for roll in ROLLS for box in range(13) for wild in (False, True)]
    found = in_node("score", asked, score=f"{MODEL}/rules.js")
    assert found == [score(roll, box, wild=wild) for roll, box, wild in asked]


def test_a_thousand_positions_have_the_same_options_and_the_same_means(duels):
    jokers = 0
    for (position, dice, left), answer in duels:
        known = Adviser(position, ForTheMean(cached.means(Joker.FORCED))).options(dice, left)
        assert values(answer, "points") == pytest.approx(dict(known), abs=0.0101)
        jokers += len(set(dice)) == 1 and "yahtzee" in position.card.filled
    assert jokers > 100


def test_the_script_is_the_player_whose_losses_are_stored(duels):
    for (position, dice, left), answer in duels:
        assert answer["exact"] == quantiles.page_solves(position)
        if len(position.card.open_boxes) <= quantiles.ALWAYS:
            player = quantiles.ByQuantiles.starting(position)
        elif answer["exact"]:
            continue  # here it plays perfectly, and is compared with the command
        else:
            player = quantiles.ByQuantiles(alternating.ToWinAlternating([]))
        known = dict(Adviser(position, player).options(dice, left))
        assert values(answer) == pytest.approx(known, abs=1e-6)
        assert known[next(iter(answer["options"]))] == pytest.approx(max(known.values()), abs=1e-13)


def test_the_player_in_the_page_gives_little_away_on_every_short_card(query):
    losses = query("SELECT loss FROM yahtzee_exploits WHERE plays = 'page'")
    assert len(losses) == 8
    assert all(0 < loss <= 0.002 for (loss,) in losses)


def compared(pairs, solve):
    """The script's errors, and what its best options cost, by the command's values."""
    errors, costs = [], []
    for (position, dice, left), answer in pairs:
        known = solve(position).options(tuple(dice), left)
        if answer["exact"]:
            assert values(answer) == pytest.approx(known, abs=1e-11)
        else:
            best = next(iter(answer["options"]))
            errors.append(abs(values(answer)[best] - known[best]))
            costs.append(max(known.values()) - known[best])
    return np.array(errors), np.array(costs)


def assert_near(errors, costs):
    """Most estimates are within a point in 100, and none is out by more than a few."""
    assert np.quantile(errors, 0.85) < 0.01
    assert errors.max() < 0.04
    assert costs.mean() < 0.0001


def test_shares_are_the_commands_at_the_end_and_near_them_before(duels):
    assert 240 < sum(answer["exact"] for _, answer in duels) < 308
    errors, costs = compared(duels[:390], advice.to_win)
    assert_near(errors, costs)


def test_late_in_real_games_the_script_gives_the_chances_whose_errors_are_stored(site):
    games, stored = page_errors.last_turns(12, 5), page_errors.measure(12, 5)
    some = [
        Case(turn.position, SETS[roll], left)
        for game in games
        for turn in game
        for left, roll in zip((2, 1, 0), turn.rolls, strict=True)
    ]
    answers = [answer for _, answer in rated(site, "win", some)]
    given = stored.given.reshape(-1, 4)
    assert [answer["value"] for answer in answers[::3]] == pytest.approx(given[:, 0], abs=1e-6)
    best = [next(iter(values(answer).values())) for answer in answers]
    assert best == pytest.approx(given[:, 1:].ravel(), abs=1e-6)
    assert [answer["exact"] for answer in answers[::3]] == stored.solved[::4].tolist()
    assert 0 < np.mean(stored.given != stored.exact) < 0.25


def test_in_the_last_four_rounds_the_chance_shown_is_within_a_point_95_times_in_100(query):
    rows = query("SELECT low FROM yahtzee_page_errors WHERE first_turn = 10 AND last_turn = 13")
    assert len(rows) == 2
    assert min(rows) > (0.95,)


def test_chances_of_a_target_are_the_commands_at_the_end_and_near_them_before(site):
    some = [case for case in cases(390, alone=True, seed=2) if case.position.lead <= 0]
    errors, costs = compared(
        rated(site, "target", some), lambda at: advice.for_a_target(at.card, 1 - at.lead)
    )
    assert_near(errors, costs)


def test_a_reason_is_given_just_when_the_play_for_points_differs(duels):
    given = 0
    for _, answer in duels:
        points = list(values(answer, "points").values())
        assert bool(answer["why"]) == (max(points) - points[0] > 0.03)
        given += "But" in answer["why"]
        assert not re.search(r"undefined|NaN| 0 or more|from (\S+) to \1\.", answer["why"])
    assert given > 30


def test_the_same_totals_are_possible_as_in_the_command():
    generator, asked, known = random.Random(3), [], []
    for number in range(150):
        card = any_card(generator, number % 13)
        possible = two_cards.possible_totals(card)
        bonus = 35 * (card.upper >= 63)
        for total in (
            min(possible) - 1,
            max(possible),
            max(possible) + 1,
            generator.randrange(300),
        ):
            lower = total - card.upper - bonus
            asked.append([in_script(card) | {"upper": card.upper, "lower": lower}])
            known.append(total in possible)
    found = in_node(
        "(summary) => !faultIn(() => joinedSheet(summary, 'Your'))",
        asked,
        faultIn="site/web/model/typed.js",
        joinedSheet=f"{MODEL}/joining.js",
    )
    assert found == known


def test_the_stored_quantiles_are_where_the_chance_of_a_target_passes_each_level(query):
    levels = [chance for (chance,) in query("SELECT chance FROM yahtzee_quantile_levels")]
    generator = random.Random(4)
    for turns in (1, 2, 3, 4, 5) * 2:
        card = any_card(generator, turns)
        ((points,),) = query(
            """SELECT points FROM yahtzee_quantiles
               WHERE open_boxes = ? AND yahtzee_scored = ? AND upper >= ? ORDER BY upper LIMIT 1""",
            ",".join(card.open_boxes),
            card.yahtzee_scored,
            card.toward_bonus,
        )
        for level, need in list(zip(levels, points, strict=True))[::3]:
            reached, missed = (advice.for_a_target(card, need + more).value for more in (0, 1))
            assert missed - 1e-6 < level <= reached + 1e-6


def test_the_strategy_is_at_most_four_megabytes(site):
    assert 1e6 < sum(file.stat().st_size for file in site.glob("assets/bulk/*")) <= 4e6
