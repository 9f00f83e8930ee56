"""Seeded positions of every length, a quarter of them with five of a kind."""

import random
from typing import NamedTuple

from lastmover.games.yahtzee.solve import cached
from lastmover.games.yahtzee.solve.seats.seating import Tables
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.position import Choice, Position
from lastmover.games.yahtzee.solve.turn.rules import BOXES, UPPER_BOXES, Joker
from lastmover.games.yahtzee.two_cards import possible_totals


class Case(NamedTuple):
    position: Position
    dice: list[int]
    rolls_left: int


def any_card(generator, turns):
    filled = frozenset(generator.sample(BOXES, len(BOXES) - turns))
    faces = [face for face, box in enumerate(UPPER_BOXES, 1) if box in filled]
    upper = sum(face * generator.choice([0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5]) for face in faces)
    return Card(filled, upper, "yahtzee" in filled and generator.random() < 0.5)


def to_come(card):
    return cached.means(Joker.FORCED)[card.number, card.toward_bonus]


def cases(count, *, alone, seed):
    """Leads leave the result in doubt. A lone player's is their score less the score to beat."""
    generator = random.Random(seed)
    for number in range(count):
        turns = 1 + number % len(BOXES)
        card = any_card(generator, turns)
        opponent = any_card(generator, 0 if alone else turns - generator.randrange(2))
        lead = round(to_come(opponent) - to_come(card) + generator.gauss(0, 12 * turns**0.5))
        dice = generator.choices(range(1, 7), k=5)
        dice = dice[:1] * 5 if generator.random() < 0.25 else dice
        yield Case(Position(card, lead, opponent), dice, generator.randrange(3))


def any_table(generator, players, turns):
    """Cards in seating order, with `turns` open for the mover, and totals that leave it in doubt."""
    mover = generator.randrange(players)
    cards = [any_card(generator, turns - (seat < mover)) for seat in range(players)]
    totals = []
    for card in cards:
        near = 250 - to_come(card) + generator.gauss(0, 8 * turns**0.5)
        totals.append(min(possible_totals(card), key=lambda total: (abs(total - near), total)))
    return cards, totals


def as_given(cards, totals):
    return [
        {
            "open_boxes": card.open_boxes,
            "upper": card.upper,
            "yahtzee_scored": card.yahtzee_scored,
            "total": total,
        }
        for card, total in zip(cards, totals, strict=True)
    ]


def in_script(card):
    boxes = sum(1 << BOXES.index(box) for box in card.open_boxes)
    return {"open": boxes, "upper": card.toward_bonus, "fifty": card.yahtzee_scored}


def table_in_script(cards, totals):
    """The players as `positionAmong` takes them: in the order of play, from the mover."""
    seats = [{"card": in_script(c), "total": t} for c, t in zip(cards, totals, strict=True)]
    mover = Tables.of(cards, totals).mover
    return seats[mover:] + seats[:mover]


def choice_of(choice, card):
    if "keep" in choice:
        return Choice(tuple(choice["keep"]), None, None)
    move = choice["move"]
    extra = 100 * (move["joker"] and card.yahtzee_scored)
    return Choice(None, BOXES[move["box"]], move["points"] + extra)
