"""Charts of Yahtzee for two to six."""

import altair as alt

from lastmover.site.drawing import (
    FIRST,
    LAST,
    MUTED,
    THIRD,
    Canvas,
    Layer,
    across,
    chart,
    colours,
    down,
    labels,
    lines,
    stack,
    tipped,
    up,
    upright,
)


@chart(
    "yahtzee.seats",
    """
    SELECT players || ' players' AS table_of, seat, share,
           CASE seat WHEN 1 THEN 'first' WHEN players THEN 'last' ELSE 'between' END AS place,
           1000 * (share - 1 / players) AS extra_wins,
           1000 * (low - 1 / players) AS low, 1000 * (high - 1 / players) AS high
    FROM yahtzee_seats ORDER BY players, seat
""",
    tip="{table_of}: seat {seat} · Wins {share:percent 1} of the games",
)
def seats(canvas: Canvas) -> Layer:
    signed = "datum.value == 0 ? '0' : format(datum.value, '+d')"
    x = across("extra_wins", "Extra wins in 1,000 games", (-6, 6), tickCount=6, labelExpr=signed)
    base = canvas.base.encode(x, down("table_of"))
    looks = colours("place", {"first": FIRST, "between": MUTED, "last": LAST})
    spans = base.mark_rule(strokeWidth=2).encode(looks, x="low:Q", x2="high:Q")
    dots = base.mark_circle(size=60, opacity=1).encode(looks)
    picture = stack(
        upright(0, "an even share"),
        spans,
        tipped(dots),
        labels(base.transform_calculate(note="'' + datum.seat"), dy=-13),
    )
    return picture.properties(height=alt.Step(44))


@chart(
    "yahtzee.winning_scores",
    """
    SELECT players || ' players' AS table_of, score, share FROM yahtzee_winning_scores
    WHERE players IN (2, 6) AND score BETWEEN 150 AND 450 AND score % 10 = 0
    ORDER BY players, score
""",
    tip="{table_of} · A score of {score} wins {share:percent 0} of the time",
)
def winning_scores(canvas: Canvas) -> Layer:
    x = across("score", "Your final score", (150, 450), tickCount=6)
    y = up("share", "How often it wins", (0, 1), format=".0%", tickCount=5)
    two, six = (
        canvas.where(f"datum.table_of == '{players} players' && datum.score == 280").encode(x, y)
        for players in (2, 6)
    )
    return stack(
        lines(canvas, x, y, "table_of", [MUTED, THIRD]),
        labels(two, "table_of:N", align="right", dx=-12, dy=-4, color=MUTED),
        labels(six, "table_of:N", align="left", dx=12, dy=4, color=THIRD),
    ).properties(height=260)
