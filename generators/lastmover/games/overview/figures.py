"""The games side by side."""

from typing import Any

import altair as alt

from lastmover.site.drawing import (
    FIRST,
    GRID,
    INK,
    LAST,
    MUTED,
    Canvas,
    Layer,
    across,
    bars,
    chart,
    colours,
    down,
    labels,
    stack,
    tipped,
    upright,
)

#: The width of the games' names.
LABELS = 122
HEADINGS = {"solved": "Worked out, for best play", "record": "Counted, in real contests"}


@chart(
    "overview.advantages",
    """
    FROM (
        SELECT 'solved' AS kind, title || '|' || variant AS game, first_share AS first_movers_share,
               share AS last_movers_share, 1 / players AS even_share, advantage, NULL AS credit
        FROM last_mover_shares WHERE played
        UNION ALL
        SELECT 'record', a.title || '|' || CASE
                   WHEN a.low < z.high AND z.low < a.high THEN 'too close to call'
                   WHEN a.counted THEN format('{:,} {}', a.contests, a.unit)
                   ELSE a.players || ' players, on TV' END,
               a.share, z.share, 1 / a.players, z.share * z.players, a.credit
        FROM records a JOIN records z ON z.contest = a.contest AND a.seat = 1 AND z.seat = z.players
    ) ORDER BY kind, last_movers_share / first_movers_share, game
""",
    tip="{game} · The first gets {first_movers_share:percent} · The last gets "
    "{last_movers_share:percent} · An even share is {even_share:percent}",
)
def advantages(canvas: Canvas) -> Layer:
    panels = (_seats_of(canvas, kind) for kind in canvas.distinct("kind"))
    return alt.vconcat(*panels, spacing=14)


def _seats_of(canvas: Canvas, kind: str) -> Layer:
    """A bar for each game of one `kind`, shared out from the first seat to the last."""
    games = [row["game"] for row in canvas.rows if row["kind"] == kind]
    base = canvas.where(f"datum.kind == '{kind}'").transform_calculate(
        last_from="1 - datum.last_movers_share",
        first="100 * datum.first_movers_share",
        last="100 * datum.last_movers_share",
        # A near tie needs a decimal, or it would read as an exact one.
        digits="abs(datum.advantage - 1) < 0.02 && datum.advantage != 1 ? '.1f' : '.0f'",
    )
    base = base.transform_calculate(
        first_wins="isValid(datum.first_movers_share) ? format(datum.first, datum.digits) : ''",
        last_wins="format(datum.last, datum.digits)",
    ).encode(y=down("game", order=games, minExtent=LABELS, maxExtent=LABELS))
    width = canvas.width - LABELS - 6
    margin = 32 / (width - 64)
    scale = alt.Scale(domain=[-margin, 1 + margin], nice=False)
    # A record is solid, and theory is drawn in outline.
    look: dict[str, Any] = {"height": {"band": 0.56}, "fillOpacity": 1 if kind == "record" else 0.3}

    def part(colour: str, start: Any, end: Any) -> Layer:
        return base.mark_bar(fill=colour, stroke=colour, strokeWidth=1.5, **look).encode(start, end)

    def heading(x: float, align: Any, words: str, colour: str) -> Layer:
        mark = base.transform_filter(alt.datum.game == games[0]).mark_text(
            align=align, color=colour, fontWeight="bold"
        )
        return mark.encode(x=alt.datum(x), y=alt.value(-6), text=alt.value(words))

    bare = alt.Axis(title=None, labels=False, ticks=False, domain=False, grid=False)
    first = alt.X("first_movers_share:Q", scale=scale, axis=bare)
    whole = base.mark_bar(height={"band": 0.56}, color=GRID).encode(x=alt.datum(0), x2=alt.datum(1))
    for_two = base.transform_filter("datum.even_share == 0.5").encode(x=alt.datum(0.5))
    gaps = base.transform_filter("datum.last_from - datum.first_movers_share > 0.3")
    gaps = gaps.transform_calculate(middle="(datum.first_movers_share + datum.last_from) / 2")
    return stack(
        for_two.mark_tick(color=MUTED, size=32, opacity=1),
        whole,
        gaps.mark_text(color=INK).encode(x="middle:Q", text=alt.value("others")),
        tipped(part(FIRST, first, alt.X2Datum(0))),
        tipped(part(LAST, alt.X("last_from:Q"), alt.X2Datum(1))),
        labels(base.encode(x=alt.datum(0)), "first_wins:N", color=FIRST, align="right", dx=-5),
        labels(base.encode(x=alt.datum(1)), "last_wins:N", color=LAST, align="left", dx=5),
        heading(-margin / 2, "left", "First wins", FIRST),
        heading(1 + margin / 2, "right", "Last wins", LAST),
    ).properties(width=width, height=alt.Step(36), title=alt.Title(HEADINGS[kind], anchor="start"))


@chart(
    "overview.switched",
    """
    SELECT change || '|' || title || ', ' || variant AS game, share
    FROM last_mover_shares JOIN (VALUES
        (1, 'reroll.players_2', 'Can see and act'), (2, 'reroll.blind', 'Cannot see'),
        (3, 'reroll.no_rethrow', 'Cannot act'), (4, 'penney.heads_90', 'Best option taken')
    ) AS changes(position, variant_id, change) USING (variant_id)
    ORDER BY position
""",
    tip="{game} · The last mover gets {share:percent}",
)
def switched(canvas: Canvas) -> Layer:
    x = across("share", "The last mover's share", (0, 0.75), format="%")
    drawn = bars(canvas, x, down("game"), LAST, alt.Text("share:Q", format=".1%"))
    return stack(upright(0.5, "even"), drawn).properties(height=alt.Step(42))


@chart(
    "overview.five_contests",
    """
    SELECT name || '|' || if(better = 'either', 'either seat', 'go ' || better) AS game, better,
           last_share AS share
    FROM seat_rule_results() JOIN (VALUES
        (1, 'cricket', 'Cricket'), (2, 'penalties', 'Penalties'),
        (3, 'deals.shops_quantity', 'Two bakeries'), (4, 'penney.heads_90', 'A bent coin'),
        (5, 'penney.heads_50', 'The hustle')
    ) AS contests(position, contest, name) USING (contest)
    ORDER BY position
""",
    tip="{game} · The last mover gets {share:percent}",
    credit="Cricsheet (cricket) and martj42, international_results (penalties)",
)
def five_contests(canvas: Canvas) -> Layer:
    x = across("share", "The last mover's share", (0, 0.8), format="%", tickCount=4)
    seats = {"first": FIRST, "last": LAST, "either": MUTED}
    looks = {row["game"]: seats[row["better"]] for row in canvas.rows}
    y = down("game", order=list(looks))
    drawn = bars(canvas, x, y, colours("game", looks), alt.Text("share:Q", format=".0%"))
    return stack(upright(0.5, "even"), drawn).properties(height=alt.Step(38))
