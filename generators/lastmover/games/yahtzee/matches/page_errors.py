"""The long solve that checks the chances in the page: the last rounds of real games, solved."""

from typing import NamedTuple

import numpy as np

from lastmover.games.yahtzee.matches import styles
from lastmover.games.yahtzee.matches.players import Player, fresh_sheets, sets_of
from lastmover.games.yahtzee.simulate import Flags, Numbers, Sheets
from lastmover.games.yahtzee.solve.rivals import alternating, pairs, quantiles
from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.plans import plan_turns
from lastmover.games.yahtzee.solve.turn.position import Position
from lastmover.games.yahtzee.solve.turn.rules import BOXES, Joker
from lastmover.games.yahtzee.solve.turn.valuation import Positions, Valuation
from lastmover.runtime.threads import in_threads

ROUNDS = 4


class Turn(NamedTuple):
    position: Position
    #: The solver's number for the roll after each throw.
    rolls: list[int]


class Chances(NamedTuple):
    """By moment. Shares are the mover's."""

    games: Numbers
    #: From 1 to 13.
    turns: Numbers
    #: The page solves it.
    solved: Flags
    given: Doubles
    exact: Doubles


class _Noted(Player):
    """Remembers the rolls that it is asked about."""

    rolls: tuple[Numbers, ...] = ()

    def pick(self, dice: Numbers, rolls_left: int) -> Numbers:
        self.rolls += (sets_of(dice),)
        return super().pick(dice, rolls_left)


def _card(sheets: Sheets, game: int) -> Card:
    filled = frozenset(np.array(BOXES)[sheets.filled[game]].tolist())
    return Card(filled, int(sheets.upper[game]), bool(sheets.armed[game]))


def last_turns(trials: int, seed: int) -> list[list[Turn]]:
    """By game: the turns of the last rounds, in `trials` games from `seed` between players to win."""
    generator, win = np.random.default_rng(seed), styles.player(styles.WIN)
    one, other = fresh_sheets(Card(), trials), fresh_sheets(Card(), trials)
    games: list[list[Turn]] = [[] for _ in range(trials)]
    for own, theirs in [(one, other), (other, one)] * len(BOXES):
        leads, player = (own.score - theirs.score).tolist(), _Noted(win, own, theirs)
        late = range(trials) if np.sum(~own.filled[0]) <= ROUNDS else ()
        positions = [Position(_card(own, game), leads[game], _card(theirs, game)) for game in late]
        own.take_turn(player, generator)
        for game, position in enumerate(positions):
            games[game].append(Turn(position, [int(rolls[game]) for rolls in player.rolls]))
    return games


def _shares(turn: Turn, valuation: Valuation) -> list[float]:
    """By `valuation`: the share before `turn`, and that of the best option after each throw."""
    plans = plan_turns(Joker.FORCED, Positions.of(turn.position), valuation)
    shares = [plans.values[0]]
    for left, roll in zip((2, 1, 0), turn.rolls, strict=True):
        shares.append(plans.worth(plans.pick(np.array([roll]), left), left)[0])
    return shares


def measure(trials: int, seed: int) -> Chances:
    """Every moment in the last rounds of `trials` games from `seed`."""
    games = last_turns(trials, seed)
    quantiles.points()

    def check(game: int) -> list[tuple[int, int, bool, float, float]]:
        perfect = alternating.solve(pairs.halves(games[game][0].position))
        moments, solved = [], False
        for turn in games[game]:
            solved = solved or quantiles.page_solves(turn.position)  # what follows is smaller
            exact = _shares(turn, perfect)
            given = exact if solved else _shares(turn, quantiles.ByQuantiles(perfect))
            number = len(turn.position.card.filled) + 1
            moments += [(game, number, solved, *both) for both in zip(given, exact, strict=True)]
        return moments

    moments = [moment for game in in_threads(check, range(trials)) for moment in game]
    return Chances(*map(np.array, zip(*moments, strict=True)))
