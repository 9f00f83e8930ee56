"""The chart that stands in for the stage of a game's last throw."""

import altair as alt

from lastmover.site.drawing import LAST, MUTED, Canvas, Layer, across, bars, chart, colours, down


@chart(
    "yahtzee.three_leads",
    """
    SELECT standing || ': ' || named AS play, 100 * share AS games_in_100,
           CASE WHEN share = max(share) OVER (PARTITION BY lead) THEN 'best' ELSE 'worse' END AS verdict
    FROM yahtzee_last_throw
    JOIN (VALUES (1, '1 ahead'), (-2, '2 behind'), (-8, '8 behind')) AS leads(lead, standing) USING (lead)
    JOIN (VALUES ('score 19 in chance', 'all'), ('keep 4 5 6', '4 5 6'), ('keep 5 6', '5 6'))
         AS plays(choice, named) USING (choice)
    ORDER BY lead DESC, length(choice) DESC
""",
    tip="{play} · Wins {games_in_100:number} in 100",
)
def three_leads(canvas: Canvas) -> Layer:
    x = across("games_in_100", "Games in 100 that you win", (0, 115), values=[0, 50, 100])
    y = down("play", "The dice that you keep", canvas.distinct("play"))
    looks = colours("verdict", {"best": LAST, "worse": MUTED})
    return bars(canvas, x, y, looks, alt.Text("games_in_100:Q", format=".0f"), step=24)
