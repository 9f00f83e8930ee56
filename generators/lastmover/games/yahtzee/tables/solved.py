"""The long solves. Each is kept under its own key, so an interrupted build keeps those it finished."""

from functools import cache

from lastmover.core.sampling import seed_for
from lastmover.games.yahtzee.matches import chases, in_turn
from lastmover.games.yahtzee.solve import alternating, distribution, saved
from lastmover.games.yahtzee.solve.rules import Joker
from lastmover.runtime.solves import kept

CHASED = (200, 250, 300, 400)
GAMES = 10_000
DUELS = 20_000


@cache
def mean_play(joker: Joker) -> distribution.MeanPlay:
    """What play for the mean leads to, under the rule `joker`."""
    about = f"Yahtzee's final scores with the joker rule '{joker.label}'"
    return kept(joker.label, distribution.of_empty_card, joker, saved.means(joker), about=about)


@cache
def targets() -> chases.Chases:
    """Play for each target."""
    means = saved.means(Joker.FORCED)
    seeds = {target: seed_for(f"yahtzee/chasing {target}") for target in CHASED}
    return kept("targets", chases.solve_and_play, means, GAMES, seeds, about="Yahtzee for a target")


@cache
def whole_cards() -> in_turn.InTurn:
    """The duel with whole cards in turn."""
    return kept(
        "whole-cards",
        in_turn.solve_and_play,
        saved.means(Joker.FORCED),
        DUELS,
        seed_for("yahtzee/cards in turn: the second adapts"),
        seed_for("yahtzee/cards in turn: the first adapts too"),
        about="Yahtzee with whole cards in turn, in two passes",
    )


@cache
def short_cards() -> alternating.ToWinAlternating:
    """The duel with alternating turns, on the lower boxes."""
    shares = kept("short-cards", alternating.solve, about="Yahtzee with alternating turns")
    return alternating.ToWinAlternating(shares)
