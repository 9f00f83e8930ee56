"""Whole games by the script's own steps, and what the review makes of them."""

import random
import re
from pathlib import Path

import numpy as np
import pytest

from lastmover import yahtzee
from lastmover.games.yahtzee.solve.turn.rules import BOXES
from tests.browser.yahtzee import opening
from tests.games.yahtzee import slow
from tests.node import in_node

MODEL = "games/yahtzee/web/model"
# Player 0, if careless, takes the first box for the first throw on every third turn.
REVIEW = """(site, entries, careless) => {
    const names = [...entries[0].split(" ")[1]].map((_, player) => `P${player}`);
    const [log, outlook] = [new Log(entries, names), new Outlook(siteStrategy(site))];
    while (!isOver(log.game)) {
        const { game } = log;
        if (careless && !moverIn(game) && turnIn(game) % 3 === 1 && allDown(game)) {
            log.add(entry.score(legalMoves(game.sheets[0].open, game.dice)[0].box));
        } else takeStep(log, outlook);
    }
    const { accounts, course, turns } = finished(reviewOf(log.game, outlook));
    for (const [player, { mistakes }] of accounts.entries()) {
        for (const each of mistakes) {
            const decision = decisionAt(turns, player, each, outlook);
            Object.assign(each, { turn: turnIn(decision.game), why: whyBetter(decision, outlook) });
        }
    }
    return { accounts, course, totals: log.game.sheets.map(totalOf) };
}"""
NAMES = {
    "game": "isOver moverIn turnIn allDown",
    "playing": "takeStep",
    "log": "Log",
    "outlook": "Outlook finished",
    "review/review": "reviewOf",
    "review/turns": "decisionAt",
    "review/mistakes": "whyBetter",
    "entries": "entry",
    "rules": "legalMoves",
    "sheet": "totalOf",
}
PARTS = ("start", "luck", "choices", "tactics", "unjudged")


def reviews(site, games, careless=False):
    """Each game is its entries. One that is not over is played out."""
    imports = {name: f"{MODEL}/{file}.js" for file, all in NAMES.items() for name in all.split()}
    asked = [[str(site), entries, careless] for entries in games]
    return in_node(
        REVIEW, asked, siteStrategy=Path(__file__).with_name("site_strategy.js"), **imports
    )


def lone_account(site, card, *entries):
    (review,) = reviews(site, [[opening("0", card), *entries]])
    return review["accounts"][0]


@pytest.mark.parametrize(
    "start", [["players 01"], ["players 10"], ["players 0", "target 230"], ["players 302145"]]
)
def test_the_dice_and_the_choices_add_up_to_each_score(site, start):
    first, *rest = start
    games = [[first, f"seed {seed}", *rest] for seed in range(3)]
    for review in reviews(site, games, careless=True):
        careless, *others = accounts = review["accounts"]
        sums = [sum(account[part] for part in PARTS) for account in accounts]
        assert sums == pytest.approx(review["totals"], abs=1e-9)
        assert {mistake["turn"] % 3 for mistake in careless["mistakes"]} == {1}
        assert careless["choices"] < -5
        assert [(other["choices"], other["mistakes"]) for other in others] == [(0, [])] * len(
            others
        )
        if others:
            assert np.sum(review["course"], axis=1) == pytest.approx(1, abs=1e-6)


def test_best_play_for_points_costs_nothing_and_its_luck_averages_nothing(site, query):
    found = reviews(site, [["players 0", f"seed {seed}"] for seed in range(300)])
    accounts = [review["accounts"][0] for review in found]
    ((mean, spread),) = query(
        "SELECT expected, standard_deviation FROM yahtzee_solo WHERE joker = 'forced'"
    )
    assert {account["choices"] for account in accounts} == {0}
    assert accounts[0]["start"] == pytest.approx(mean, abs=0.01)
    luck = np.mean([account["luck"] for account in accounts])
    assert luck == pytest.approx(0, abs=3 * spread / 300**0.5)


def wayward_game(generator):
    """A lone player's entries, and the luck and the choices that Python's solver finds in them."""
    entries, sheet, luck, choices = ["players 0"], (frozenset(BOXES), 0, False), 0, 0
    for _ in BOXES:
        card = dict(zip(("open_boxes", "upper", "yahtzee_scored"), sheet, strict=True))
        card["open_boxes"] = sorted(card["open_boxes"])
        value, dice = yahtzee.expected(**card), [0] * 5
        for left in (2, 1, 0):
            thrown = [generator.randint(1, 6) for die in dice if not die]
            entries.append(f"dice {''.join(map(str, thrown))}")
            dice = [die or thrown.pop(0) for die in dice]
            options = yahtzee.options(dice, rolls_left=left, **card)
            chosen = generator.choice([options[0], *options[:4]])
            luck += options[0].expected - value
            choices += chosen.expected - options[0].expected
            value = chosen.expected
            if chosen.box:
                break
            wanted = list(chosen.keep)
            dice = [wanted.pop(wanted.index(die)) if die in wanted else 0 for die in dice]
            entries.append(f"keep {''.join(str(int(die > 0)) for die in dice)}")
        entries += [f"score {chosen.box}", f"stopped 0 {chosen.box}"]
        placed = slow.placements(sheet, tuple(sorted(dice)), "forced")
        (sheet,) = (after for after, _ in placed if chosen.box not in after[0])
    return entries, luck, choices


