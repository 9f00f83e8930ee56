"""Condense a seat's best turns, one for every standing, into a few rules."""

from itertools import groupby
from typing import Any

from lastmover.games.reroll.solve.seats import START, Standing, Turn

MOST_RULES = 4  # in one printed line; a longer list is summed up


def _kind(top: int, threshold: int) -> int | str:
    if threshold > top or not top:
        return threshold
    return "unless_ahead" if threshold == top else "if_behind"


def rules(turns: dict[Standing, Turn]) -> list[dict[str, Any]]:
    """Runs of top scores that a seat's `turns` play alike.

    `rethrow` is a threshold, or a word for one that follows the top score: `unless_ahead` or
    `if_behind`.
    """
    found = []
    for tied in sorted({tied for _, tied in turns}):
        tops = sorted(top for top, holders in turns if holders == tied)
        for index in range(len(turns[tops[0], tied].thresholds)):
            kinds = [(top, _kind(top, turns[top, tied].thresholds[index])) for top in tops]
            for kind, group in groupby(kinds, key=lambda pair: pair[1]):
                run = [top for top, _ in group]
                found.append(
                    {
                        "leaders": tied,
                        "rethrows_left": index + 1,
                        "top_from": run[0],
                        "top_to": run[-1],
                        "rethrow": kind,
                    }
                )
    return found


def _phrase(rule: dict[str, Any]) -> str:
    kind = rule["rethrow"]
    if isinstance(kind, str):
        return f"rethrow {kind.replace('_', ' ')}"
    return f"rethrow {kind} or less" if kind else "keep anything"


def _span(first: dict[str, Any], last: dict[str, Any]) -> str:
    low, high = first["top_from"], last["top_to"]
    return f"top score {low}" if low == high else f"top score {low} to {high}"


def in_words(turns: dict[Standing, Turn]) -> list[str]:
    """How a seat's `turns` play against a sole leader."""
    lines = []
    alone = [rule for rule in rules(turns) if rule["leaders"] <= 1]
    for left in sorted({rule["rethrows_left"] for rule in alone}, reverse=True):
        now = [rule for rule in alone if rule["rethrows_left"] == left]
        heading = "  with 1 rethrow left:" if left == 1 else f"  with {left} rethrows left:"
        if START in turns:
            lines.append(f"{heading} {_phrase(now[0])}")
            continue
        lines.append(heading)
        numbered = [rule for rule in now if isinstance(rule["rethrow"], int)]
        if len(numbered) > MOST_RULES:
            first, last = numbered[0], numbered[-1]
            lines.append(
                f"    {_span(first, last)}: {_phrase(first)}, easing to {last['rethrow']} "
                "as the top score rises (--json has each step)"
            )
            now = [rule for rule in now if rule["top_from"] > last["top_to"]]
        lines += [f"    {_span(rule, rule)}: {_phrase(rule)}" for rule in now]
    if any(tied > 1 for _, tied in turns) and lines:
        lines.append("  (that is against a sole leader; --json also covers a shared lead)")
    return lines or ["  no rethrows, so nothing to decide"]
