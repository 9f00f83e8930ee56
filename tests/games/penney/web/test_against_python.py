import random

from lastmover import penney
from lastmover.core import sampling
from tests.node import in_node, wins_of_link
from tests.support import agrees


def test_conways_method_matches_the_solver():
    generator, cases = random.Random(1), []
    for _ in range(800):
        one, other = (
            "".join(generator.choices("HT", k=generator.choice([1, 2, 3, 4, 6, 40]))) for _ in "ab"
        )
        other = generator.choice([other, other, other + one, one + other, one[1:] + other, one])
        cases.append((one, other, generator.choice(["1/2", "60%", "0.123", ".5", "2/7", "0", "1"])))
    found = in_node(
        """(one, other, heads) => {
            const { win, draw, loss } = conway(one, other, Ratio.chance(heads));
            return [win, draw, loss].map(String);
        }""",
        cases,
        conway="games/penney/web/model/conway.js",
        Ratio="site/web/model/fractions.js",
    )
    for (one, other, heads), theirs in zip(cases, found, strict=True):
        race = penney.race(one, other, p_heads=heads)
        assert theirs == [str(race.win[0]), str(race.draw), str(race.win[1])], (one, other, heads)


def test_a_released_link_replays_a_million_games_that_agree_with_the_solver():
    link = {"sequence": "TTH", "opponent": "THH", "trials": "1000000", "seed": "2026"}
    wins = wins_of_link("penney", link)
    assert wins == 666_820
    assert agrees(sampling.proportion(wins, 10**6, 0), penney.race("TTH", "THH").win[0])
