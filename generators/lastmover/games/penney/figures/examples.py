"""Worked examples in Penney's game, drawn as rows of coins with a verdict beside each."""

import altair as alt

from lastmover.games.penney.figures.races import coins
from lastmover.site.drawing import (
    FIRST,
    GRID,
    INK,
    LAST,
    MUTED,
    THIRD,
    Canvas,
    Layer,
    chart,
    colours,
    stack,
)

STEP = 26
TIP = "{flips} · {verdict}"
LOOKS = {"first": FIRST, "last": LAST, "fits": THIRD, "heading": INK, "other": MUTED}


def _rows_of_coins(canvas: Canvas) -> Layer:
    """A line for each `line`: its `flips`, `indent` places along, and its `verdict` in its `look`.

    The flips from `shade_from` to `shade_to` lie on a grey ground.
    """
    widest = max(row["indent"] + len(row["flips"]) for row in canvas.rows)
    base = canvas.base.encode(y=alt.Y("line:O", axis=None))
    ground = base.transform_filter("datum.shade_to").transform_calculate(
        x=f"{STEP} * (datum.shade_from - 1)", x2=f"{STEP} * datum.shade_to"
    )
    each = (
        base.transform_calculate(place="sequence(0, length(datum.flips))")
        .transform_flatten(["place"])
        .transform_calculate(
            flip="substring(datum.flips, datum.place, datum.place + 1)",
            x=f"{STEP} * (datum.indent + datum.place + 0.5)",
        )
    )
    x = alt.X("x:Q", scale=None)
    verdicts = base.mark_text(align="left", fontSize=13, fontWeight="bold").encode(
        colours("look", LOOKS), x=alt.value(STEP * widest + 10), text="verdict:N"
    )
    picture = stack(
        ground.mark_rect(color=GRID).encode(x, x2="x2:Q"), coins(each.encode(x), 430), verdicts
    )
    return picture.resolve_scale(color="independent").properties(height=alt.Step(31))


@chart(
    "penney.closing_time",
    """
    SELECT came AS line, came - 1 AS indent, night[came:][:3] AS flips,
           CASE WHEN starts_with(sequence, night[came:]) THEN 2 ** length(night[came:]) ELSE 0 END
           AS holds,
           CASE WHEN holds > 0 THEN format('leaves with £{:.0f}', holds) ELSE 'goes broke' END
           AS verdict,
           CASE WHEN holds > 0 THEN 'fits' ELSE 'other' END AS look,
           4 AS shade_from, 6 AS shade_to
    FROM penney_waits, (VALUES ('HTTHTH')) AS nights(night), range(1, 7) AS gamblers(came)
    WHERE p_heads = 0.5 AND sequence = 'HTH' ORDER BY came
""",
    tip=TIP,
)
def closing_time(canvas: Canvas) -> Layer:
    return _rows_of_coins(canvas)


@chart(
    "penney.two_endings",
    """
    WITH teams(whose, look, backs) AS (VALUES ('Your', 'last', 'HHT'), ('Their', 'first', 'HTH')),
    lines AS (
        SELECT backs AS ending, -1 AS indent, backs AS flips, 'heading' AS look,
               CASE whose WHEN 'Your' THEN 'If you win' ELSE 'If they win' END AS verdict
        FROM teams
        UNION ALL
        SELECT winner.backs, slid, team.backs, team.look,
               format('One of {} has £{:.0f}', lower(team.whose) || 's', 2 ** (3 - slid))
        FROM teams winner, teams team, range(3) AS slides(slid)
        WHERE starts_with(team.backs, winner.backs[slid + 1:]))
    SELECT row_number() OVER (ORDER BY ending, lines.indent) AS line, ending, greatest(indent, 0) AS indent,
           flips, verdict, look, 1 AS shade_from, (look = 'heading')::INT * 3 AS shade_to
    FROM lines ORDER BY line
""",
    tip=TIP,
)
def two_endings(canvas: Canvas) -> Layer:
    return _rows_of_coins(canvas)


#: The four ways for the flips on each side of a run-up to fall, in a race that Blue chose second.
_EITHER_SIDE = """
    SELECT row_number() OVER (ORDER BY before DESC, after) AS line, 0 AS indent,
           before || '{shared}' || after AS flips,
           CASE WHEN starts_with(flips, sequence) THEN 'last'
                WHEN ends_with(flips, opponent) THEN 'first' ELSE 'other' END AS look,
           CASE look WHEN 'last' THEN 'Blue has won' WHEN 'first' THEN 'You win' ELSE 'Race goes on' END
           AS verdict,
           2 AS shade_from, length(flips) - 1 AS shade_to
    FROM penney_matchups, (VALUES ('H'), ('T')) AS a(before), (VALUES ('H'), ('T')) AS b(after)
    WHERE p_heads = 0.5 AND opponent = '{yours}' AND sequence = '{blues}' ORDER BY line
"""


@chart("penney.run_up", _EITHER_SIDE.format(yours="HTTHH", blues="THTTH", shared="HTTH"), tip=TIP)
def run_up(canvas: Canvas) -> Layer:
    return _rows_of_coins(canvas)


@chart("penney.ambush", _EITHER_SIDE.format(yours="HHH", blues="TTHH", shared="THH"), tip=TIP)
def ambush(canvas: Canvas) -> Layer:
    return _rows_of_coins(canvas)