def test_luck_and_choices_are_those_that_the_python_solver_finds(site):
    games = [wayward_game(random.Random(seed)) for seed in range(4)]
    found = reviews(site, [entries for entries, *_ in games])
    for (_, luck, choices), review in zip(games, found, strict=True):
        (account,) = review["accounts"]
        assert (account["luck"], account["choices"]) == pytest.approx((luck, choices), abs=0.2)
        assert account["whole"]["turns"] == len(BOXES)
        for mistake in account["mistakes"]:
            assert re.fullmatch(r"That .{12,}\.", mistake["why"])
            assert not re.search("undefined|NaN", mistake["why"])


LAST_TWO = (["large_straight", "chance"], 63, 77, 0)


def test_a_turn_without_its_dice_is_not_judged(site):
    account = lone_account(site, LAST_TWO, "write 0 chance 9", "write 0 large_straight 0")
    assert (account["luck"], account["choices"], account["mistakes"]) == (0, 0, [])
    assert account["start"] + account["unjudged"] == pytest.approx(63 + 35 + 77 + 9)


def test_one_throw_is_not_blamed_for_stopping_unless_it_was_the_only_one(site):
    turns = ["dice 12346", "score chance", "write 0 large_straight 0"]
    unsure = lone_account(site, LAST_TWO, *turns)
    assert (unsure["luck"], unsure["partTurns"]) == (0, 1)
    assert "early" not in [mistake["kind"] for mistake in unsure["mistakes"]]
    sure = lone_account(site, LAST_TWO, *turns, "stopped 0 chance")
    assert ([mistake["kind"] for mistake in sure["mistakes"]], sure["partTurns"]) == (["early"], 0)


def test_a_mended_game_is_reviewed_as_if_it_had_been_kept_rightly(site):
    start = opening("01", LAST_TWO, LAST_TWO)
    ann = ["dice 12346", "keep 11110", "dice 5", "score large_straight"]
    rest = ["dice 66541", "keep 11100", "dice 56", "score chance"]
    rest += ["write 0 chance 20", "write 1 large_straight 0"]
    slipped = ["dice 12341", "keep 11110", "dice 5", "score chance", *rest[:4]]
    slipped += ["move 0 chance 0 large_straight same", *rest[4:], "die 0 large_straight 0 4 6"]
    right, mended = reviews(site, [[start, *ann, *rest], [start, *slipped]])
    assert right == mended
    assert right["accounts"][0]["luck"] > 10


@pytest.mark.parametrize(
    ("card", "entries", "kind", "why"),
    [
        (
            (["large_straight"], 63, 127, 50),
            ["dice 44442", "keep 10001", "dice 116", "score large_straight"],
            "joker",
            r"That lifts the chance of a joker \(five of a kind, worth 100 extra\) .* 31%",
        ),
        (
            (["large_straight"], 63, 77, 0),
            ["dice 44442", "keep 00000", "dice 11266", "score large_straight"],
            "joker",
            r"lifts the chance of a joker \(five of a kind, which fits a lower box\)",
        ),
        (
            (["large_straight", "chance"], 63, 127, 50),
            ["dice 44444", "score chance", "write 0 large_straight 0"],
            "joker",
            "spends the joker on a box that is hard to fill",
        ),
        (
            (["chance"], 63, 127, 50),
            ["dice 11111", "keep 00000", "dice 66655", "score chance"],
            "joker",
            "takes the joker, for a sure 105",
        ),
        (
            (["large_straight"], 63, 127, 50),
            ["dice 23451", "keep 11110", "dice 6", "score large_straight"],
            "late",
            "^That takes a sure 40.$",
        ),
        (
            (["sixes"], 45, 127, 50),
            ["dice 66125", "keep 11001", "dice 66", "keep 11110", "dice 1", "score sixes"],
            "many",
            r"That cuts the risk of losing the bonus \(12 or less in sixes\) from 40% to 33%",
        ),
    ],
)
def test_the_reason_names_the_joker_just_when_that_is_the_point(site, card, entries, kind, why):
    worst, *_ = lone_account(site, card, *entries)["mistakes"]
    assert worst["kind"] == kind
    assert re.search(why, worst["why"]), worst["why"]
