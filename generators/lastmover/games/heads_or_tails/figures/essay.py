"""The charts that stand in for the pub's stages."""

import altair as alt

from lastmover.site.drawing import (
    FIRST,
    LAST,
    MUTED,
    Canvas,
    Layer,
    across,
    bars,
    chart,
    colours,
    down,
    stack,
    upright,
)


@chart(
    "heads_or_tails.thinning",
    """
    SELECT CASE flips WHEN 0 THEN 'At the start' ELSE 'After flip ' || flips END AS moment,
           players / 2 ** flips AS standing
    FROM heads_or_tails, range(6) AS rounds(flips) WHERE players = 45 AND bias = 0.5 ORDER BY flips
""",
    tip="{moment} · About {standing:number} standing",
)
def thinning(canvas: Canvas) -> Layer:
    x = across("standing", "People standing, if half sit each time", (0, 50))
    y = down("moment", order=canvas.distinct("moment"))
    return bars(canvas, x, y, MUTED, alt.Text("standing:Q", format=".0f"))


@chart(
    "heads_or_tails.sides",
    """
    SELECT 'Join the ' || (players - 1) AS choice, 100 * win / 2 AS nights_in_100
    FROM heads_or_tails WHERE bias = 0.5 AND players - 1 IN (17, 27) ORDER BY players
""",
    tip="{choice} · Wins {nights_in_100:number 1} nights in 100",
)
def sides(canvas: Canvas) -> Layer:
    x = across("nights_in_100", "Nights in 100 that you win from there", (0, 6))
    y = down("choice", order=canvas.distinct("choice"))
    return bars(canvas, x, y, LAST, alt.Text("nights_in_100:Q", format=".1f"), step=36)


@chart(
    "heads_or_tails.pound",
    """
    SELECT player, win * players / 2 AS brings_back FROM (
        SELECT 1, 'Calling at random', players, win FROM heads_or_tails_random
        WHERE players = 45 AND all_wrong = 'replay'
        UNION ALL
        SELECT 2, 'Smaller side,|room of ' || players, players, win FROM heads_or_tails
        WHERE players IN (45, 200) AND bias = 0.5
        UNION ALL
        SELECT 3, 'Room of 45,|with a copycat', players, win FROM heads_or_tails_copiers
        WHERE players = 45 AND copiers = 1
    ) AS pubs(position, player, players, win) ORDER BY position, players
""",
    tip="{player} · £1 brings back {brings_back:pounds}",
)
def pound(canvas: Canvas) -> Layer:
    money = "'£' + format(datum.value, '.2f')"
    x = across("brings_back", "What £1 brings back", (0, 1.4), values=[0, 0.5, 1], labelExpr=money)
    names = canvas.distinct("player")
    looks = colours("player", dict.fromkeys(names, LAST) | {names[0]: FIRST})
    sums = alt.Text("brings_back:Q", format=".2f")
    drawn = bars(canvas, x, down("player", order=names), looks, sums)
    return stack(upright(1, "break even"), drawn).properties(height=alt.Step(38))
