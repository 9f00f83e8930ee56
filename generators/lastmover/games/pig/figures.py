"""Charts of Pig."""

import altair as alt

from lastmover.site.drawing import (
    FIRST,
    LAST,
    Canvas,
    Layer,
    across,
    bars,
    chart,
    colours,
    down,
    level,
    lines,
    stack,
    up,
    upright,
)

LAST_OF_TWO = "FROM pig_seats WHERE players = 2 AND sides = 6 AND seat = 2"


@chart(
    "pig.endings",
    f"""
    SELECT CASE ending WHEN 'first' THEN 'First to 100' WHEN 'finish' THEN 'To 100, finishing|the round'
           ELSE if(rounds = 1, 'One turn each', rounds || ' turns each') END AS game, share
    {LAST_OF_TWO} AND (target = 100 OR rounds IN (1, 5)) ORDER BY share
""",
    tip="{game} · The last player gets {share:percent}",
)
def endings(canvas: Canvas) -> Layer:
    return _last_shares(canvas)


def _last_shares(canvas: Canvas) -> Layer:
    x = across("share", "The last player's share", (0, 0.85), format="%", tickCount=4)
    looks = {row["game"]: LAST if row["share"] > 0.5 else FIRST for row in canvas.rows}
    y = down("game", order=list(looks))
    shares = bars(canvas, x, y, colours("game", looks), alt.Text("share:Q", format=".1%"))
    return stack(upright(0.5, "even"), shares).properties(height=alt.Step(38))


@chart(
    "pig.targets",
    f"""
    SELECT if(ending = 'first', 'First there wins', 'Round is finished') AS ending, target, share
    {LAST_OF_TWO} AND target % 10 = 0 ORDER BY ending, target
""",
    tip="{ending}, to {target} · The last player gets {share:percent}",
)
def targets(canvas: Canvas) -> Layer:
    x = across("target", "Target", (0, 200), tickCount=5)
    y = up("share", "The last player's share", (0.25, 0.7), format="%", tickCount=5)
    under = ["First there wins"]
    curves = lines(canvas, x, y, "ending", [FIRST, LAST], named_at=[120, 120], under=under)
    return stack(level(0.5, "even"), curves)


@chart(
    "pig.one_rule",
    f"""
    SELECT if(ending = 'first', 'First to 15', 'To 15, finishing|the round') AS game, share
    {LAST_OF_TWO} AND target = 15 ORDER BY share
""",
    tip="{game} · The last player gets {share:percent}",
)
def one_rule(canvas: Canvas) -> Layer:
    return _last_shares(canvas)
