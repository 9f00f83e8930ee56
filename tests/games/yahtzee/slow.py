"""An obvious Yahtzee solver in fractions, for endgames. It shares nothing with the real one.

A sheet is (open boxes, upper total, whether the Yahtzee box holds 50).
"""

from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import combinations, product

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
FIXED = {"full_house": 25, "small_straight": 30, "large_straight": 40}


def points(dice, box):
    counts, text = sorted(Counter(dice).values()), "".join(map(str, sorted(set(dice))))
    if box in UPPER:
        return sum(die for die in dice if die == UPPER.index(box) + 1)
    made = {
        "three_of_a_kind": counts[-1] > 2,
        "four_of_a_kind": counts[-1] > 3,
        "full_house": counts == [2, 3],
        "small_straight": any(run in text for run in ("1234", "2345", "3456")),
        "large_straight": text in ("12345", "23456"),
        "yahtzee": len(counts) == 1,
        "chance": True,
    }[box]
    return made * (FIXED | {"yahtzee": 50}).get(box, sum(dice))


@cache
def placements(sheet, dice, rule):
    """Each (next sheet, gain) that the rules allow."""
    boxes, upper, fifty = sheet
    joker, own = (
        rule != "none" and len(set(dice)) == 1 and "yahtzee" not in boxes,
        UPPER[dice[0] - 1],
    )
    allowed = boxes
    if joker and rule == "forced":
        allowed = {own} if own in boxes else (boxes - set(UPPER) or boxes)
    found = []
    for box in allowed:
        scored = FIXED[box] if joker and own not in boxes and box in FIXED else points(dice, box)
        total = upper + scored * (box in UPPER)
        gain = scored + 100 * (joker and fifty) + 35 * (upper < 63 <= total)
        found.append(((boxes - {box}, min(total, 63), fifty or scored == 50), gain))
    return found


@cache
def throws(kept):
    faces = product(range(1, 7), repeat=5 - len(kept))
    return Counter(tuple(sorted(kept + rest)) for rest in faces)


KEEPS = {
    roll: {kept for size in range(6) for kept in combinations(roll, size)} for roll in throws(())
}


def turn(sheet, rule, worth):
    """The value of a turn, where `worth(next sheet, gain)` values its end."""
    worth = cache(worth)
    rolls = {roll: F(max(worth(*end) for end in placements(sheet, roll, rule))) for roll in KEEPS}
    if len(set(rolls.values())) == 1:
        return rolls[1, 1, 1, 1, 1]
    for _ in range(3):
        kept = {
            keep: sum(ways * rolls[roll] for roll, ways in throws(keep).items())
            / throws(keep).total()
            for keep in set().union(*KEEPS.values())
        }
        rolls = {roll: max(kept[keep] for keep in keeps) for roll, keeps in KEEPS.items()}
    return kept[()]


def turn_of_many(sheet, seat, shares):
    """Every seat's share, if the one in `seat` plays for its own; `shares` is as `turn`'s `worth`."""

    def best(options):
        return max(options, key=lambda each: each[seat])

    def mixed(keep):
        weighted = ([ways * share for share in rolls[roll]] for roll, ways in throws(keep).items())
        return [sum(each) / throws(keep).total() for each in zip(*weighted, strict=True)]

    shares = cache(shares)
    rolls = {
        roll: best(shares(*end) for end in placements(sheet, roll, "forced")) for roll in KEEPS
    }
    if len(set(rolls.values())) == 1:
        return rolls[1, 1, 1, 1, 1]
    for _ in range(2):
        kept = {keep: mixed(keep) for keep in set().union(*KEEPS.values())}
        rolls = {roll: best(kept[keep] for keep in keeps) for roll, keeps in KEEPS.items()}
    return tuple(mixed(()))


def fresh(boxes):
    return frozenset(boxes), 0, False


@cache
def mean(sheet, rule):
    return turn(sheet, rule, lambda after, gain: gain + mean(after, rule)) if sheet[0] else 0


@cache
def chase(sheet, lead, level):
    """The best chance of ending with a positive lead; ending level is worth `level`."""
    if not sheet[0]:
        return level if lead == 0 else int(lead > 0)
    return turn(sheet, "forced", lambda after, gain: chase(after, lead + gain, level))


def cards_in_turn(boxes):
    @cache
    def first(sheet, score):
        if not sheet[0]:
            return 1 - chase(fresh(boxes), -score, F(1, 2))
        return turn(sheet, "forced", lambda after, gain: first(after, score + gain))

    return 1 - first(fresh(boxes), 0)


@cache
def alternating(mover, other, lead):
    """The mover's share."""
    if not mover[0]:
        return F(1, 2) if lead == 0 else int(lead > 0)
    return turn(mover, "forced", lambda after, gain: 1 - alternating(other, after, -lead - gain))
