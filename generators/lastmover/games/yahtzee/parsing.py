"""Read a position as a player would describe it, and refuse one that cannot arise."""

import re
from collections.abc import Iterable

from lastmover.core.errors import InputError
from lastmover.core.inputs import quoted, whole
from lastmover.games.yahtzee.solve.card import Card
from lastmover.games.yahtzee.solve.rules import BOXES, UPPER, UPPER_BOXES, Joker, upper_totals


def _read_joker(name: str) -> Joker:
    for rule in Joker:
        if name == rule.label:
            return rule
    raise InputError(f"the joker rule must be forced, free or none, not {quoted(name)}")


def _read_boxes(filled: str | Iterable[str]) -> frozenset[str]:
    if not isinstance(filled, Iterable):
        raise InputError(f"the filled boxes must be a list of names, not {quoted(filled)}")
    boxes: set[str] = set()
    for typed in filled.split(",") if isinstance(filled, str) else filled:
        name = re.sub(r"[\s-]+", "_", typed.strip().lower()) if isinstance(typed, str) else "?"
        if not name:
            continue
        if name not in BOXES:
            raise InputError(f"there is no box {quoted(typed)}; the boxes are {', '.join(BOXES)}")
        if name in boxes:
            raise InputError(f"the box {name} is listed as filled twice")
        boxes.add(name)
    return frozenset(boxes)


def _read_upper(upper: int | str, filled: frozenset[str]) -> int:
    total = whole(upper, "the upper total", 0, 105)
    possible = upper_totals(Card(filled).number & UPPER)
    if total not in possible:
        boxes = ", ".join(box for box in UPPER_BOXES if box in filled) or "none"
        nearest = min(possible, key=lambda other: (abs(other - total), other))
        raise InputError(
            f"the filled upper boxes ({boxes}) cannot give an upper total of {total}; "
            f"the nearest that they can is {nearest}"
        )
    return total


def read_card(
    filled: str | Iterable[str], upper: int | str, yahtzee_scored: bool, joker: str
) -> Card:
    """A card whose `filled` boxes are named, and whose upper ones total `upper`.

    `yahtzee_scored` says that its Yahtzee box holds 50, and `joker` names its rule.

    >>> sorted(read_card("Ones, full house", 3, False, "forced").filled)
    ['full_house', 'ones']
    """
    rule, boxes = _read_joker(joker), _read_boxes(filled)
    if yahtzee_scored and "yahtzee" not in boxes:
        raise InputError("the yahtzee box cannot hold 50 unless it is listed as filled")
    return Card(boxes, _read_upper(upper, boxes), bool(yahtzee_scored), rule)


def read_dice(dice: str | Iterable[int]) -> tuple[int, ...]:
    """Five `dice`, as text or a list, in order.

    >>> {read_dice(typed) for typed in ("6,1,6,1,6", "1 1 6 6 6", "11666", [1, 1, 6, 6, 6])}
    {(1, 1, 6, 6, 6)}
    """
    if not isinstance(dice, Iterable):
        raise InputError(f"the dice must be a list of five faces, not {quoted(dice)}")
    faces: list[int | str] = [*(re.findall(r"[^\s,]+", dice) if isinstance(dice, str) else dice)]
    if len(faces) == 1 and isinstance(faces[0], str):
        faces = [*faces[0]]
    if len(faces) != 5:
        raise InputError(f"Yahtzee is played with five dice, not {len(faces):,}")
    return tuple(sorted(whole(face, "each die", 1, 6) for face in faces))
