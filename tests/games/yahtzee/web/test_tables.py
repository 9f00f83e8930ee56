"""The script at tables of three to six, against Python's player on the same levels."""

import random
from pathlib import Path

import numpy as np
import pytest

from lastmover import yahtzee
from lastmover.games.yahtzee.solve.rivals import quantiles
from lastmover.games.yahtzee.solve.seats import player
from lastmover.games.yahtzee.solve.seats.seating import Tables
from lastmover.games.yahtzee.solve.targets.rows import Rows
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.lanes import WIDTH
from lastmover.games.yahtzee.solve.turn.plans import moves_from
from lastmover.games.yahtzee.solve.turn.position import Position
from lastmover.games.yahtzee.solve.turn.ranking import Adviser
from lastmover.games.yahtzee.solve.turn.rules import Joker
from lastmover.games.yahtzee.solve.turn.states import N_STATES, numbered
from tests.games.yahtzee.positions import any_table, as_given, choice_of, table_in_script
from tests.node import in_node

MODEL = "games/yahtzee/web/model"
RATED = """(site, players, dice, left) => {
    const rating = finished(rate(siteStrategy(site), positionAmong(players)));
    const options = rating.options(dice, left);
    const after = options.slice(0, 3).map(({ choice }) => rating.shares(choice, left));
    return { exact: rating.exact, shares: rating.shares(), options, after };
}"""


class Levels:
    """The curves that the download stands for, for all the cards in one turn of some tables."""

    def __init__(self, tables):
        _, moved = moves_from(Joker.FORCED, tables.positions())
        states = np.union1d(moved.states, numbered(tables.cards, tables.uppers))
        points = quantiles.points()
        self.rows = Rows(*np.zeros((3, N_STATES), np.int64))
        self.rows.low[states] = -1 - points[states, -1]
        self.curves = np.zeros(self.rows.place(states), np.float32)
        for state in states:
            needs = -np.arange(self.rows.low[state] - WIDTH, WIDTH + 1)
            chances = (points[state] >= needs[:, np.newaxis]) @ quantiles.WEIGHTS
            self.curves[self.rows.start[state] - WIDTH :][: len(needs)] = chances
        self.curves.flags.writeable = False

    def in_turn_of(self, cards):
        return self.curves


def rated(site, games):
    """The script's answers, with shares in seating order and options by Python's `Choice`."""
    asked = [
        [str(site), table_in_script(cards, totals), dice, left]
        for cards, totals, dice, left in games
    ]
    answers = in_node(
        RATED,
        asked,
        rate=f"{MODEL}/judge.js",
        positionAmong=f"{MODEL}/judge.js",
        finished=f"{MODEL}/outlook.js",
        siteStrategy=Path(__file__).with_name("site_strategy.js"),
    )
    for (cards, totals, _, _), answer in zip(games, answers, strict=True):
        mover = Tables.of(cards, totals).mover
        answer["shares"] = np.roll(answer["shares"], mover)
        answer["options"] = {
            choice_of(option["choice"], cards[mover]): option["value"]
            for option in answer["options"]
        }
    return zip(games, answers, strict=True)


def any_games(seed, sizes, lengths):
    generator, games = random.Random(seed), []
    for players in sizes:
        for turns in lengths:
            dice = generator.choices(range(1, 7), k=5)
            dice = dice[:1] * 5 if generator.random() < 0.25 else dice
            games.append((*any_table(generator, players, turns), dice, generator.randrange(3)))
    return games


def test_the_script_is_the_player_at_a_table(site):
    games = any_games(1, [3, 4, 5, 6] * 2, [1, 1, *range(1, 14)])
    games += [([Card.with_open(["chance"])] * 6, [9] * 6, [4, 4, 5, 5, 5], 1)]
    for (cards, totals, dice, left), answer in rated(site, games):
        tables = Tables.of(cards, totals)
        judge = player.judge(tables, Levels(tables))
        position = Position(cards[tables.mover], totals[tables.mover])
        known = dict(Adviser(position, judge).options(dice, left))
        assert answer["exact"] == (tables.rounds_left == 1)
        noise = 1e-12 if answer["exact"] else 1e-6
        assert answer["options"] == pytest.approx(known, abs=noise)
        # Among options that are as good for the mover, each takes its own.
        shares = judge.shares(Adviser(position, player.ToWin(judge)).plans.chances())[0]
        assert answer["shares"] == pytest.approx(shares, abs=1e-7 if answer["exact"] else 1e-5)
        for shares, own in zip(answer["after"], answer["options"].values(), strict=False):
            assert (sum(shares), shares[0]) == pytest.approx((1, own), abs=1e-7)


def test_the_scripts_shares_are_near_those_of_the_export(site):
    errors = []
    for (cards, totals, _, _), answer in rated(site, any_games(2, [3, 4, 5, 6], range(2, 14))):
        errors.extend(abs(answer["shares"] - yahtzee.table_shares(as_given(cards, totals)).shares))
    assert np.quantile(errors, 0.85) < 0.01
    assert max(errors) < 0.04
