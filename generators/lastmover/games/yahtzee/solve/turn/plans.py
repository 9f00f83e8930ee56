"""One turn in detail: what every keep is worth and which is best, given the worth of each move."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lastmover.games.yahtzee.solve.turn.best_turn import Doubles
from lastmover.games.yahtzee.solve.turn.dice import (
    LARGER,
    N_KEEPS,
    N_ROLLS,
    N_SETS,
    N_SMALLER,
    SMALLER,
    WAYS,
)
from lastmover.games.yahtzee.solve.turn.lanes import (
    WIDTH,
    add,
    divided,
    larger,
    load,
    repeated,
    store,
    times,
    where_larger,
)
from lastmover.games.yahtzee.solve.turn.moves import (
    BOX,
    FIVE_OF,
    IS_JOKER,
    N_MOVES,
    PLAIN,
    after,
    move_for,
)
from lastmover.games.yahtzee.solve.turn.rules import YAHTZEE, Joker
from lastmover.games.yahtzee.solve.turn.states import Whole
from lastmover.games.yahtzee.solve.turn.valuation import Positions, Valuation
from lastmover.runtime.kernels import helper, kernel

Picks = NDArray[np.int16]

#: The shape of a value for each set of dice, in each lane, with each number of rolls left.
BY_SET = (3, N_SETS, WIDTH)
_SMALLER, _LARGER = SMALLER * np.uint16(WIDTH), LARGER * np.uint16(WIDTH)


@helper
def choose_keeps(seen: Doubles, carried: Doubles) -> None:
    """Give each set of dice in `seen` the best value of any set inside it, itself first among equals.

    `carried` has a vector for each set too, and takes that of whichever set is chosen.
    """
    for held in range(1, N_SETS):
        best, with_best = load(seen, held * WIDTH), load(carried, held * WIDTH)
        for index in range(5):
            if index >= N_SMALLER[held]:
                break
            smaller = _SMALLER[held, index]
            with_best = where_larger(load(seen, smaller), best, load(carried, smaller), with_best)
            best = larger(load(seen, smaller), best)
        store(seen, held * WIDTH, best)
        store(carried, held * WIDTH, with_best)


@helper
def _choose_boxes(cards: Whole, joker: int, worth: Doubles, best: Doubles, picks: Doubles) -> None:
    for roll in range(N_ROLLS):
        top, pick, held = repeated(-np.inf), repeated(0.0), N_KEEPS + roll
        for box in range(13):
            move = PLAIN[roll, box]
            pick = where_larger(load(worth, move * WIDTH), top, repeated(float(move)), pick)
            top = larger(load(worth, move * WIDTH), top)
        store(best, held * WIDTH, top)
        store(picks, held * WIDTH, pick)
        for lane in range(len(cards) * (FIVE_OF[roll] >= 0)):  # it may be a joker
            best[held, lane] = -np.inf
            for box in range(13):
                move = move_for(cards[lane], joker, roll, box)
                if move >= 0 and worth[move, lane] > best[held, lane]:
                    best[held, lane], picks[held, lane] = worth[move, lane], move


@helper
def plan(cards: Whole, joker: int, worth: Doubles, values: Doubles, picks: Doubles) -> None:
    """Plan a turn on each of `cards` under `joker`, one in each lane.

    `worth` goes by move and lane, and is minus infinity for a box that is filled. With one or two
    rolls left, `values` gets the worth of keeping exactly each set of dice, and `picks` the best set
    to keep out of it. `picks[0]` gets each roll's best move, and `values[0]` its worth as a first throw.
    """
    best = values[0]
    _choose_boxes(cards, joker, worth, best, picks[0])
    for left in (1, 2):
        value, pick = values[left], picks[left]
        for held in range(N_SETS - 1, -1, -1):
            if held < N_KEEPS:
                sums = repeated(0.0)
                for face in range(6):
                    sums = add(sums, load(best, _LARGER[held, face]))
                store(best, held * WIDTH, divided(sums, repeated(6.0)))
            store(value, held * WIDTH, load(best, held * WIDTH))
            store(pick, held * WIDTH, repeated(float(held)))
        choose_keeps(best, pick)


@helper
def move_chances(picks: Doubles | Picks, chances: Doubles) -> None:
    """Fill `chances` with the chance that a turn ends in each move. `picks` go by rolls left and roll."""
    flow = np.zeros(N_SETS)
    for roll in range(N_ROLLS):
        flow[N_KEEPS + roll] = WAYS[roll] / 7776
    for left in (2, 1):
        for held in range(N_KEEPS, N_SETS):
            chance, flow[held] = flow[held], 0.0
            flow[int(picks[left, held - N_KEEPS])] += chance
        for held in range(N_KEEPS):
            chance, flow[held] = flow[held] / 6, 0.0
            for face in range(6 * (chance > 0)):
                flow[LARGER[held, face]] += chance
    chances.fill(0.0)
    for held in range(N_KEEPS, N_SETS):
        chances[int(picks[0, held - N_KEEPS])] += flow[held]


@kernel
def _after_each_move(joker: int, cards: Whole, totals: Whole) -> Whole:
    """Each move into an open box of `cards`, with their upper `totals`, under the rule `joker`.

    The five rows are the card's place in `cards`, the move, the next card, its total and the gain.
    """
    found, count = np.empty((5, len(cards) * N_MOVES), np.int64), 0
    for row, card in enumerate(cards):
        for move in range(N_MOVES):
            if not card >> BOX[move] & 1 and IS_JOKER[move] <= card >> YAHTZEE & 1:
                found[0, count], found[1, count] = row, move
                found[2, count], found[3, count], found[4, count] = after(
                    card, totals[row], joker, move
                )
                count += 1
    return found[:, :count]


@kernel
def _plans(joker: int, cards: Whole, moves: Doubles, keeps: Doubles, picks: Picks) -> Doubles:
    """Fill `keeps` and `picks` for `cards` under `joker`, and return the worth of each one's turn."""
    worth, chosen = np.zeros((N_MOVES, WIDTH)), np.zeros(BY_SET)
    values = np.zeros(len(keeps) * WIDTH)
    for block in range(len(keeps)):
        first = block * WIDTH
        some = cards[first : first + WIDTH]
        for lane, card in enumerate(some):
            for move in range(N_MOVES):
                worth[move, lane] = -np.inf if card >> BOX[move] & 1 else moves[first + lane, move]
        plan(some, joker, worth, keeps[block], chosen)
        sums, thrown = repeated(0.0), keeps[block, 0]
        for roll in range(N_ROLLS):
            sums = add(sums, times(repeated(WAYS[roll]), load(thrown, (N_KEEPS + roll) * WIDTH)))
            for left in range(3):
                for lane in range(WIDTH):
                    picks[block, left, roll, lane] = chosen[left, N_KEEPS + roll, lane]
        store(values, first, divided(sums, repeated(7776.0)))
    return values[: len(cards)]


