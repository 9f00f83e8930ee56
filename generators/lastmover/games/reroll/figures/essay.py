"""The dice duel at its simplest: two hands, and two aims."""

import altair as alt

from lastmover.site.drawing import LAST, MUTED, Canvas, Layer, across, bars, chart, down, grouped


@chart(
    "reroll.two_hands",
    """
    SELECT format('Your {} against {}:|{}', thrown, target, choice) AS play,
           100 * CASE choice WHEN 'keep' THEN (thrown > target)::INT
                 ELSE (SELECT avg((score > target)::INT) FROM reroll_targets WHERE sides = 100) END
               AS wins_in_100
    FROM (VALUES (88, 81), (19, 26)) AS hands(target, thrown),
         (VALUES ('keep'), ('throw again')) AS choices(choice)
    ORDER BY target DESC, choice
""",
    tip="{play} · Wins {wins_in_100:number} in 100",
)
def two_hands(canvas: Canvas) -> Layer:
    x = across("wins_in_100", "Duels in 100 that you win", (0, 115), values=[0, 50, 100])
    y = down("play", order=canvas.distinct("play"))
    return bars(canvas, x, y, LAST, alt.Text("wins_in_100:Q", format=".0f"), step=36)


@chart(
    "reroll.two_aims",
    """
    SELECT measure, aim, value FROM reroll_thresholds, LATERAL (VALUES
        ('Average|score', 'For points', mean), ('Average|score', 'To win', second_mean),
        ('Wins|in 100', 'For points', 100 * (
            SELECT sum(a.first_chance * b.first_chance * (1 + sign(a.score - b.score)) / 2)
            FROM reroll_scores a JOIN reroll_scores b USING (sides, threshold)
            WHERE a.sides = 100 AND a.threshold = 50)),
        ('Wins|in 100', 'To win', 100 * (loss + draw / 2))) AS figures(measure, aim, value)
    WHERE sides = 100 AND threshold = 50 ORDER BY measure, aim
""",
    tip="{aim} · {measure}: {value:number 1}",
)
def two_aims(canvas: Canvas) -> Layer:
    x = across("value", "For the last mover", (0, 72))
    return grouped(canvas, x, "measure", "aim", [MUTED, LAST], ".0f")
