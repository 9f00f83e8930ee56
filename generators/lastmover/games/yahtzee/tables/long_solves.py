"""The long solves. Each is kept under its own key, so an interrupted build keeps those it finished.

The two passes for whole cards in turn keep only the games that they steer, so editing the simulator,
`core/sampling.py` or `DUELS` repeats them.
"""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from lastmover.core.sampling import seed_for
from lastmover.games.yahtzee.matches import (
    at_a_table,
    chases,
    in_turn,
    page_errors,
    page_player,
    perfect_rival,
    rules_of_thumb,
    styles,
)
from lastmover.games.yahtzee.matches.luck import Record
from lastmover.games.yahtzee.matches.players import FinalScores
from lastmover.games.yahtzee.matches.styles import MEAN, WIN
from lastmover.games.yahtzee.solve import cached
from lastmover.games.yahtzee.solve.rivals import alternating
from lastmover.games.yahtzee.solve.solo import distribution
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.rules import BOXES, Joker
from lastmover.runtime.solves import cached_solve

Value = TypeVar("Value")

CHASED = (200, 250, 300, 400)
GAMES = 10_000
DUELS = 20_000
#: Games with alternating turns, by the first and the second player's style. Short cards get half.
MATCH_GAMES = {(WIN, WIN): 16_000, (MEAN, WIN): 10_000, (WIN, MEAN): 10_000}
#: Games in which rules of thumb are tried.
TRIED = 10_000
#: Games whose last rounds are solved, to check the page.
CHECKED = 250
#: Games in which all play to win, by the number of players. A larger table's shares vary less.
TABLE_GAMES = {2: 2304, 3: 3840, 4: 3072, 5: 2304, 6: 2304}
#: Games for each seat that a lone player to win can have; and on each short card.
LONE_GAMES, SHORT_GAMES = 192, 8192


def _cached(name: str, solve: Callable[..., Value], *arguments: object) -> Value:
    return cached_solve(name, solve, *arguments, about="Yahtzee")


@cache
def mean_play(joker: Joker) -> distribution.MeanPlay:
    """What play for the mean leads to, under the rule `joker`."""
    return _cached(joker.label, distribution.of_empty_card, joker, cached.means(joker))


@cache
def chased() -> dict[int, FinalScores]:
    """By target: the scores of a player who chases it."""
    seeds = {target: seed_for(f"yahtzee/chasing {target}") for target in CHASED}
    return _cached("chases", chases.play, GAMES, seeds)


@cache
def whole_cards() -> in_turn.InTurn:
    """The duel with whole cards in turn."""
    return _cached(
        "whole-cards",
        in_turn.solve_and_play,
        cached.means(Joker.FORCED),
        DUELS,
        seed_for("yahtzee/cards in turn: the second adapts"),
        seed_for("yahtzee/cards in turn: the first adapts too"),
    )


@cache
def short_cards() -> alternating.ToWinAlternating:
    """The duel with alternating turns, on the lower boxes."""
    return _cached("short-cards", alternating.solve_short_cards)


@cache
def match(boxes: tuple[str, ...], first: str, second: str) -> tuple[Record, int]:
    """Games on these open `boxes` between the styles `first` and `second`, and their seed."""
    name = f"{len(boxes)}-{first}-{second}"
    seed, trials = seed_for(f"yahtzee/match {name}"), MATCH_GAMES[first, second]
    trials //= 1 if boxes == BOXES else 2
    return _cached(name, styles.played, boxes, first, second, trials, seed), seed


def exact_match(boxes: tuple[str, ...], upper: int, first: str, second: str) -> float:
    """The second player's exact share, as `styles.exact_share` takes `boxes`, `upper`, `first`, `second`."""
    name = f"{Card.with_open(boxes).number}-{upper}-{first}-{second}"
    return _cached(name, styles.exact_share, boxes, upper, first, second)


def page_shares(boxes: tuple[str, ...], upper: int) -> dict[int, float]:
    """By seat: the share of the player in the page against perfect play, from `boxes` and `upper`."""
    name = f"{Card.with_open(boxes).number}-{upper}"
    return _cached(name, page_player.against_perfect_play, boxes, upper)


def page_chances() -> page_errors.Chances:
    """The chances that the page gives in the last rounds of some games, beside the exact ones."""
    return _cached("chances", page_errors.measure, CHECKED, seed_for("yahtzee/the page's chances"))


@cache
def dilemmas() -> rules_of_thumb.Trial:
    """The occasions for the rules of thumb."""
    seed = seed_for("yahtzee/rules of thumb")
    return _cached("dilemmas", rules_of_thumb.try_out, TRIED, seed)


def _table_games(
    name: str, boxes: tuple[str, ...], upper: int, seats: tuple[str, ...], trials: int
) -> tuple[at_a_table.Games, int]:
    seed = seed_for(f"yahtzee/table {name}")
    return _cached(name, at_a_table.played, boxes, upper, seats, trials, seed), seed


@cache
def all_to_win(players: int) -> tuple[at_a_table.Games, int]:
    """Whole games between so many `players` to win, and their seed."""
    return _table_games(f"{players}", BOXES, 0, (WIN,) * players, TABLE_GAMES[players])


@cache
def one_to_win(players: int) -> list[at_a_table.Games]:
    """For each seat among so many `players`: whole games in which all the others play for the mean."""
    seeds = tuple(seed_for(f"yahtzee/table {players}, seat {seat}") for seat in range(players))
    return _cached(f"{players}-one-to-win", at_a_table.one_to_win, LONE_GAMES, seeds)


def three_on_short_cards(
    boxes: tuple[str, ...], upper: int
) -> tuple[perfect_rival.ShortGame, at_a_table.Games]:
    """The game for three from these open `boxes` and this `upper` total: solved, and played to win."""
    name = f"{Card.with_open(boxes).number}-{upper}"
    games, _ = _table_games(f"3-on-{name}", boxes, upper, (WIN,) * 3, SHORT_GAMES)
    return _cached(name, perfect_rival.solve, boxes, upper, 3), games