@kernel
def _chances(picks: Picks, count: int) -> Doubles:
    """For the first `count` turns in `picks`: the chance of ending in each move."""
    chances = np.empty((count, N_MOVES))
    for turn in range(count):
        move_chances(picks[turn // WIDTH, :, :, turn % WIDTH], chances[turn])
    return chances


@kernel
def legal(card: int, joker: int, roll: int) -> list[int]:
    """For each box of `card`: the move that puts `roll` there under `joker`, or -1."""
    return [move_for(card, joker, roll, box) for box in range(13)]


class Plans(NamedTuple):
    """One turn from each of many positions."""

    #: By position: the worth of each move into an open box.
    moves: Doubles
    #: By position: the worth of the whole turn, before its first throw.
    values: Doubles
    #: As `plan` leaves them, for each `WIDTH` positions in turn. Only whole rolls have picks.
    keeps: Doubles
    picks: Picks

    def pick(self, held: Whole, rolls_left: int) -> Whole:
        """By position: the best set to keep of the roll `held`, or with no `rolls_left` the best move."""
        block, lane = np.divmod(np.arange(len(self.values)), WIDTH)
        return np.asarray(self.picks[block, rolls_left, held - N_KEEPS, lane])

    def worth(self, picks: Whole, rolls_left: int) -> Doubles:
        """By position: what its choice in `picks` is worth, with so many `rolls_left`."""
        positions = np.arange(len(self.values))
        if not rolls_left:
            return self.moves[positions, picks]
        return np.asarray(self.keeps[positions // WIDTH, rolls_left, picks, positions % WIDTH])

    def chances(self) -> Doubles:
        """By position and move: the chance that the turn ends in it."""
        return _chances(self.picks, len(self.values))


def moves_from(joker: Joker, positions: Positions) -> tuple[Whole, Positions]:
    """Every move from `positions` under `joker`, and where it leads. `games` says where it began."""
    row, move, cards, uppers, gains = _after_each_move(
        joker.value, positions.cards, positions.uppers
    )
    return move, Positions(
        cards=cards,
        uppers=uppers,
        leads=positions.leads[row] + gains,
        opponents=positions.opponents[row],
        opponent_uppers=positions.opponent_uppers[row],
        games=row,
    )


def plans_for(joker: Joker, cards: Whole, worth: Doubles) -> Plans:
    """The best turn on each of `cards` under the rule `joker`, given the `worth` of its moves."""
    blocks = -(-len(worth) // WIDTH)
    keeps, picks = np.empty((blocks, *BY_SET)), np.empty((blocks, 3, N_ROLLS, WIDTH), np.int16)
    return Plans(worth, _plans(joker.value, cards, worth, keeps, picks), keeps, picks)


def plan_turns(joker: Joker, positions: Positions, valuation: Valuation) -> Plans:
    """The best turn from each of `positions` under the rule `joker`, judged by `valuation`."""
    moves, moved = moves_from(joker, positions)
    worth = np.zeros((len(positions.cards), N_MOVES))
    worth[moved.games, moves] = valuation.after_moving(moved)
    return plans_for(joker, positions.cards, worth)
